//! Mechanics that cannot be had together, and why.

use super::fault::{Fault, at};
use super::file::{MachineFile, ReadingWord, each};
use crate::draw::Draw;

pub(super) fn check(file: &MachineFile, heights: &[Draw]) -> Result<(), Fault> {
    let free = file.free_spins.as_ref();
    let paid_wilds = each(file.wild.as_ref());
    let free_wilds = free.and_then(|it| it.wild.as_ref()).map_or(paid_wilds, |it| each(Some(it)));
    let cascade = file.cascade.is_some();
    let any_cascade = cascade || free.is_some_and(|it| it.cascade.is_some());
    let expands = cascade && paid_wilds.iter().any(|it| it.expand)
        || any_cascade && free_wilds.iter().any(|it| it.expand);
    let sticky = paid_wilds.iter().chain(free_wilds).any(|it| it.sticky);
    let book = free.is_some_and(|it| it.book.is_some());
    let patterns = !file.patterns.is_empty();
    let reading = file.reading.unwrap_or(ReadingWord::Left);
    let by_count = matches!(reading, ReadingWord::Anywhere | ReadingWord::Clusters);
    let lines = !file.ways && !by_count;
    let drawn = heights.iter().any(|height| height.only().is_none());
    let unequal = drawn || heights.iter().any(|height| height.top() != heights[0].top());
    let cascades = if cascade { "cascade" } else { "free_spins" };

    #[rustfmt::skip]
    let refusals = [
        (file.ways && (file.lines.is_some() || patterns), "ways", "a machine with ways has neither lines nor patterns"),
        (by_count && (file.ways || file.lines.is_some()), "reading", "anywhere and clusters count cells, so they have neither lines nor ways"),
        (patterns && reading != ReadingWord::Left, "reading", "patterns name every reel, so they take no other reading"),
        (patterns && any_cascade, cascades, "patterns cannot cascade, since they do not say which cells won"),
        (reading == ReadingWord::Adjacent && !lines, "reading", "the adjacent reading pays one run on each line, so it cannot have ways"),
        (book && !lines, "free_spins", "a book symbol pays on every line, so the machine must have lines"),
        (expands, cascades, "a cascade cannot have wilds that expand, since the cells that they cover are still to fall"),
        (any_cascade && sticky, cascades, "a cascade cannot have sticky wilds, since it removes the wilds that win"),
        (any_cascade && file.stacks.is_some(), cascades, "a cascade cannot have stacks, which count only as the reels land"),
        (any_cascade && book, cascades, "a cascade cannot have a book symbol, which counts only as the reels land"),
        (any_cascade && file.hold.is_some(), cascades, "a cascade cannot have hold and win, whose coins count only as the reels land"),
        (drawn && lines, "rows", "drawn heights cannot have lines, which could pass through rows that do not show"),
        (drawn && sticky, "rows", "drawn heights cannot have sticky wilds, whose cells could cease to show"),
        (unequal && reading == ReadingWord::Clusters, "rows", "clusters need reels of one height, so that their cells meet edge to edge"),
    ];
    let refusal = refusals.into_iter().find(|&(holds, ..)| holds);
    refusal.map_or(Ok(()), |(_, key, cause)| Err(at(key).fault(cause, "take out one or the other")))
}
