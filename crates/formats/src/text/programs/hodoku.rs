//! A line of HoDoKu's library, such as `:0000:x:…:122 222::`. The field after the cells lists the candidates that are
//! deleted, each as its digit, its row and its column.

use engine::{Digit, DigitSet};

use crate::text::cells::Content;
use crate::text::found::Found;
use crate::text::remark::Remarks;

pub fn delete_candidates(line: &str, found: &mut Found) {
    let deleted = line.strip_prefix(':').and_then(|fields| fields.split(':').nth(3)).unwrap_or_default();
    for word in deleted.split_whitespace() {
        match (word.as_bytes(), &mut found.content) {
            (&[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'], Content::Cells(cells))
                if cells.givens.size() == 9 =>
            {
                let candidates = cells.candidates.get_or_insert_with(|| [DigitSet::up_to(9); 81].into());
                let cell = &mut candidates[usize::from((row - b'1') * 9 + (column - b'1'))];
                *cell = cell.iter().filter(|&other| Some(other) != Digit::new(digit - b'0')).collect();
                cells.are_candidates_binding = true;
            }
            _ => found.rules.remarks.add(&Remarks::not_understood(word)),
        }
    }
}
