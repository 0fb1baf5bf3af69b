//! Draws the pages of a plan.

use super::MM;
use super::canvas::{Anchor, BLACK, Canvas, GREY};
use super::font::Style;
use super::plan::{Arrangement, Entry, Frame, GAP, Page, Plan, SPACE};
use crate::picture::scene::{CELL, Place, rectangle};
use crate::{Look, Picture, Theme};

pub fn draw(canvas: &mut Canvas<'_>, Plan { design, frame, pages }: &Plan<'_>, index: usize) {
    // The first page is a right-hand one, whose binding is on its left.
    let (page, is_right_hand) = (&pages[index], index.is_multiple_of(2));
    let left = if is_right_hand { frame.inner } else { frame.outer };
    if let Some(title) = design.title.as_ref().filter(|_| index == 0) {
        return title_page(canvas, frame, left, title);
    }
    let (edge, anchor) = if is_right_hand { (left + frame.width, Anchor::Right) } else { (left, Anchor::Left) };
    if let Some(title) = &design.title {
        let style = canvas.fonts.fitted(title, Style::regular(8.0), frame.width);
        canvas.text([edge, frame.top - 7.0 * MM], anchor, title, style, GREY);
    }
    let mut y = frame.top;
    for (line, style) in &page.lines {
        let fitted = canvas.fonts.fitted(line, *style, frame.width);
        canvas.text([left, y + style.size], Anchor::Left, line, fitted, BLACK);
        y += style.line_height();
    }
    for (entry, place) in page.grids.iter().zip(places(page, frame, left)) {
        grid(canvas, entry, place, frame, page.arrangement);
    }
    let foot = [edge, frame.top + frame.height + 8.0 * MM];
    canvas.text(foot, anchor, &(index + 1).to_string(), Style::regular(9.0), BLACK);
}

fn title_page(canvas: &mut Canvas<'_>, frame: &Frame, left: f32, title: &str) {
    let style = Style::bold(frame.width / 16.0);
    let (middle, mut y) = (left + frame.width / 2.0, frame.top + 0.28 * frame.height);
    for line in canvas.fonts.wrap(title, style, frame.width) {
        let fitted = canvas.fonts.fitted(&line, style, frame.width);
        canvas.text([middle, y], Anchor::Middle, &line, fitted, BLACK);
        y += style.line_height();
    }
    canvas.fill(&[rectangle([middle - 15.0 * MM, y], 30.0 * MM, 1.5)], GREY, 1.0);
}

/// The top left corner of each grid's caption, in reading order. Spare room is shared out between the grids.
fn places(page: &Page<'_>, frame: &Frame, left: f32) -> impl Iterator<Item = Place> {
    let Arrangement { columns, rows, extent, .. } = page.arrangement;
    let pitch = |room: f32, count: usize| (room + GAP) / count as f32;
    let (across, down) = (pitch(frame.width, columns), pitch(frame.height - page.text_height(), rows));
    let spare_height = down - GAP - frame.caption_height() - extent[1];
    let [x, y] = [left + (across - GAP - extent[0]) / 2.0, frame.top + page.text_height() + spare_height / 3.0];
    (0..).map(move |index| [x + (index % columns) as f32 * across, y + (index / columns) as f32 * down])
}

fn grid(canvas: &mut Canvas<'_>, entry: &Entry<'_>, [left, top]: Place, frame: &Frame, arrangement: Arrangement) {
    let Arrangement { side, qr_side, is_beside, rules_width, extent, .. } = arrangement;
    let scene = Picture::of_puzzle(entry.puzzle.clone(), entry.is_solution)
        .scene(Look { theme: Theme::Print, ..Look::default() });
    // A margin without clues is no part of the drawing here, so that the grid lines up with its caption.
    let margin = if scene.margins[0] > CELL / 2.0 { scene.margins[0] } else { 0.0 };
    let scale = side / (scene.side - 2.0 * (scene.margins[0] - margin));
    let (number, bold) = (entry.number.to_string(), Style::bold(frame.body.size));
    canvas.text([left, top + bold.size], Anchor::Left, &number, bold, BLACK);
    let room = side - canvas.fonts.width(&number, bold) - 2.0 * MM;
    let style = canvas.fonts.fitted(&entry.caption, frame.small, room);
    canvas.text([left + side, top + bold.size], Anchor::Right, &entry.caption, style, GREY);
    let top = top + frame.caption_height();
    canvas.scene(&scene, [left + margin * scale, top + margin * scale], scale);

    let [x, mut y] = if is_beside { [left + side + SPACE, top] } else { [left, top + side + SPACE] };
    if let Some(qr) = &entry.qr {
        let corner = if is_beside { [x, top + side - qr_side] } else { [left + extent[0] - qr_side, y] };
        canvas.fill(&qr.polygons(corner, qr_side), BLACK, 1.0);
    }
    for line in entry.rules.as_ref().map(|rules| canvas.fonts.wrap(rules, frame.small, rules_width)).iter().flatten() {
        canvas.text([x, y + frame.small.size], Anchor::Left, line, frame.small, BLACK);
        y += frame.small.line_height();
    }
}
