use mind::Side::{Heads, Tails};
use mind::*;

fn buffer(size: usize, choices: &[Side]) -> ShiftBuffer {
    choices.iter().fold(ShiftBuffer::blank(size), |buffer, &choice| buffer.shift(choice))
}

#[test]
fn step_1_a_counter_counts_each_side() {
    let mut counter = HtCounter::default();
    counter.increment(Heads);
    counter.increment(Tails);
    assert_eq!(counter.commoner(), None);
    counter.increment(Heads);
    assert_eq!((counter.to_string().as_str(), counter.commoner()), ("[h:2, t:1]", Some(Heads)));
}

#[test]
fn step_3_a_shift_drops_the_oldest_mark_and_leaves_the_old_buffer_alone() {
    let old = buffer(3, &[Heads, Tails]);
    assert_eq!([old.shift(Tails).to_string(), old.to_string()], ["htt", "*ht"]);
    assert_eq!(old.count().to_string(), "[h:1, t:1]");
    assert_eq!(buffer(2, &[Heads, Heads, Tails]), buffer(2, &[Heads, Tails]));
}

#[test]
fn step_4_a_choice_is_counted_under_the_context_before_it() {
    let mut reader = MindReader::new(1, TimeSeries);
    [Heads, Tails, Heads, Tails].into_iter().for_each(|choice| reader.store(choice));
    assert_eq!(reader.context().to_string(), "t");
    assert_eq!(reader.memory()[&buffer(1, &[Heads])].to_string(), "[h:0, t:2]");
    assert_eq!(reader.memory()[&buffer(1, &[])].to_string(), "[h:1, t:0]");
}

#[test]
fn step_5_two_predictors_read_the_same_past_differently() {
    let context = buffer(3, &[Heads, Heads, Tails]);
    assert_eq!(TimeSeries.predict(&context, &Memory::new()), None);
    let memory = Memory::from([(context.clone(), buffer(1, &[Tails]).count())]);
    assert_eq!(MoreRecent.predict(&context, &memory), Some(Heads));
    assert_eq!(TimeSeries.predict(&context, &memory), Some(Tails));
}

#[test]
fn step_6_the_coin_is_tossed_only_when_the_predictor_does_not_know() {
    let mut reader = MindReader::new(2, MoreRecent);
    assert_eq!([reader.guess(&mut |_| 0), reader.guess(&mut |_| 1)], [Heads, Tails]);
    reader.store(Tails);
    assert_eq!(reader.guess(&mut |_| 0), Tails);
}
