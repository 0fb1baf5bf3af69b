//! A hint, as answers write it.

use engine::Layout;
use engine::logic::Technique;
use play::{Hint, HintLevel};
use serde::Serialize;
use texts::{Focus, Language, hint_text};
use utoipa::ToSchema;

use crate::cells::CellBody;
use crate::step::{GroupBody, StepBody};

/// Help with the next step of a puzzle, in words and as cells to highlight.
#[derive(Serialize, ToSchema)]
#[schema(as = Hint)]
pub struct HintBody {
    /// How much the hint tells. `nudge` says where to look, and `explain` and `reveal` give the reasoning and result.
    level: &'static str,
    /// The kind of hint. `deduction` is a logical step, and `mistake` points at a wrong entry. `wrong_note` points at a
    /// cell whose notes lack its true digit, and comes only in a hint that uses notes. `solution` gives a correct digit
    /// without a reason.
    r#type: &'static str,
    /// The hint in words. It has a paragraph for each step, with an empty line between them.
    text: String,
    /// The id of the hardest technique among the steps, or in a nudge that of the first step. Left out if the hint is
    /// not a deduction.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    /// The row, column, box or other group to look at.
    group: Option<GroupBody>,
    /// The cell to fill or correct. Left out of a nudge, and of a step that only eliminates.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<CellBody>,
    /// The correct digit for `cell`. Left out whenever `cell` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    /// The deductions behind the hint. A hint that uses notes has one. Any other has all that its digit needs, and the
    /// last one places the digit. The list is empty in a nudge.
    steps: Vec<StepBody>,
}

impl HintBody {
    /// Puts a hint into words in `language`. A nudge leaves out the steps, the cell and its digit.
    pub fn new(hint: &Hint, layout: &Layout, language: Language) -> Self {
        let told = Some(&hint.advice).filter(|_| hint.level != HintLevel::Nudge);
        let steps = told.iter().flat_map(|advice| advice.steps());
        let steps: Vec<StepBody> = steps.map(|step| StepBody::new(step, layout, language)).collect();
        let (focus, target) = (Focus::of(hint, layout), told.and_then(|advice| advice.target()));
        Self {
            level: hint.level.id(),
            r#type: hint.advice.id(),
            text: hint_text(language, layout, hint, &steps.iter().map(|step| &*step.text).collect::<Vec<_>>()),
            technique: focus.technique.map(Technique::id),
            group: Some(focus.group.into()),
            cell: target.map(|target| target.cell.into()),
            value: target.map(|target| target.digit.value()),
            steps,
        }
    }
}
