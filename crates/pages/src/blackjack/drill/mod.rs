//! The drills. The card on show travels in the form, and progress is shared with the terminal.

mod draw;

use maud::Markup;
use oddsroom_blackjack::Penetration;
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::drill::{Day, Drill, Flashcard, Marked, Progress, Score};
use oddsroom_blackjack::strategy::Plan;
use oddsroom_core::Dice;
use oddsroom_host::Store;
use oddsroom_input::InputError;

use super::rules;
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};

pub(super) const DRILLS: Tool = Tool { name: "drills", title: "Drills", draw: serve };

/// A drill between two answers.
struct Sitting {
    drill: Drill,
    progress: Progress,
    score: Score,
    /// The answer that was just given.
    marked: Option<Marked>,
    /// Why that answer was not stored.
    unkept: Option<String>,
}

fn serve(form: &Form, services: &Services) -> Result<Markup> {
    let rules = rules::read(form, form.parse("rules")?.unwrap_or_default())?;
    let system: System = form.parse("count")?.unwrap_or_default();
    let (topic, plan) = (
        form.parse("topic")?.unwrap_or_default(),
        Plan { counting: system.into(), ..Plan::default() },
    );
    let content = match Drill::new(topic, rules, Penetration::default(), &plan) {
        Ok(drill) => {
            let sitting = Sitting::after(form, drill, &*services.store)?;
            let mut dice = Dice::new(form.moment.seed);
            draw::sitting(
                &sitting,
                &sitting.drill.deal(&sitting.progress, sitting.score.asked, &mut dice),
            )
        }
        Err(why) => draw::refusal(&why),
    };
    Ok(draw::page(topic, rules, system, content))
}

impl Sitting {
    /// Where things stand once the form's answer, if it has one, is marked.
    fn after(form: &Form, drill: Drill, store: &dyn Store) -> Result<Self> {
        let [asked, right] = ["asked", "right"].map(|name| form.parse(name));
        let score = Score { asked: asked?.unwrap_or(0), right: right?.unwrap_or(0) };
        let progress = store.load(Progress::FILE, Progress::read)?.unwrap_or_default();
        let mut sitting = Self { drill, progress, score, marked: None, unkept: None };
        if let (true, Some(card)) = (form.posted, form.text("card")) {
            let card: Flashcard = serde_json::from_str(card)
                .map_err(|_| InputError::new("that is not a flash card").mend("reload the page"))?;
            let marked = sitting.drill.mark(&card, form.text("move").unwrap_or_default())?;
            sitting.score.note(marked.right);
            let note = |progress: &mut Progress| {
                progress.note(&marked, Day::from_unix_time(form.moment.unix_time))
            };
            match store.update(Progress::FILE, Progress::read, note) {
                Ok(progress) => sitting.progress = progress,
                Err(why) => sitting.unkept = Some(why.to_string()),
            }
            sitting.marked = Some(marked);
        }
        Ok(sitting)
    }
}
