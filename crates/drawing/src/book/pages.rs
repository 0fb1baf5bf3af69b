//! Draws the pages of a plan.

use super::MM;
use super::canvas::{Anchor, BLACK, Canvas, GREY};
use super::font::Style;
use super::plan::{Arrangement, GAP, Item, Page, Plan, PrintArea, SPACE};
use crate::picture::scene::{CELL, Place, rectangle};
use crate::{Look, Picture, Theme};

pub fn draw(canvas: &mut Canvas<'_>, Plan { design, area, pages }: &Plan<'_>, index: usize) {
    // The first page is a right-hand one, whose binding is on its left.
    let (page, is_right_hand) = (&pages[index], index.is_multiple_of(2));
    let left = if is_right_hand { area.inner } else { area.outer };
    if let Some(title) = design.title.as_ref().filter(|_| index == 0) {
        return title_page(canvas, area, left, title);
    }
    let (edge, anchor) = if is_right_hand { (left + area.width, Anchor::Right) } else { (left, Anchor::Left) };
    if let Some(title) = &design.title {
        let style = canvas.fonts.fitted(title, Style::regular(8.0), area.width);
        canvas.text([edge, area.top - 7.0 * MM], anchor, title, style, GREY);
    }
    let mut y = area.top;
    for (line, style) in &page.lines {
        let fitted = canvas.fonts.fitted(line, *style, area.width);
        canvas.text([left, y + style.size], Anchor::Left, line, fitted, BLACK);
        y += style.line_height();
    }
    for (item, place) in page.grids.iter().zip(places(page, area, left)) {
        grid(canvas, item, place, area, page.arrangement);
    }
    let foot = [edge, area.top + area.height + 8.0 * MM];
    canvas.text(foot, anchor, &(index + 1).to_string(), Style::regular(9.0), BLACK);
}

fn title_page(canvas: &mut Canvas<'_>, area: &PrintArea, left: f32, title: &str) {
    let style = Style::bold(area.width / 16.0);
    let (middle, mut y) = (left + area.width / 2.0, area.top + 0.28 * area.height);
    for line in canvas.fonts.wrap(title, style, area.width) {
        let fitted = canvas.fonts.fitted(&line, style, area.width);
        canvas.text([middle, y], Anchor::Middle, &line, fitted, BLACK);
        y += style.line_height();
    }
    canvas.fill(&[rectangle([middle - 15.0 * MM, y], 30.0 * MM, 1.5)], GREY, 1.0);
}

/// The top left corner of each grid's caption, in reading order. Spare room is shared out between the grids.
fn places(page: &Page<'_>, area: &PrintArea, left: f32) -> impl Iterator<Item = Place> {
    let Arrangement { columns, rows, extent, .. } = page.arrangement;
    let pitch = |room: f32, count: usize| (room + GAP) / count as f32;
    let (across, down) = (pitch(area.width, columns), pitch(area.height - page.text_height(), rows));
    let spare_height = down - GAP - area.caption_height() - extent[1];
    let [x, y] = [left + (across - GAP - extent[0]) / 2.0, area.top + page.text_height() + spare_height / 3.0];
    (0..).map(move |index| [x + (index % columns) as f32 * across, y + (index / columns) as f32 * down])
}

fn grid(canvas: &mut Canvas<'_>, item: &Item<'_>, [left, top]: Place, area: &PrintArea, arrangement: Arrangement) {
    let Arrangement { side, qr_side, is_beside, rules_width, extent, .. } = arrangement;
    let scene = Picture::of_puzzle(item.puzzle.clone(), item.is_solution)
        .scene(Look { theme: Theme::Print, ..Look::default() });
    // A margin that holds no clues is cropped, so that the grid lines up with its caption.
    let margin = if scene.margins[0] > CELL / 2.0 { scene.margins[0] } else { 0.0 };
    let scale = side / (scene.side - 2.0 * (scene.margins[0] - margin));
    let (number, bold) = (item.number.to_string(), Style::bold(area.body.size));
    canvas.text([left, top + bold.size], Anchor::Left, &number, bold, BLACK);
    let room = side - canvas.fonts.width(&number, bold) - 2.0 * MM;
    let style = canvas.fonts.fitted(&item.caption, area.small, room);
    canvas.text([left + side, top + bold.size], Anchor::Right, &item.caption, style, GREY);
    let top = top + area.caption_height();
    canvas.scene(&scene, [left + margin * scale, top + margin * scale], scale);

    let [x, mut y] = if is_beside { [left + side + SPACE, top] } else { [left, top + side + SPACE] };
    if let Some(qr) = &item.qr {
        let corner = if is_beside { [x, top + side - qr_side] } else { [left + extent[0] - qr_side, y] };
        canvas.fill(&qr.polygons(corner, qr_side), BLACK, 1.0);
    }
    for line in item.rules.as_ref().map(|rules| canvas.fonts.wrap(rules, area.small, rules_width)).iter().flatten() {
        canvas.text([x, y + area.small.size], Anchor::Left, line, area.small, BLACK);
        y += area.small.line_height();
    }
}
