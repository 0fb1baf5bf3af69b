//! The rules that a file gives its puzzles. Each is obeyed or refused by name.

mod constraints;
mod shapes;

use std::rc::Rc;
use std::sync::Arc;

use engine::constraint::Constraint;
use engine::{Cell, Grid, Mix, Setup, Variant};

use super::name::{Role, key, variant_named};
use super::node::{Node, Value};
use super::remark::{self, Remarks};
use super::{About, Unreadable, cells};

/// The variants, regions, cages and constraints that a file gives a puzzle, with its title and author.
#[derive(Clone, Default)]
pub struct Rules {
    /// `None` if the file names no rule.
    mix: Option<Rc<Mix>>,
    pub about: Option<Arc<About>>,
    /// What stands beside the puzzle and was not understood.
    pub remarks: Remarks,
}

impl Rules {
    pub fn of_variant(variant: Variant) -> Self {
        let mut rules = Self::default();
        rules.add_variant(variant);
        rules
    }

    pub fn of_regions(regions: Vec<u8>) -> Self {
        let mut rules = Self::default();
        rules.add_regions(regions);
        rules
    }

    pub fn of_remarks(remarks: Remarks) -> Self {
        Self { remarks, ..Self::default() }
    }

    /// Reads the rules from the fields of a record, once its puzzles have been claimed, and remarks on the rest.
    pub fn with_remarks(fields: &[Node]) -> Result<Self, Unreadable> {
        Self::of(fields).map(|rules| Self { remarks: remark::in_values(fields), ..rules })
    }

    /// Reads the rules from the fields of a record, and claims those that it uses.
    pub fn of(fields: &[Node]) -> Result<Self, Unreadable> {
        let mut rules = Self::default();
        rules.add_fields(fields)?;
        let lacks_boxes = |field: &&Node| field.is_named(&["boxes"]) && matches!(field.value, Value::Flag(false));
        match fields.iter().find(lacks_boxes) {
            Some(_) if !rules.variants().contains(&Variant::Jigsaw) => Err(Unreadable::Rule("boxes: false".into())),
            _ => Ok(rules),
        }
    }

    fn variants(&self) -> &[Variant] {
        self.mix.as_ref().map_or(&[], |mix| &mix.variants)
    }

    /// The first variant that is named.
    pub fn variant(&self) -> Option<Variant> {
        self.variants().first().copied()
    }

    pub fn has_shape(&self) -> bool {
        let has_shape = |mix: &Mix| mix.regions.is_some() || !mix.cages.is_empty() || !mix.constraints.is_empty();
        self.mix.as_deref().is_some_and(has_shape)
    }

    /// Takes the rules of the surrounding record, unless these have a shape or a variant that it lacks.
    pub fn inherit(&mut self, outer: &Self) {
        let is_within = self.variants().iter().all(|variant| outer.variants().contains(variant));
        if is_within && !self.has_shape() {
            self.mix.clone_from(&outer.mix);
        }
        self.about = self.about.take().or_else(|| outer.about.clone());
        self.remarks.add(&outer.remarks);
    }

    /// Whether they add nothing to a grid.
    pub fn is_empty(&self) -> bool {
        self.mix.is_none() && self.remarks.is_empty()
    }

    /// The first remark that does not merely describe a rule of this puzzle.
    pub fn unexcused(&self, setup: &Setup, only_firm: bool) -> Option<Unreadable> {
        self.remarks.unexcused(only_firm, |id| {
            id == remark::HAS_EMPTY_CELLS && setup.givens().filled() != setup.layout().cells()
                || self.variants().iter().chain([&setup.variant()]).any(|variant| variant.id() == id)
                || setup.layout().constraints().iter().any(|constraint| constraint.kind.id == id)
        })
    }

    pub fn setup(&self, givens: Grid, asked: Variant) -> Result<Setup, Unreadable> {
        Ok(match &self.mix {
            None if asked != Variant::Custom => Setup::new(asked, givens, None)?,
            mix => mix.as_deref().cloned().unwrap_or_default().setup(givens)?,
        })
    }

    fn mix(&mut self) -> &mut Mix {
        Rc::make_mut(self.mix.get_or_insert_default())
    }

    /// Adds a variant. Classic is dropped beside any other, because every variant includes its rules.
    pub fn add_variant(&mut self, variant: Variant) {
        let variants = &mut self.mix().variants;
        if !variants.contains(&variant) && (variant != Variant::Classic || variants.is_empty()) {
            variants.retain(|&known| known != Variant::Classic);
            variants.push(variant);
        }
    }

    pub fn add_regions(&mut self, regions: Vec<u8>) {
        self.add_variant(Variant::Jigsaw);
        self.mix().regions = Some(regions);
    }

