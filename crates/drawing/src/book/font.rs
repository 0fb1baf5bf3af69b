//! Text as glyphs of DejaVu Sans, in any script and direction that it has.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use krilla::text::{GlyphId, KrillaGlyph};
use unicode_bidi::BidiInfo;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
}

/// The glyphs of one line of text at font size 1, from left to right.
pub struct Shaped {
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

/// The regular face and the bold face, in that order.
pub struct Fonts([Face; 2]);

struct Face {
    embedded: krilla::text::Font,
    shaper: harfrust::Font,
    /// Caches shaped texts, because most texts in a book are the same few digits.
    known: HashMap<String, Rc<Shaped>>,
}

/// The first character of the text that the font of books lacks, if any.
pub fn unprintable(text: &str) -> Option<char> {
    Fonts::new()?.unprintable(text)
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    pub fn line_height(self) -> f32 {
        1.35 * self.size
    }
}

impl Fonts {
    pub fn new() -> Option<Self> {
        let face = |file: &'static [u8]| {
            let (embedded, shaper) = (krilla::text::Font::new(file.into(), 0)?, harfrust::Font::new(file, 0)?);
            Some(Face { embedded, shaper, known: HashMap::new() })
        };
        Some(Self([face(dejavu::sans::regular())?, face(dejavu::sans::bold())?]))
    }

    pub fn embedded(&self, is_bold: bool) -> krilla::text::Font {
        self.0[usize::from(is_bold)].embedded.clone()
    }

    pub fn shape(&mut self, text: &str, is_bold: bool) -> Rc<Shaped> {
        let Face { shaper, known, .. } = &mut self.0[usize::from(is_bold)];
        Rc::clone(known.entry(text.into()).or_insert_with(|| shape(shaper, text).into()))
    }

    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.shape(text, style.is_bold).width * style.size
    }

    pub fn unprintable(&mut self, text: &str) -> Option<char> {
        let lines = [false, true].map(|is_bold| self.shape(text, is_bold));
        let missing = lines.iter().flat_map(|line| &line.glyphs).filter(|glyph| glyph.glyph_id.to_u32() == 0);
        text[missing.map(|glyph| glyph.text_range.start).min()?..].chars().next()
    }

    /// The text on one line of at most `width`. If it is longer, an ellipsis stands for its end.
    pub fn cut(&mut self, text: &str, style: Style, width: f32) -> String {
        if self.width(text, style) <= width {
            return text.into();
        }
        let room = width - self.width("…", style);
        self.wrap(text, style, room).swap_remove(0) + "…"
    }

    /// Breaks a text into at least one line of at most `width`. It breaks at spaces, and within a word that is too wide.
    pub fn wrap(&mut self, text: &str, style: Style, width: f32) -> Vec<String> {
        let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, self.width(" ", style));
        for word in text.split(' ').flat_map(|word| self.pieces(word, style, width)).collect::<Vec<_>>() {
            let length = self.width(word, style);
            used += space + length;
            match lines.last_mut().filter(|_| used <= width) {
                Some(line) => line.extend([" ", word]),
                None => {
                    lines.push(word.into());
                    used = length;
                }
            }
        }
        lines
    }

    fn pieces<'a>(&mut self, word: &'a str, style: Style, width: f32) -> Vec<&'a str> {
        if self.width(word, style) <= width {
            return vec![word];
        }
        let (mut pieces, mut start, mut used) = (Vec::new(), 0, 0.0);
        for (at, letter) in word.char_indices() {
            let length = self.width(letter.encode_utf8(&mut [0; 4]), style);
            used += length;
            if used > width && at > start {
                pieces.push(&word[start..at]);
                (start, used) = (at, length);
            }
        }
        [pieces, vec![&word[start..]]].concat()
    }
}

fn shape(font: &harfrust::Font, text: &str) -> Shaped {
    let (bidi, em, mut glyphs) = (BidiInfo::new(text, None), f32::from(font.units_per_em()), Vec::new());
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            let mut buffer = Buffer::new();
            buffer.push_str(&text[run.clone()]);
            let is_ltr = levels[run.start].is_ltr();
            buffer.set_direction(if is_ltr { Direction::LeftToRight } else { Direction::RightToLeft });
            buffer.guess_segment_properties();
            // It fails only for a buffer without a direction.
            let _ = harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new());
            let starts = Vec::from_iter(buffer.glyph_infos().iter().map(|info| run.start + info.cluster as usize));
            let sorted = BTreeSet::from_iter(starts.iter().copied());
            for ((info, place), start) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(starts) {
                let end = sorted.range(start + 1..).next().copied().unwrap_or(run.end);
                let [advance, right, up] = [place.x_advance, place.x_offset, place.y_offset].map(|it| it as f32 / em);
                glyphs.push(KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, right, up, 0.0, start..end, None));
            }
        }
    }
    Shaped { width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs }
}
