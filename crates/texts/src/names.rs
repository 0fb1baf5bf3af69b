//! Names, descriptions and lists.

use engine::analysis::Analysis;
use engine::constraint::{Constraint, Kind, kinds};
use engine::examine::Clash;
use engine::logic::{Family, Technique};
use engine::{Cell, GroupId, Layout, Variant};
use fluent_bundle::FluentArgs;

use super::Language;

/// Each kind of mark between two cells, with the kind which says that all such marks are given.
const NEGATIVES: [(&str, &str); 3] =
    [("difference", "non_consecutive"), ("ratio", "no_other_ratio"), ("sum", "no_other_sum")];

impl Language {
    /// The name of a variant, such as "Killer".
    pub fn variant_name(self, variant: Variant) -> String {
        self.text(&format!("variant-{}", variant.id()), None, None)
    }

    /// The rules that all puzzles of a variant share.
    pub fn variant_rules(self, variant: Variant) -> String {
        self.text(&format!("variant-{}", variant.id()), Some("rules"), None)
    }

    /// The rule of each kind of constraint in the layout, for the marks that it has.
    pub fn rules(self, layout: &Layout) -> Vec<String> {
        self.rules_by(layout, |_| "rule")
    }

    /// The same, worded for a page that is printed without colours.
    pub fn rules_in_grey(self, layout: &Layout) -> Vec<String> {
        self.rules_by(layout, |id| self.in_grey(id, "rule"))
    }

    /// The rule about rows, columns, and the layout's boxes or regions if it has any.
    pub fn grid_rule(self, layout: &Layout) -> String {
        match layout.box_shape() {
            None => self.variant_rules(Variant::Jigsaw),
            Some((1, _) | (_, 1)) => self.text("without-boxes", None, None),
            Some(_) => self.variant_rules(Variant::Classic),
        }
    }

    /// All of a puzzle's rules, each once. `in_grey` words them for a page that is printed without colours.
    pub(crate) fn every_rule(self, variant: Variant, layout: &Layout, in_grey: bool) -> Vec<String> {
        if !variant.has_own_constraints() {
            return vec![self.variant_rules(variant)];
        }
        let of_kinds = if in_grey { self.rules_in_grey(layout) } else { self.rules(layout) };
        [vec![self.grid_rule(layout)], of_kinds].concat()
    }

    fn rules_by(self, layout: &Layout, attribute_of: impl Fn(&str) -> &'static str) -> Vec<String> {
        let has = |id: &str| layout.constraints().iter().any(|it| it.kind.id == id);
        let rule = |kind: &&Kind| {
            let (id, mut sentences) = (format!("kind-{}", kind.id), Vec::new());
            let mut constraints: Vec<_> = layout.constraints().iter().filter(|it| it.kind == *kind).collect();
            constraints.dedup_by_key(|it| it.value);
            for constraint in constraints {
                let sentence = self.phrase(&id, attribute_of(&id), self.about_constraint(constraint, layout));
                sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
            }
            if NEGATIVES.iter().any(|&(marks, negative)| marks == kind.id && !has(negative)) {
                sentences.push(self.phrase(&id, "not-all", []));
            }
            sentences.join(" ")
        };
        kinds::ALL.iter().filter(|kind| has(kind.id)).map(rule).collect()
    }

    /// A line that names the rules which a picture cannot draw, because they hold everywhere.
    pub fn undrawn_rules(self, layout: &Layout) -> Option<String> {
        let undrawn = layout.constraints().iter().filter(|it| it.cells.is_empty());
        let names: Vec<_> =
            undrawn.map(|it| self.phrase("undrawn", it.kind.id, self.about_constraint(it, layout))).collect();
        (!names.is_empty()).then(|| self.phrase("undrawn", "all", [("rules", names.join(", "))]))
    }