    /// Leaves out regions that are only the usual boxes, unless the puzzle is named a jigsaw.
    pub fn add_regions_unless_usual(&mut self, regions: Vec<u8>) {
        let plain = cells::size_for(regions.len()).and_then(|size| Variant::DEFAULT.layout(size));
        if plain.is_none_or(|plain| plain.box_numbers() != regions) || self.variants().contains(&Variant::Jigsaw) {
            self.add_regions(regions);
        }
    }

    pub fn add_cages(&mut self, cages: Vec<(Vec<Cell>, u16)>) {
        self.add_variant(Variant::Killer);
        self.mix().cages = cages;
    }

    pub fn add_constraints(&mut self, constraints: impl IntoIterator<Item = Constraint>) {
        self.mix().constraints.extend(constraints);
    }

    fn add_fields(&mut self, fields: &[Node]) -> Result<(), Unreadable> {
        let is_ipuz = fields.iter().any(|field| field.is_named(&["kind"]) && field.mentions("ipuz.org"));
        let text = |key| fields.iter().find(|field| field.is_named(&[key]))?.text();
        let has_own_constraints =
            Variant::ALL.iter().any(|it| it.has_own_constraints() && text("variant") == Some(it.id()));
        if is_ipuz {
            self.about = Some(About::new(text("title"), text("author")).into());
        }
        let rows =
            fields.iter().filter(|field| matches!(field.role(), Role::Puzzle | Role::Grid)).filter_map(Node::items);
        let grids = rows.filter(|rows| rows.iter().all(|row| row.items().is_some()));
        let size = grids.map(<[Node]>::len).find(|&rows| cells::is_size(rows));
        let solution = fields.iter().find(|field| field.role() == Role::Solution);
        let numbering = shapes::Numbering { is_ipuz, size: size.unwrap_or(Variant::DEFAULT_SIZE.into()) };
        for field in fields.iter().filter(|field| field.is_truthy()) {
            match (field.role(), &field.value) {
                (Role::Settings, Value::Record(fields)) => self.add_fields(fields)?,
                (Role::Variant, _) => self.add_names(field, true)?,
                // In Ninefold's own puzzles, the sentences only repeat the constraints.
                (Role::Kind, Value::List(_)) if field.is_named(&["rules"]) && has_own_constraints => field.claim(),
                (Role::Kind, _) => self.add_names(field, is_ipuz)?,
                (Role::Named(variant), _) if field.is_true() => self.add_name(field, Some(variant)),
                (Role::Regions, _) => shapes::add_regions(self, field, numbering)?,
                (Role::Cages, _) => shapes::add_cages(self, field, numbering, solution)?,
                (Role::Leaps, _) => self.add_constraints(constraints::leaps(field)?),
                // Flags such as ipuz's `boxes` only state the classic rules.
                (Role::Other, _) if field.is_flag() && variant_named(field.key()) == Some(Variant::Classic) => {
                    field.claim()
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Adds the rules that a field names. An unknown name is an error only if `is_strict`, because a field such as
    /// `type` may be about something else.
    fn add_names(&mut self, field: &Node, is_strict: bool) -> Result<(), Unreadable> {
        if let Some(constraint) = constraints::read(field).filter(|_| is_strict) {
            field.claim_where(&|field| field.is_named(&["type", "cells", "head", "value", "values", "row", "column"]));
            return constraint.map(|constraint| self.add_constraints([constraint]));
        }
        match &field.value {
            Value::Text(text) => {
                // The kinds of ipuz are addresses, such as `http://ipuz.org/sudoku/hypersudoku#1`.
                let name = text.rsplit('/').next().filter(|_| text.contains("://")).unwrap_or(text);
                let name = name.split('#').next().unwrap_or(name);
                let is_named = |variant: &Variant| is_strict && variant.id() == name;
                match variant_named(&key(name)).or_else(|| Variant::ALL.iter().copied().find(is_named)) {
                    Some(variant) => {
                        self.add_name(field, Some(variant).filter(|&it| is_strict || it != Variant::Classic))
                    }
                    None if key(name) == "regions" && self.has_shape() => field.claim(),
                    None if is_strict => return Err(Unreadable::Rule(name.into())),
                    None => {}
                }
                Ok(())
            }
            Value::List(names) => names.iter().try_for_each(|name| self.add_names(name, is_strict)),
            Value::Record(fields) => {
                self.add_fields(fields)?;
                field.field(&["type", "name", "id"]).map_or(Ok(()), |name| self.add_names(name, is_strict))
            }
            _ => Ok(()),
        }
    }

    fn add_name(&mut self, field: &Node, variant: Option<Variant>) {
        variant.into_iter().for_each(|variant| self.add_variant(variant));
        field.claim();
    }
}
