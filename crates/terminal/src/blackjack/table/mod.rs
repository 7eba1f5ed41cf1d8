//! The table at a prompt.

mod advice;
mod cards;
mod story;

use oddsroom_blackjack::side::PayTable;
use oddsroom_blackjack::table::{Event, Move, Phase, Setup, Table, View};
use oddsroom_core::{Credits, Game, Step};
use serde_json::{Map, Value};

pub(super) use cards::named;

use super::coach::Coaching;
use super::options::rules_flag;
use crate::play::{Input, Look, Screen};
use crate::show::{ACCENT, counted, paint};
use advice::Advice;
use story::{Story, won};

pub(crate) struct TableScreen {
    setup: Setup,
    look: Look,
    advice: Advice,
    coaching: Coaching,
}

impl TableScreen {
    /// Whether a seat is one that the user follows: a person's, or any if computers are alone.
    fn is_followed(&self, seat: usize) -> bool {
        let seats = self.setup.seats();
        !seats[seat].computer || seats.iter().all(|seat| seat.computer)
    }

    /// The cards that a person must now decide on, if cards are drawn.
    fn drawn_for_choice(&self, view: &View) -> Option<String> {
        let seat = view.seat.filter(|&seat| !view.seats[seat].computer)?;
        (self.look.drawn && !view.phase.is_between_rounds())
            .then(|| cards::draw(view, |other| other == seat))
    }

    /// What a seat has won in the rounds that are finished.
    fn result(&self, view: &View, seat: usize) -> Credits {
        view.seats[seat].bank + view.seats[seat].staked - self.setup.seats()[seat].bank
    }
}

impl Screen for TableScreen {
    type Game = Table;

    const WORDS: &[&str] = &[
        "bet",
        "sit",
        "side",
        "hit",
        "stand",
        "double",
        "split",
        "surrender",
        "insure",
        "decline",
        "hint",
        "odds",
        "chart",
        "count",
        "reveal",
        "conceal",
    ];

    const HELP_WORDS: &[&str] = &["hint", "odds", "chart", "count"];

    fn new(setup: &Setup, look: Look) -> Self {
        Self {
            setup: setup.clone(),
            look,
            advice: Advice::new(setup),
            coaching: Coaching::new(setup, look),
        }
    }

    fn welcome(&self) -> String {
        let side_bets = self.setup.side_bets().iter().map(|pays| {
            format!(
                "Side bet {}: {}.\n  To one: {}\n",
                pays.bet(),
                pays.bet().about(),
                pays.in_words()
            )
        });
        let staking = match self.setup.side_bets().first().map(PayTable::bet) {
            Some(bet) => {
                format!("`side 5` puts 5 on each beside your bet, and `side {bet} 5` on one.\n")
            }
            None => String::new(),
        };
        format!(
            "{}  {}\nGet closer to 21 than the dealer, without going over. An ace counts 1 or 11.\n\
             Bets are {}. `hint` names the best move, ? helps and q leaves.\n{}{staking}\n",
            paint(ACCENT, "Blackjack"),
            self.setup.rules(),
            self.setup.limits(),
            side_bets.collect::<String>(),
        )
    }

    fn help(&self) -> String {
        "25, bet 25    bet; Enter repeats your last bet\n\
         bet 25 25     bet on two spots, or three\n\
         sit           sit the round out\n\
         side [BET] 5  put 5 on a side bet, or on each, with every bet; side 0 ends that\n\
         h, hit        take a card\n\
         s, stand      take no more\n\
         d, double     double the bet and take exactly one card\n\
         p, split      play a pair as two hands\n\
         r, surrender  give up half the bet\n\
         y, insure     under an ace, bet half as much again that the dealer has blackjack\n\
         n, decline    take no insurance, or no early surrender\n\
         hint          hear your strategy's move\n\
         odds          see what each move is worth with the cards still unseen\n\
         chart [SEAT]  see your chart, or another seat's\n\
         count [SEAT]  see your count, or another seat's\n\
         reveal        for practice, see the hole card from now on; conceal ends that\n\
         q             leave"
            .to_owned()
    }

