use oddsroom_core::document::{Document, Table, ToDocument, cell};
use oddsroom_core::figures::{counted, percent};

use crate::odds::one_in;
use crate::tune::{Change, Family, Figures, Tuned};
use crate::words::joined;

const CAP: &str = "These figures are without the cap.";

impl ToDocument for Tuned {
    fn document(&self) -> Document {
        let change = |it: &Change| {
            let what = match (&it.from, it.weights) {
                (_, Some((old, new))) => format!("weight of {} from {old} to {new}", it.to),
                (Some(from), None) => format!("from {from} to {}", it.to),
                (None, None) => format!("added {}", it.to),
            };
            [it.reel.to_string(), it.stop.to_string(), what]
        };
        let row = |it: &Change| {
            let (old, new) = it.weights.unzip();
            [
                it.reel.to_string(),
                it.stop.to_string(),
                cell(it.from.as_ref()),
                it.to.clone(),
                cell(old),
                cell(new),
            ]
        };
        let cap = self.cap_cost.map(|cost| {
            format!(
                "{CAP} It costs {:.4} points, which leaves {}.",
                100.0 * cost,
                percent(self.after.rtp - cost, 4)
            )
        });
        Document::new(self.machine.name())
            .note(format!("{} changed or added", counted(self.changes.len(), "stop")))
            .table(side_by_side(&[("Before".into(), &self.before), ("After".into(), &self.after)]))
            .text(cap.unwrap_or_default())
            .table(Table::new(["Reel", "Stop", "Change"]).rows(self.changes.iter().map(change)))
            .data(
                Table::new(["reel", "stop", "from", "to", "old_weight", "new_weight"])
                    .rows(self.changes.iter().map(row)),
            )
    }
}

impl Tuned {
    /// The return that was asked for, in points: `88` or `94.5`.
    pub fn label(&self) -> String {
        ((self.target.rtp * 1e8).round() / 1e6).to_string()
    }
}

impl ToDocument for Family {
    fn document(&self) -> Document {
        let first = &self.variants[0];
        let variants = self.variants.iter().map(|it| (it.label() + "%", &it.after));
        let columns: Vec<_> =
            [("Before".to_owned(), &first.before)].into_iter().chain(variants).collect();
        let each = |label: &str, figure: fn(&Tuned) -> String| {
            [label.to_owned(), String::new()]
                .into_iter()
                .chain(self.variants.iter().map(figure))
                .collect::<Vec<_>>()
        };
        let cap = first
            .cap_cost
            .map(|_| each("The cap costs", |it| cell(it.cap_cost.map(|it| percent(it, 4)))));
        let row = |it: &Tuned| {
            let Figures { rtp, hit_frequency, bonus_frequency, volatility, .. } = it.after;
            [
                Some(it.target.rtp),
                Some(rtp),
                hit_frequency,
                bonus_frequency,
                volatility,
                it.cap_cost,
                Some(it.changes.len() as f64),
            ]
            .map(cell)
        };
        let header = [
            "target",
            "rtp",
            "hit_frequency",
            "bonus_frequency",
            "volatility",
            "cap_cost",
            "changes",
        ];
        Document::new(first.machine.name())
            .table(
                side_by_side(&columns)
                    .rows(cap)
                    .rows([each("Stops changed", |it| it.changes.len().to_string())]),
            )
            .note(first.cap_cost.map_or("", |_| CAP))
            .data(Table::new(header).rows(self.variants.iter().map(row)))
    }
}

fn side_by_side(columns: &[(String, &Figures)]) -> Table {
    let row = |label: &str, figure: fn(&Figures) -> Option<String>| {
        let cells: Vec<_> = columns.iter().map(|(_, it)| cell(figure(it))).collect();
        cells.iter().any(|it| !it.is_empty()).then(|| [vec![label.to_owned()], cells].concat())
    };
    let rows = [
        row("Return", |it| Some(percent(it.rtp, 4))),
        row("Hit frequency", |it| it.hit_frequency.map(|it| percent(it, 2))),
        row("A bonus in", |it| it.bonus_frequency.map(one_in)),
        row("Volatility index", |it| it.volatility.map(|it| format!("{it:.2}"))),
        row("Stops", |it| Some(joined(&it.stops, ", "))).filter(|_| columns.len() == 2),
    ];
    let header = [String::new()].into_iter().chain(columns.iter().map(|(name, _)| name.clone()));
    Table::new(header).rows(rows.into_iter().flatten())
}
