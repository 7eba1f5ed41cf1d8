use oddsroom_core::Estimate;
use oddsroom_core::document::{Document, Fact, Table, ToDocument, cell};
use oddsroom_core::figures::{counted, grouped, percent};

use crate::sim::Simulated;

impl ToDocument for Simulated {
    fn document(&self) -> Document {
        let Self { machine, spins, rtp, std_error, hit_frequency, triggers, free_spins, .. } = self;
        let exact = self.known_fraction.as_ref().map(|_| self.exact_rtp);
        let off = Some(self.errors_off()).filter(|off| off.is_finite());
        let off =
            off.map(|off| format!("({:.1} standard errors away)", off.abs())).unwrap_or_default();
        let hits = Estimate { value: *hit_frequency, std_error: self.hit_frequency_std_error };
        let facts = [
            Some(Fact::new("Simulated return", self.estimate().percent()).strong()),
            exact.map(|exact| Fact::new("Exact return", percent(exact, 4)).detail(off)),
            Some(Fact::new("Hit frequency", hits.percent())),
            (*triggers > 0).then(|| {
                Fact::new(
                    "Free spins",
                    format!("{} from {}", grouped(free_spins), counted(triggers, "trigger")),
                )
            }),
        ];
        let header =
            ["machine", "spins", "rtp", "std_error", "exact_rtp", "hit_frequency", "free_spins"];
        let row: [&dyn ToString; 7] =
            [machine, spins, rtp, std_error, &cell(exact), hit_frequency, free_spins];
        Document::new(machine)
            .note(format!("{} at bet 1", counted(spins, "spin")))
            .facts(facts.into_iter().flatten())
            .note(if exact.is_none() {
                "No exact return is quick to count on this machine. Its PAR sheet says more."
            } else {
                ""
            })
            .data(Table::new(header).rows([row.map(ToString::to_string)]))
    }
}
