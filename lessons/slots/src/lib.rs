//! A slot machine with three reels.
// SKELETON #![allow(unused)]

/// The stops of each reel.
pub const REEL: [u8; 8] = [0, 7, 0, 3, 0, 2, 0, 1];
/// The highest bet.
pub const MAX_BET: u32 = 3;

/// What three symbols pay for each credit bet.
pub fn pay(symbols: [u8; 3]) -> u32 {
    // STEP 3
    match symbols {
        [7, 7, 7] => 500,
        [3, 3, 3] => 80,
        [2, 2, 2] => 20,
        [1, 1, 1] => 5,
        [1..=3, 1..=3, 1..=3] => 2,
        [0, 0, 0] => 1,
        _ => 0,
    }
    // END
}

/// A machine with a player's credits in it. They change only by a spin.
pub struct Slot {
    credits: u32,
    bet: u32,
    symbols: [u8; 3],
    paid: u32,
}

impl Slot {
    /// A machine that has not been played.
    pub fn new(credits: u32) -> Self {
        // STEP 1
        Self { credits, bet: 1, symbols: [0; 3], paid: 0 }
        // END
    }

    /// What the player has.
    pub fn credits(&self) -> u32 {
        // STEP 1
        self.credits
        // END
    }

    /// What a spin takes.
    pub fn bet(&self) -> u32 {
        // STEP 1
        self.bet
        // END
    }

    /// What the reels show.
    pub fn symbols(&self) -> [u8; 3] {
        // STEP 1
        self.symbols
        // END
    }

    /// What the last spin paid.
    pub fn paid(&self) -> u32 {
        // STEP 1
        self.paid
        // END
    }

    /// Changes the bet, or says why not.
    pub fn set_bet(&mut self, bet: u32) -> Result<(), String> {
        // STEP 2
        if !(1..=MAX_BET).contains(&bet) {
            return Err(format!("a bet is 1 to {MAX_BET}"));
        }
        if bet > self.credits {
            return Err(format!("you have only {}", self.credits));
        }
        self.bet = bet;
        Ok(())
        // END
    }

    /// Takes the bet, stops each reel from the left at `roll(8)`, and pays. It is refused if the
    /// credits do not cover the bet.
    pub fn spin(&mut self, roll: &mut dyn FnMut(usize) -> usize) -> Result<(), String> {
        // STEP 4
        self.set_bet(self.bet)?;
        for symbol in &mut self.symbols {
            *symbol = REEL[roll(REEL.len())];
        }
        self.paid = self.bet * pay(self.symbols);
        self.credits = self.credits - self.bet + self.paid;
        Ok(())
        // END
    }

    /// The last spin in a line.
    pub fn results(&self) -> String {
        // STEP 5
        let [first, second, third] = self.symbols;
        format!("{first} {second} {third}  paid {}, credits {}", self.paid, self.credits)
        // END
    }
}
