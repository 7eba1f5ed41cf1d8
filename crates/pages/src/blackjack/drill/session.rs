use oddsroom_blackjack::drill::{Day, Drill, Flashcard, Marked, Progress, Score};
use oddsroom_host::Store;
use oddsroom_input::InputError;

use crate::blackjack::progress;
use crate::failure::Result;
use crate::form::Form;

/// A drill between two answers.
pub(super) struct Session {
    pub drill: Drill,
    pub progress: Progress,
    pub score: Score,
    /// The answer that was just given.
    pub marked: Option<Marked>,
    /// Why that answer was not stored.
    pub unkept: Option<String>,
}

impl Session {
    /// Where things stand once the form's answer, if it has one, is marked and stored.
    pub fn after(form: &Form, drill: Drill, store: &dyn Store) -> Result<Self> {
        let [asked, right] = ["asked", "right"].map(|name| form.number(name));
        let score = Score { asked: asked?.unwrap_or(0), right: right?.unwrap_or(0) };
        let progress = store.load(Progress::FILE, Progress::read)?.unwrap_or_default();
        let mut session = Self { drill, progress, score, marked: None, unkept: None };
        if let (true, Some(card)) = (form.posted, form.text("card")) {
            let card: Flashcard = serde_json::from_str(card)
                .map_err(|_| InputError::new("that is not a flash card").mend("reload the page"))?;
            let marker =
                session.drill.under(form.parse("card_rules")?.unwrap_or(session.drill.rules()))?;
            let marked = marker.mark(&card, form.text("move").unwrap_or_default())?;
            session.score.note(marked.right);
            match progress::update(store, |it| it.note(&marked, Day::since_1970(form.moment.day))) {
                Ok(progress) => session.progress = progress,
                Err(why) => session.unkept = Some(why.to_string()),
            }
            session.marked = Some(marked);
        }
        Ok(session)
    }
}
