//! The coach's panel, and each move's value. Both are worked out after a move is answered.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

use maud::{Markup, html};
use oddsroom_blackjack::Rules;
use oddsroom_blackjack::coach::{Coach, Mistake, Prospects, Review};
use oddsroom_blackjack::drill::Progress;
use oddsroom_blackjack::table::{Setup, Table, View};
use oddsroom_core::Step;
use oddsroom_host::Store;

use crate::draw::{counted, facts, percent};
use crate::failure::Result;
use crate::scene::Work;

/// Posts each step to a coach, who reads them only when asked to comment.
pub(super) struct Adviser {
    post: Sender<Letter>,
    desk: Arc<Mutex<Desk>>,
    /// Where the drills' progress is kept, once play is live.
    store: Option<Arc<dyn Store>>,
}

/// A step, and where to note a mistake in it, unless it is history.
type Letter = (Step<Table>, Option<Arc<dyn Store>>);

struct Desk {
    unread: Receiver<Letter>,
    coach: Coach,
    /// The seats whose moves are judged.
    people: Vec<bool>,
    /// Whether the last move that a person made was a mistake.
    mistake: Option<Mistake>,
}

impl Adviser {
    pub fn new(setup: &Setup) -> Self {
        let (post, unread) = channel();
        let people = setup.seats().iter().map(|seat| !seat.computer).collect();
        let desk = Desk { unread, coach: Coach::new(setup), people, mistake: None };
        Self { post, desk: Arc::new(Mutex::new(desk)), store: None }
    }

    pub fn go_live(&mut self, store: &Arc<dyn Store>) {
        self.store.get_or_insert_with(|| store.clone());
    }

    pub fn hear(&self, step: &Step<Table>) {
        let copy =
            Step { played: step.played, events: step.events.clone(), view: step.view.clone() };
        self.post.send((copy, self.store.clone())).expect("the desk lives as long as the adviser");
    }

    pub fn comment(&self) -> Work {
        let desk = self.desk.clone();
        Box::new(move |_| {
            let mut desk = desk.lock().unwrap_or_else(PoisonError::into_inner);
            desk.catch_up();
            let reviews = desk.coach.reviews();
            Ok(html! {
                @if let Some(mistake) = &desk.mistake { p.mistake role="status" { (mistake.remark()) } }
                @for seat in &reviews { (review(seat, reviews.len() > 1)) }
            })
        })
    }
}

impl Desk {
    fn catch_up(&mut self) {
        for (step, store) in self.unread.try_iter() {
            let mistake = self.coach.hear(&step);
            if let (Some(mistake), Some(store)) = (&mistake, store) {
                // Play goes on without it, and the drills' own page says what is wrong.
                _ = store.update(Progress::FILE, Progress::read, |progress| {
                    progress.note_mistake(mistake)
                });
            }
            if step.played.is_some_and(|(seat, _)| self.people.get(seat) == Some(&true)) {
                self.mistake = mistake;
            }
        }
    }
}

fn review(review: &Review, named: bool) -> Markup {
    let signed = |credits: f64| format!("{:+.2}", credits + 0.0);
    html! {
        @if named { h3 { (review.name) } }
        @if review.rounds == 0 {
            p.note {
                "Played by " (review.strategy) ", this game has a house edge of "
                (percent(review.house_edge, 2)) ". I will say what each mistake costs."
            }
        } @else {
            .ledger {
                (facts([
                    (format!("After {}", counted(review.rounds, "round")), format!("{:+}", review.result)),
                    ("House edge".to_owned(), signed(review.expected)),
                    (counted(review.mistakes, "mistake"), signed(0.0 - review.cost)),
                    ("Luck".to_owned(), signed(review.luck)),
                ]))
            }
        }
    }
}

/// What the choice on the table is worth, for the cards still unseen.
pub(super) fn values(rules: Rules, view: &View) -> Result<Markup> {
    let gain = |ev: f64| format!("{:+.1}%", ev * 100.0);
    Ok(match Prospects::new(rules, view)? {
        Prospects::Bet { house_edge } => html! {
            p.note { "Played perfectly, the next round wins " (format!("{:+.2}%", -house_edge * 100.0)) " of its bet on average." }
        },
        Prospects::Insurance { natural, ev } => html! {
            p.note { "The dealer has blackjack " (percent(natural, 1)) " of the time, so insuring wins " (gain(ev)) " of your bet." }
        },
        Prospects::Play(odds) => html! {
            ul.values {
                @for (play, &ev) in &odds.ev {
                    li.best[*play == odds.best] { (play) " " strong { (gain(ev)) } }
                }
            }
            p.note { "What each move wins on average, as a share of the bet, for the cards still unseen." }
        },
    })
}
