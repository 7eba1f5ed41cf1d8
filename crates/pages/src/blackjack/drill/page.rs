use maud::{Markup, html};
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::drill::{Drill, Topic};
use oddsroom_core::Dice;

use super::draw;
use super::session::Session;
use crate::blackjack::rules;
use crate::draw::{choice, field};
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};

pub(in crate::blackjack) const DRILLS: Tool = Tool { name: "drills", title: "Drills", draw: serve };

fn serve(form: &Form, services: &Services) -> Result<Markup> {
    let options = rules::options(form, form.arguments())?;
    let system: System = form.arguments().parse("count")?.unwrap_or_default();
    let topic = form.parse("topic")?.unwrap_or_default();
    let drill = options
        .plan()
        .and_then(|plan| Drill::new(topic, options.rules(), options.penetration(), &plan));
    let (stage, progress) = match drill {
        Ok(drill) => {
            let session = Session::after(form, drill, &*services.store)?;
            (draw::stage(&session, &mut Dice::new(form.moment.seed))?, draw::progress(&session))
        }
        Err(_) if system != System::HI_LO => (
            html! { p.problem { "There are no indices for " (system) " here. Choose Hi-Lo, or another drill." } },
            html! {},
        ),
        Err(why) => (html! { p.problem { (why) } }, html! {}),
    };
    let systems =
        System::published().chain(System::published().all(|it| it != system).then_some(system));
    Ok(html! {
        form.drill-choice method="get" data-live {
            fieldset.topics {
                legend.unseen { "What to drill" }
                @for (other, title) in Topic::ALL.into_iter().zip(["Plays", "Indices", "Counting"]) {
                    label { input type="radio" name="topic" value=(other) checked[other == topic]; (title) }
                }
            }
            details {
                summary { "Rules and counting system" }
                .fields {
                    (rules::live_fields(form, options.rules()))
                    (field("Counting system", choice("count", systems.map(|one| (one, one)), system)))
                }
            }
        }
        .play {
            div aria-live="polite" { #flashcard.stack data-region { (stage) } }
            #drill-progress.stack data-region { (progress) (form.notes()) }
        }
    })
}
