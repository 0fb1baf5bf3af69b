//! The regions cut the line into segments, and the digits of every segment have the same sum.

use crate::Cell;
use crate::constraint::drawing::{BLUE, Texture};
use crate::constraint::{Builder, Constraint, Form, Kind, Survives};
use crate::relation::Sum;

/// The regions cut the line into segments, and the digits of every segment have the same sum.
pub static REGION_SUM: Kind = Kind {
    id: "region_sum",
    form: Form::line(2),
    apply,
    draw: |it, drawing| drawing.band(&it.cells, 0.17, BLUE, Texture::Dashed),
    survives: Survives::TURNING,
};

fn apply(line: &Constraint, layout: &mut dyn Builder) {
    let region_of = |cell: Cell| layout.regions().iter().position(|region| region.cells.contains(cell));
    let mut visits: Vec<_> = line.cells.chunk_by(|&a, &b| region_of(a) == region_of(b)).map(Vec::from).collect();
    // On a closed line, the last segment is a part of the first.
    if line.cells.first() == line.cells.last()
        && visits.len() > 1
        && let Some(last) = visits.pop()
    {
        visits[0].extend(&last[..last.len() - 1]);
    }
    // Each segment equals the next. With three or more, the last also equals the first.
    for index in 0..visits.len() - usize::from(visits.len() < 3) {
        let sides = [(&visits[index], 1), (&visits[(index + 1) % visits.len()], -1)];
        layout.relate(Sum::new(sides.into_iter().flat_map(|(cells, sign)| cells.iter().map(move |&it| (it, sign))), 0));
    }
}
