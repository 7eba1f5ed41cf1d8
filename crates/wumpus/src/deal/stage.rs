//! Deals written by a user, such as `wumpus=4,12 pit=9 bats=2`.

use oddsroom_input::{InputError, quote, suggest};

use super::Deal;
use crate::{CaveMap, Hazard, Rules};

const FORM: &str = "write it like \"wumpus=4,12 pit=9 bats=2\"";

impl Deal {
    pub(crate) fn parse(text: &str) -> Result<Self, InputError> {
        let text = text.to_lowercase().replace('=', " ");
        let words: Vec<&str> =
            text.split([' ', '\t', ',', ';']).filter(|w| !w.is_empty()).collect();
        let (mut deal, mut you) = (Self::default(), Vec::new());
        for group in words.chunk_by(|_, next| !next.starts_with(char::is_alphabetic)) {
            let caves = match group[0] {
                "wumpus" | "wumpi" => &mut deal.wumpi,
                "pit" | "pits" => &mut deal.pits,
                "bats" | "bat" => &mut deal.bats,
                "you" | "player" | "start" => &mut you,
                word => {
                    return Err(InputError::new(format!("{} cannot be placed", quote(word)))
                        .mend(suggest(word, ["wumpus", "pit", "bats", "you"])));
                }
            };
            if group.len() == 1 || !caves.is_empty() {
                let cause = format!("{} needs one list of caves", quote(group[0]));
                return Err(InputError::new(cause).mend(FORM));
            }
            *caves = group[1..].iter().map(|word| cave_number(word)).collect::<Result<_, _>>()?;
        }
        if you.len() > 1 {
            return Err(InputError::new("you can start in only one cave").mend("name one"));
        }
        Ok(Self { you: you.pop(), ..deal })
    }

    pub(super) fn check(&self, rules: Rules, maze: &CaveMap) -> Result<(), InputError> {
        for (hazard, name) in Hazard::ALL.into_iter().zip(["wumpus", "pit", "bats"]) {
            let (staged, most) = (self.caves(hazard).len(), *rules.dealt(hazard).end());
            if staged > most {
                return Err(InputError::new(format!("{staged} caves are too many for \"{name}\""))
                    .mend(format!("the {rules} rules allow {most}")));
            }
        }
        if let Some((start, you)) = rules.start().zip(self.you).filter(|(start, you)| start != you)
        {
            return Err(InputError::new(format!("you cannot start in cave {you}"))
                .mend(format!("the {rules} rules start in cave {start}")));
        }
        let implied_start = rules.start().filter(|_| self.you.is_none());
        let taken: Vec<usize> = implied_start.into_iter().chain(self.taken()).collect();
        for (index, &cave) in taken.iter().enumerate() {
            if cave >= maze.size() {
                return Err(InputError::new(format!("there is no cave {cave}"))
                    .mend(format!("use 0 to {}", maze.size() - 1)));
            }
            if taken[..index].contains(&cave) {
                return Err(InputError::new(format!("cave {cave} is taken"))
                    .mend("you and each hazard start in different caves"));
            }
        }
        Ok(())
    }
}

fn cave_number(word: &str) -> Result<usize, InputError> {
    word.parse()
        .map_err(|_| InputError::new(format!("{} is not a cave's number", quote(word))).mend(FORM))
}
