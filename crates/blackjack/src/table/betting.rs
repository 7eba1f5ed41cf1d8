//! What comes before the deal: each seat's bets, in turn.

use oddsroom_core::Credits;

use super::dealing::Dealing;
use super::event::Event;
use super::moves::Move;
use super::player::Player;
use super::refusal::Refusal;
use super::state::Awaiting;

impl Dealing<'_> {
    pub(super) fn bet(&mut self, seat: usize, chosen: Move) -> Result<(), Refusal> {
        let (free, limits) = (self.table.free_spots(seat), self.table.limits);
        let player = &mut self.table.players[seat];
        let place = |player: &mut Player, bets: &[u32]| match bets.len() > free {
            true => Err(Refusal::Spots { free }),
            false => player.bet(bets),
        };
        match chosen {
            Move::Bet(Some(amount)) => place(player, &[amount])?,
            Move::Spots(first, second, None) => place(player, &[first, second])?,
            Move::Spots(first, second, Some(third)) => place(player, &[first, second, third])?,
            Move::Deal => place(player, &player.bets.clone())?,
            Move::Bet(None) => {
                if place(player, &player.bets.clone()).is_err() {
                    player.side.standing.fill(0);
                    player.bet(&[player.bets[0].min(player.top_bet())])?;
                }
            }
            Move::SitOut => self.events.push(Event::SatOut { seat }),
            Move::Side(_, stake) if stake > limits.max() => {
                return Err(Refusal::SideLimit { max: limits.max() });
            }
            Move::Side(bet, stake) => {
                player.side.set(bet, stake)?;
                self.events.push(Event::SideStaked {
                    seat,
                    bet,
                    amount: Credits::whole(stake.into()),
                });
                return Ok(());
            }
            _ => return Err(Refusal::OutOfTurn(self.table.phase())),
        }
        let placed = player.bets[..player.spots()].iter();
        self.events
            .extend(placed.map(|&bet| Event::Bet { seat, amount: Credits::whole(bet.into()) }));
        self.take_bets(seat + 1);
        Ok(())
    }

    /// Begins a round, waits to be told to, or ends the game.
    pub(super) fn open(&mut self) {
        let players = &self.table.players;
        let watched = players.iter().all(|player| player.is_computer);
        let keeps_it_going = |player: &Player| !player.is_out() && (watched || !player.is_computer);
        match (players.iter().any(keeps_it_going), watched) {
            (false, _) => self.table.awaiting = Awaiting::Nothing,
            (true, true) => self.table.awaiting = Awaiting::Deal,
            (true, false) => self.take_bets(0),
        }
    }

    pub(super) fn take_bets(&mut self, from: usize) {
        let players = &self.table.players;
        match (from..players.len()).find(|&seat| !players[seat].is_out()) {
            Some(seat) => self.table.awaiting = Awaiting::Bet { seat },
            None => self.deal(),
        }
    }
}