    /// The part that a cell has in each constraint which is no cage or extra group of the layout, for a screen reader.
    pub fn constraints_at(self, layout: &Layout, cell: Cell) -> Vec<String> {
        let describe = |(index, it): (usize, &Constraint)| {
            let (part, cells) = if it.head.contains(&cell) { ("head", &it.head) } else { ("cells", &it.cells) };
            let place = cells.iter().position(|&own| own == cell)?;
            let other = cells[usize::from(place == 0) % cells.len()];
            let unlisted = match it.kind.id {
                "cage" => layout.cages().len(),
                id => layout.extra_groups().iter().filter(|group| group.kind.id() == id).count(),
            };
            let earlier = layout.listed_constraints().take(index).filter(|earlier| earlier.kind == it.kind).count();
            Some(self.phrase(
                "in-cell",
                it.kind.id,
                [
                    ("number", (unlisted + earlier + 1).to_string()),
                    ("part", part.into()),
                    ("place", (place + 1).to_string()),
                    ("count", cells.len().to_string()),
                    ("value", it.value.unwrap_or_default().to_string()),
                    ("values", it.values.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")),
                    ("row", (other.row() + 1).to_string()),
                    ("column", (other.column() + 1).to_string()),
                    ("end", if place == 0 { "first" } else { "other" }.into()),
                    ("line", if other.row() == cell.row() { "row" } else { "column" }.into()),
                ],
            ))
        };
        layout.listed_constraints().enumerate().filter_map(describe).collect()
    }

    /// All of a puzzle's rules as one paragraph.
    pub fn all_rules(self, variant: Variant, layout: &Layout) -> String {
        self.every_rule(variant, layout, false).join(" ")
    }

    /// The Fluent arguments that the messages of every kind of constraint may use.
    pub(super) fn about_constraint(self, constraint: &Constraint, layout: &Layout) -> [(&'static str, String); 10] {
        let values = || constraint.values.iter().map(u8::to_string);
        let [low, high] = kinds::entropic_bounds(layout.size());
        let is_usual = constraint.has_usual_value(layout.size());
        [
            ("mark", if is_usual { "usual".into() } else { format!("is-{}", constraint.value.unwrap_or_default()) }),
            ("no-value", self.none_of(values())),
            ("value", constraint.value.unwrap_or_default().to_string()),
            ("values", self.list(values())),
            ("any-value", self.choice(values())),
            ("length", constraint.cells.len().to_string()),
            ("size", layout.size().to_string()),
            ("low", low.to_string()),
            ("high", high.to_string()),
            ("half", layout.size().div_ceil(2).to_string()),
        ]
    }

    /// The name of a solving technique.
    pub fn technique_name(self, technique: Technique) -> String {
        self.text(technique.id(), None, None)
    }

    /// A short description of a solving technique.
    pub fn technique_description(self, technique: Technique) -> String {
        self.text(technique.id(), Some("description"), None)
    }

    /// The other names by which a solving technique is known.
    pub fn technique_aliases(self, technique: Technique) -> Vec<String> {
        let all = self.text(technique.id(), Some("aliases"), None);
        all.split(',').map(str::trim).filter(|alias| !alias.is_empty()).map(str::to_owned).collect()
    }

    /// The lesson that teaches a solving technique, with an empty line between its paragraphs.
    pub fn lesson(self, technique: Technique) -> String {
        self.text(technique.id(), Some("lesson"), None)
    }

    /// The name of a family of solving techniques.
    pub fn family_name(self, family: Family) -> String {
        self.text("family", Some(family.id()), None)
    }

    /// Says whether a puzzle has exactly one solution, and what is wrong if it has not.
    pub fn verdict(self, analysis: &Analysis) -> String {
        let mut arguments = FluentArgs::new();
        let attribute = match analysis {
            Analysis::Unique(_) => "unique",
            Analysis::MultipleSolutions { unique_as: None, .. } => "multiple",
            Analysis::MultipleSolutions { unique_as: Some(variant), .. } => {
                arguments.set("variant", variant.id());
                "unique-as"
            }
            Analysis::NoSolution(None) => "none",
            Analysis::NoSolution(Some(clash)) => {
                arguments.set("clues", self.clues_of(clash));
                "clash"
            }
            Analysis::ConflictingGivens(cells) => {
                arguments.set("cells", self.list(cells.iter().map(|cell| cell.to_string())));
                "conflicting"
            }
            Analysis::TooComplex => "too-complex",
        };
        self.text("verdict", Some(attribute), Some(&arguments))
    }

    /// Names the constraints of a clash, each by its `type` and first cell, and then its givens.
    pub fn clues_of(self, Clash { givens, constraints }: &Clash) -> String {
        let constraint = |(_, it): &(usize, Constraint)| match it.head.first().or(it.cells.first()) {
            Some(cell) => {
                self.phrase("verdict", "constraint", [("type", it.kind.id.into()), ("cell", cell.to_string())])
            }
            None => format!("`{}`", it.kind.id),
        };
        let (cells, amount) = (self.list(givens.iter().map(|it| it.to_string())), givens.len().to_string());
        let givens = givens
            .first()
            .map(|_| self.phrase("verdict", "givens", [("cells", cells), ("amount", format!("is-{amount}"))]));
        self.list(constraints.iter().map(constraint).chain(givens))
    }

    /// A verdict, with a note that the setter's fog is left out.
    pub fn verdict_without_fog(self, verdict: String) -> String {
        self.phrase("verdict", "fog", [("verdict", verdict)])
    }

    /// The verdict on an unsound puzzle, with a note that its file may have rules that were not read.
    pub fn verdict_with_drawings(self, analysis: &Analysis) -> String {
        self.phrase("verdict", "drawings", [("verdict", self.verdict(analysis))])
    }

    /// The name of a row, column, box, cage or other group, as a sentence uses it.
    pub(super) fn group(self, layout: &Layout, id: GroupId) -> String {
        let group = layout.group_or_cage(id);
        let mut arguments = FluentArgs::with_capacity(3);
        arguments.set("number", (group.index + 1).to_string());
        arguments.set("cell", group.members[0].to_string());
        arguments.set("sum", layout.cages().iter().find(|cage| cage.group.id == id).map(|cage| cage.sum.to_string()));
        self.text("group", Some(group.kind.id()), Some(&arguments))
    }

    /// Joins the items as in "a, b and c".
    pub(super) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, "and")
    }

    /// Joins the items as in "a, b or c".
    pub(super) fn choice(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, "or")
    }

    /// Joins the items as after a negation, where some languages have a word of their own.
    pub(super) fn none_of(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, "nor")
    }

    fn join(self, items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        // Spanish has another word for "or" before "eight".
        let initial = if last.starts_with('8') { "eight" } else { "other" };
        self.phrase("list", conjunction, [("first", items.join(", ")), ("last", last), ("initial", initial.into())])
    }
}
