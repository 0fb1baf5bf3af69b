//! Draws the pages of a plan.

use super::MM;
use super::area::PrintArea;
use super::arrangement::{Arrangement, Item, SPACE};
use super::canvas::{Anchor, BLACK, Canvas};
use super::examples::Example;
use super::font::Style;
use super::plan::{Block, Plan};
use crate::picture::scene::Place;

pub fn draw(canvas: &mut Canvas<'_>, Plan { design, area, pages }: &Plan<'_>, index: usize) {
    // The first page is a right-hand one, whose binding is on its left.
    let (page, is_right_hand) = (&pages[index], index.is_multiple_of(2));
    let left = if is_right_hand { area.inner } else { area.outer };
    let (edge, outwards) = if is_right_hand { (left + area.width, Anchor::Right) } else { (left, Anchor::Left) };
    if let Some(title) = design.front.title.as_ref().filter(|_| page.is_numbered) {
        let head = canvas.fonts.cut(title, area.small, area.width);
        canvas.text([edge, area.top - 6.0 * MM], outwards, &head, area.small);
    }
    for ([x, y], block) in &page.blocks {
        let [x, y] = [left + x, area.top + y];
        match block {
            Block::Line(line, style, anchor) => {
                canvas.text([x + area.width * f32::from(*anchor as u8) / 2.0, y + style.size], *anchor, line, *style);
            }
            Block::PageOfHeading(heading) => {
                let start = (1..).zip(pages).filter(|(_, page)| page.heading.is_some()).nth(*heading);
                let number = start.map(|(number, _): (usize, _)| number.to_string()).unwrap_or_default();
                canvas.text([x + area.width, y + area.body.size], Anchor::Right, &number, area.body);
            }
            Block::Grid(item, arrangement) => grid(canvas, item, [x, y], area, *arrangement),
            Block::Example(worked, scale) => example(canvas, worked, [x, y], area, *scale),
        }
    }
    if page.is_numbered {
        canvas.text([edge, area.top + area.height + 9.0 * MM], outwards, &(index + 1).to_string(), area.body);
    }
}

fn example(canvas: &mut Canvas<'_>, example: &Example, [left, top]: Place, area: &PrintArea, scale: f32) {
    let scene = example.printed().scene(area.least(scale), Some(example.asked));
    canvas.within(
        [left - SPACE, top - SPACE],
        [area.width + 2.0 * SPACE, example.height() * scale + SPACE],
        |canvas| {
            canvas.scene(&scene, [left + scene.margins[0] * scale, top], scale);
        },
    );
}

fn grid(canvas: &mut Canvas<'_>, item: &Item<'_>, [left, top]: Place, area: &PrintArea, arrangement: Arrangement) {
    let Arrangement { side, qr_side, is_beside, notes_width, extent, .. } = arrangement;
    let (number, bold) = (item.number.to_string(), Style::bold(area.body.size));
    canvas.text([left, top + bold.size], Anchor::Left, &number, bold);
    let room = side - canvas.fonts.width(&number, bold) - 2.0 * MM;
    let caption = canvas.fonts.cut(&item.caption, area.small, room);
    canvas.text([left + side, top + bold.size], Anchor::Right, &caption, area.small);

    let (top, scale) = (top + area.caption_height(), side / item.grid.side());
    let scene = item.grid.scene(area.least(scale), None);
    canvas.scene(&scene, [left, top].map(|at| at + scene.margins[0] * scale), scale);

    let [x, mut y] = if is_beside { [left + side + SPACE, top] } else { [left, top + side + SPACE] };
    if let Some(qr) = &item.qr {
        let corner = if is_beside { [x, top + side - qr_side] } else { [left + extent[0] - qr_side, y] };
        canvas.fill(&qr.polygons(corner, qr_side), BLACK, 1.0);
    }
    for line in item.lines_of_notes(canvas.fonts, area, notes_width) {
        canvas.text([x, y + area.small.size], Anchor::Left, &line, area.small);
        y += area.small.line_height();
    }
}
