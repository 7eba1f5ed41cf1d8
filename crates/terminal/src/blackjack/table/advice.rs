//! The answers to `hint`, `chart` and `count`.

use std::cell::OnceCell;

use oddsroom_blackjack::strategy::Playbook;
use oddsroom_blackjack::table::{Setup, View};
use oddsroom_input::{quote, suggest};

use crate::blackjack::chart::draw_chart;
use crate::show::{BOLD, paint};

/// Each seat's playbook, worked out when it is first asked for.
pub(super) struct Advice {
    setup: Setup,
    playbooks: Vec<OnceCell<Playbook>>,
}

impl Advice {
    pub fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), playbooks: vec![OnceCell::new(); setup.seats().len()] }
    }

    /// The answer to a line, if it is one of the words. Two may name a seat after them.
    pub fn answer(&self, line: &str, view: &View) -> Option<String> {
        let (word, name) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let about: fn(&Self, usize, &View) -> String = match word {
            "hint" if name.is_empty() => return Some(self.hint(view)),
            "chart" => Self::chart,
            "count" => Self::count,
            _ => return None,
        };
        Some(find_seat(name.trim(), view).map_or_else(|why| why, |seat| about(self, seat, view)))
    }

    fn playbook(&self, seat: usize) -> &Playbook {
        self.playbooks[seat]
            .get_or_init(|| self.setup.seats()[seat].plan.playbook(self.setup.rules()))
    }

    fn hint(&self, view: &View) -> String {
        let advised = view.seat.and_then(|seat| Some((seat, self.playbook(seat).advise(view)?)));
        advised.map_or("Press Enter to deal.".to_owned(), |(seat, chosen)| {
            format!("Hint ({}): {}", view.seats[seat].strategy, paint(BOLD, chosen))
        })
    }

    fn chart(&self, place: usize, view: &View) -> String {
        let (seat, playbook) = (&view.seats[place], self.playbook(place));
        let mut title = format!("{} for {}", seat.strategy, self.setup.rules());
        if playbook.indices().iter().next().is_some() {
            let insures =
                if playbook.insures(seat.count.value) { "insure" } else { "no insurance" };
            title += &format!(", at a count of {:+}: {insures}", seat.count.value);
        }
        let turn = view.turn().filter(|_| view.seat == Some(place));
        let chart = playbook.chart_at(seat.count.value);
        let drawn = draw_chart(
            &chart,
            turn.map(|turn| (chart.row_of(&turn.cards, turn.open), turn.upcard)),
        );
        format!("{}\n{drawn}", paint(BOLD, title))
    }

    fn count(&self, place: usize, view: &View) -> String {
        let (system, count) =
            (self.setup.seats()[place].plan.counting.system, view.seats[place].count);
        let decks = format!("{:.1} decks unseen", count.decks_left);
        match count.true_count {
            Some(true_count) => {
                format!(
                    "{system}: running count {:+}, {decks}, true count {true_count:+}.",
                    count.running
                )
            }
            None => format!("{system}: running count {:+}, {decks}.", count.running),
        }
    }
}

/// The seat with a name or a number; without either, the one to move.
fn find_seat(name: &str, view: &View) -> Result<usize, String> {
    let names = || view.seats.iter().map(|seat| &*seat.name);
    let numbered =
        || name.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < view.seats.len());
    match name {
        "" => Ok(view.seat.unwrap_or(0)),
        _ => names().position(|seat| seat.to_lowercase() == name).or_else(numbered).ok_or_else(
            || format!("No seat is called {}; {}", quote(name), suggest(name, names())),
        ),
    }
}
