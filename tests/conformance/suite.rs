//! The checks, which know no game.

use std::fs;
use std::path::Path;

use oddsroom_core::{Chance, Dice, Game, Step};
use oddsroom_host::{Record, RecordFile, Replay, Session, Start};

const MOST_MOVES: usize = 120;

/// Text that is no move in any game, or one that no game can allow.
const JUNK: [&str; 6] = ["???", "bet 0", "bet -1", "move 99", "toss 0", "\u{1b}[2J"];

/// Plays a game at random, giving each step to `invariant`, and holds it to the rules of `Game`.
pub fn conforms<G: Game + Clone>(setup: G::Setup, seed: u64, invariant: impl FnMut(&Step<G>)) {
    let folder = tempfile::tempdir().unwrap();
    let [whole, broken] = ["whole", "broken"].map(|name| folder.path().join(name));
    let dice = &mut Dice::stream(seed, &[99]);

    let (moves, views) = play_at_random(begin::<G>(&setup, seed, &whole), dice, invariant);
    assert_eq!(replayed::<G>(&whole), views, "a record replays to the same states");

    // The same moves, with none of the refused ones, and with a break somewhere among them.
    let (before, after) = moves.split_at(dice.below(moves.len() + 1));
    play(begin::<G>(&setup, seed, &broken).0, before);
    let (replay, _) = Replay::<G>::begin(Record::open_to_resume(&broken).unwrap()).unwrap();
    play(replay.finish(|_, _| {}).unwrap(), after);
    let [whole, broken] = [whole, broken].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(whole, broken, "neither a refusal nor a break changes what follows");
}

/// A staging, and the moves of every seat.
pub type Script = (String, Vec<&'static str>);

/// Plays two games that differ only in what is hidden. Nothing that anyone is shown may tell them
/// apart until their last move, which reveals it.
pub fn hides<G: Game>(setup: &G::Setup, seed: u64, scripts: [Script; 2]) {
    let [mut one, mut other] = scripts.map(|(staging, moves)| {
        let start = Start::<G>::new(setup.clone(), seed);
        let start = if staging.is_empty() { start } else { start.stage(&staging).unwrap() };
        let (mut session, opening) = start.begin().unwrap();
        let mut shown = vec![(opening.events, opening.view, session.game().legal())];
        for text in moves {
            let step = session.play(text).unwrap().unwrap();
            shown.push((step.events, step.view, session.game().legal()));
        }
        shown
    });
    assert_ne!(one.pop(), other.pop(), "the games were to differ");
    assert_eq!(one, other, "something hidden was shown");
}

fn begin<G: Game>(setup: &G::Setup, seed: u64, record: &Path) -> (Session<G>, Step<G>) {
    let (mut session, opening) = Start::new(setup.clone(), seed).begin().unwrap();
    session.record_to(RecordFile::create(record).unwrap());
    (session, opening)
}

/// The people's moves, and the view after every step.
fn play_at_random<G: Game + Clone>(
    (mut session, opening): (Session<G>, Step<G>),
    dice: &mut Dice,
    mut invariant: impl FnMut(&Step<G>),
) -> (Vec<String>, Vec<G::View>) {
    let (mut moves, mut views, mut seen) = (Vec::new(), Vec::new(), Vec::new());
    let mut next = Some(opening);
    while let Some(step) = next {
        invariant(&step);
        views.push(step.view);
        let legal = session.game().legal();
        legal_moves_are_accepted(session.game(), &legal, dice);
        seen.extend(legal.iter().cloned());
        refusals_change_nothing(&mut session, dice.pick(&seen), dice);
        next = session.play_computer().unwrap().or_else(|| {
            let text = dice.pick(&legal).filter(|_| moves.len() < MOST_MOVES)?.to_string();
            moves.push(text.to_uppercase());
            Some(session.play(&text).unwrap().unwrap())
        });
    }
    assert!(!session.is_over() || session.game().legal().is_empty());
    (moves, views)
}

fn legal_moves_are_accepted<G: Game + Clone>(game: &G, legal: &[G::Move], dice: &mut Dice) {
    for chosen in legal {
        assert_eq!(chosen.to_string().parse::<G::Move>().ok().as_ref(), Some(chosen));
        assert!(!G::is_practice(chosen));
        let applied = game.clone().apply(chosen, &mut Chance::new(Dice::new(dice.word())));
        assert!(applied.is_ok(), "{chosen} is legal, yet refused");
    }
}

/// Tries junk, and a move that was legal at another time if it is refused now.
fn refusals_change_nothing<G: Game + Clone>(
    session: &mut Session<G>,
    earlier: Option<&G::Move>,
    dice: &mut Dice,
) {
    let before = (session.game().view(), session.game().legal(), session.moves());
    let mut trial = Chance::new(Dice::new(0));
    let stale = earlier.filter(|chosen| session.game().clone().apply(chosen, &mut trial).is_err());
    for text in
        stale.map(ToString::to_string).iter().map(String::as_str).chain(dice.pick(&JUNK).copied())
    {
        assert!(session.play(text).unwrap().is_err(), "{text:?} was accepted");
    }
    assert_eq!((session.game().view(), session.game().legal(), session.moves()), before);
}

fn play<G: Game>(mut session: Session<G>, moves: &[String]) {
    let answer = |session: &mut Session<G>| while session.play_computer().unwrap().is_some() {};
    answer(&mut session);
    for text in moves {
        assert!(session.play(text).unwrap().is_ok());
        answer(&mut session);
    }
}

fn replayed<G: Game>(record: &Path) -> Vec<G::View> {
    let (replay, opening) = Replay::<G>::begin(Record::open(record).unwrap()).unwrap();
    let mut views = vec![opening.view];
    replay.finish(|step, _| views.push(step.view)).unwrap();
    views
}