    fn tell(&mut self, step: &Step<Table>, _: &Table) -> String {
        let Step { events, view, .. } = step;
        let mut lines = Story(view).play(events);
        if events.iter().any(|event| matches!(event, Event::RoundEnded { .. })) {
            let drawing = self.look.drawn.then(|| cards::draw(view, |seat| self.is_followed(seat)));
            lines.extend(Story(view).ending(events, drawing));
        }
        lines.extend(self.coaching.hear(step));
        lines.extend(self.drawn_for_choice(view));
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    fn recap(&mut self, game: &Table) -> String {
        let view = game.view();
        let story = Story(&view);
        let lines = if view.phase.is_between_rounds() { story.banks() } else { story.hands() };
        lines.into_iter().chain(self.drawn_for_choice(&view)).map(|line| line + "\n").collect()
    }

    fn prompt(&self, game: &Table) -> String {
        let view = game.view();
        let Some(seat) = view.seat.map(|seat| &view.seats[seat]) else {
            return "Enter deals a round".to_owned();
        };
        let people = view.seats.iter().filter(|seat| !seat.computer).count();
        let who = if people > 1 { format!("{}: ", seat.name) } else { String::new() };
        let choices = game.legal().into_iter().map(with_key).collect::<Vec<_>>().join(", ");
        match view.hand {
            Some(hand) => {
                let which = if seat.hands.len() > 1 {
                    format!("Hand {}, ", hand + 1)
                } else {
                    String::new()
                };
                let total = cards::hand_total(&seat.hands[hand]);
                let offer = match view.phase {
                    _ if view.early_surrender => ". Before the dealer peeks",
                    Phase::Insurance => ". Insurance",
                    _ => "",
                };
                format!(
                    "{who}{which}{total} against {}{offer}: {choices}",
                    view.dealer.cards[0].value()
                )
            }
            None if view.phase == Phase::Insurance => format!("{who}Insurance? {choices}"),
            None => {
                let last = seat.bets().map(|bet| bet.to_string()).collect::<Vec<_>>().join(" ");
                let side = match seat.side_stakes.iter().sum::<u32>() {
                    0 => String::new(),
                    side => format!(", {side} on the side"),
                };
                format!(
                    "{who}Bank {}. Bet {} to {} [{last}{side}]",
                    seat.bank, view.min_bet, view.max_bet
                )
            }
        }
    }

    fn read(&mut self, line: &str, game: &Table) -> Input {
        let view = game.view();
        let reply = self.coaching.answer(line, &view).or_else(|| self.advice.answer(line, &view));
        reply.map_or_else(|| Input::Move(line.to_owned()), Input::Reply)
    }

    fn annotate(&mut self, view: &mut Map<String, Value>, game: &Table) {
        self.coaching.annotate(view, &game.view());
    }

    fn farewell(&mut self, game: &Table) -> String {
        let view = game.view();
        let finished = view.round - u64::from(!view.phase.is_between_rounds());
        let over = if view.phase == Phase::Over { "The bank cannot cover a bet. " } else { "" };
        let seats = view.seats.iter().enumerate().map(|(place, seat)| {
            let bank = format!(
                "bank {:<8} {}",
                seat.bank + seat.staked,
                won(self.result(&view, place), 7)
            );
            Story(&view).line(&seat.name, &bank)
        });
        let heading = format!("{over}After {}:", counted(finished, "round"));
        [heading].into_iter().chain(seats).collect::<Vec<_>>().join("\n")
            + &self.coaching.farewell()
    }

    fn odds_command(&self) -> String {
        format!("oddsroom blackjack odds{}", rules_flag(self.setup.rules()))
    }
}

/// Such as `(h)it` or `insure (y)`.
pub(super) fn with_key(chosen: Move) -> String {
    let (word, key) = (chosen.to_string(), chosen.key());
    let marked = format!("({})", paint(ACCENT, key));
    match chosen {
        Move::Play(_) => word.replacen(key, &marked, 1),
        _ => format!("{word} {marked}"),
    }
}
