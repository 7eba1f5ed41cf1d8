use oddsroom_core::document::{Document, Table, ToDocument};
use oddsroom_core::figures::percent;
use serde::Serialize;

use crate::machine::{SHIPPED, Shipped};

/// The machines that can be chosen by name, each with its cost and return.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MachineList {
    machines: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Listed {
    name: &'static str,
    cost: u64,
    rtp: f64,
    about: &'static str,
}

impl MachineList {
    /// The [`SHIPPED`] machines.
    pub fn shipped() -> Self {
        let listed = |shipped: &Shipped| {
            let machine = shipped.machine();
            Listed {
                name: shipped.key,
                cost: machine.cost(),
                rtp: machine.rtp(),
                about: shipped.about,
            }
        };
        Self { machines: SHIPPED.iter().map(listed).collect() }
    }

    fn table(&self, header: [&str; 4], share: fn(f64) -> String) -> Table {
        let row =
            |it: &Listed| [it.name.into(), it.cost.to_string(), share(it.rtp), it.about.into()];
        Table::new(header).rows(self.machines.iter().map(row))
    }
}

impl ToDocument for MachineList {
    fn document(&self) -> Document {
        Document::default()
            .table(self.table(["Machine", "Cost", "Return", "What it is"], |rtp| percent(rtp, 2)))
            .data(self.table(["name", "cost", "rtp", "about"], |rtp| rtp.to_string()))
    }
}
