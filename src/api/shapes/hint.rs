use engine::Layout;
use engine::logic::Technique;
use play::{Hint, HintLevel};
use serde::Serialize;
use texts::{Focus, Language, hint_text};
use utoipa::ToSchema;

use super::puzzle::CellBody;
use super::step::{GroupBody, StepBody};

#[derive(Serialize, ToSchema)]
#[schema(as = Hint)]
pub struct HintBody {
    /// `nudge`, `explain` or `reveal`.
    level: &'static str,
    /// `deduction`; `mistake` when a wrong entry comes first; `wrong_note`, only from notes, when a cell's notes lack its
    /// true digit; `solution` for a digit without a reason.
    r#type: &'static str,
    /// A paragraph for each step, with an empty line between them.
    text: String,
    /// In a nudge, the technique of the first step. Otherwise the hardest among the steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    /// Where to look.
    group: Option<GroupBody>,
    /// The cell to fill or correct. Left out of a nudge, and of a step that only eliminates.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<CellBody>,
    /// Its correct digit. Left out with `cell`.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    /// From notes, one step. Otherwise those that the placement needs; the last one places the digit. Empty in a nudge.
    steps: Vec<StepBody>,
}

impl HintBody {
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
