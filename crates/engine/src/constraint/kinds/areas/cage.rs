//! The digits in a cage differ and add up to its value.

use crate::constraint::drawing::Figure;
use crate::constraint::{Constraint, Fault, Form, Kind, Survives};
use crate::relation::Sum;
use crate::sums;

/// The digits in a cage differ and add up to its value.
pub static CAGE: Kind = Kind {
    id: "cage",
    form: Form { value: Some(|size| 1..=size * (size + 1) / 2), check, ..Form::different(1) },
    apply: |it, layout| {
        // Only cages that do not overlap get the killer techniques. One that overlaps becomes a plain sum.
        if !layout.try_cage(it.cell_set(), it.number()) {
            layout.differ(it.cell_set());
            layout.relate(Sum::of_cells(&it.cells, it.number()));
        }
    },
    draw: |it, drawing| drawing.above.push(Figure::Cage { cells: it.cell_set(), sum: it.number() }),
    survives: Survives::TURNING,
};

fn check(cage: &Constraint, size: u8) -> Result<(), Fault> {
    let (count, sum) = (cage.cells.len(), cage.number());
    let cause = || format!("has an impossible sum: {count} different digits cannot add up to {sum}");
    Fault::unless(!sums::combinations(size, count, sum.into()).is_empty(), "value", cause)
}
