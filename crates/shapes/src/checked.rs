//! Fields of requests whose type states what they may hold, for both the check and the spec.

use std::borrow::Cow;
use std::marker::PhantomData;

use engine::Named;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::problem::{Problem, Result, label, quoted};

/// What a field may hold.
pub trait FieldRule {
    /// The field as JSON has it.
    type Raw: DeserializeOwned;
    /// The field once it has passed.
    type Value;

    /// Validates and converts the field. The error continues a sentence after the field's name: "must be from 1 to 9".
    fn check(raw: Self::Raw) -> Result<Self::Value, String>;

    /// The same rule as a JSON Schema.
    fn schema() -> Value {
        json!({"type": "string"})
    }

    /// Adds the named schemas that [`Self::schema`] refers to.
    fn referenced(_: &mut Vec<(String, RefOr<Schema>)>) {}
}

/// A value that has passed the rule `R`. Mark a field of this type with utoipa's `inline`, so the spec shows the rule.
pub struct Checked<R: FieldRule>(pub R::Value);

/// The value of an optional field.
pub fn plain<R: FieldRule>(field: Option<Checked<R>>) -> Option<R::Value> {
    field.map(|Checked(value)| value)
}

impl<R: FieldRule<Value: Clone>> Clone for Checked<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: FieldRule<Value: Copy>> Copy for Checked<R> {}

impl<R: FieldRule<Value: PartialEq>> PartialEq for Checked<R> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<'de, R: FieldRule> Deserialize<'de> for Checked<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        R::check(R::Raw::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}

impl<R: FieldRule> PartialSchema for Checked<R> {
    fn schema() -> RefOr<Schema> {
        serde_json::from_value(R::schema()).expect("a rule's schema is a JSON Schema")
    }
}

impl<R: FieldRule> ToSchema for Checked<R> {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        R::referenced(schemas);
    }
}

/// A whole number from `MIN` to `MAX`, as a `T`.
pub struct Within<T, const MIN: i64, const MAX: i64>(PhantomData<T>);

impl<T: TryFrom<i64>, const MIN: i64, const MAX: i64> FieldRule for Within<T, MIN, MAX> {
    type Raw = i64;
    type Value = T;

    fn check(number: i64) -> Result<T, String> {
        check_range(number, MIN, MAX)
    }

    fn schema() -> Value {
        let mut schema = json!({"type": "integer", "format": "int64", "minimum": MIN});
        (MAX < i64::MAX).then(|| schema["maximum"] = json!(MAX));
        schema
    }
}

fn check_range<T: TryFrom<i64>>(number: i64, lowest: i64, highest: i64) -> Result<T, String> {
    let fitting = T::try_from(number).ok().filter(|_| (lowest..=highest).contains(&number));
    fitting.ok_or_else(|| format!("must be from {lowest} to {highest}, not {number}"))
}

/// The name of one of the members of `T`, in any letter case.
pub struct NameOf<T>(PhantomData<T>);

impl<T: Named> FieldRule for NameOf<T> {
    type Raw = String;
    type Value = T;

    fn check(name: String) -> Result<T, String> {
        T::named(&name).ok_or_else(|| format!("cannot be {}. Use one of: {}", quoted(&name), T::names().join(", ")))
    }

    fn schema() -> Value {
        json!({"type": "string", "enum": T::names()})
    }
}

/// Names of members of `T`, separated by commas. The result has no repeats, and is in the order of `T::MEMBERS`.
pub struct NamesOf<T>(PhantomData<T>);

impl<T: Named + PartialEq> FieldRule for NamesOf<T> {
    type Raw = String;
    type Value = Vec<T>;

    fn check(list: String) -> Result<Vec<T>, String> {
        let asked = list.split(',').map(|name| NameOf::check(name.trim().into())).collect::<Result<Vec<T>, _>>()?;
        Ok(T::MEMBERS.iter().copied().filter(|member| asked.contains(member)).collect())
    }
}

/// Up to `MAX` objects.
pub struct ListOf<T, const MAX: usize>(PhantomData<T>);

impl<T: DeserializeOwned + ToSchema, const MAX: usize> FieldRule for ListOf<T, MAX> {
    type Raw = Vec<T>;
    type Value = Vec<T>;

    fn check(items: Vec<T>) -> Result<Vec<T>, String> {
        let count = items.len();
        (count <= MAX).then_some(items).ok_or_else(|| format!("holds at most {MAX} items, not {count}. Split it"))
    }

    fn schema() -> Value {
        json!({"type": "array", "items": {"$ref": format!("#/components/schemas/{}", T::name())}, "maxItems": MAX})
    }

    fn referenced(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        schemas.push((Cow::into_owned(T::name()), T::schema()));
        T::schemas(schemas);
    }
}

/// Checks a value that has not come through a [`Checked`] field. `field` is a JSON pointer, or the name of a parameter
/// or a header.
pub fn read_as<R: FieldRule>(field: &str, raw: impl Into<R::Raw>) -> Result<R::Value> {
    R::check(raw.into()).map_err(|complaint| complain(field, &complaint))
}

/// Checks a number whose range depends on the rest of its request.
pub fn read_within(field: &str, number: i64, range: std::ops::RangeInclusive<u8>) -> Result<u8> {
    check_range(number, (*range.start()).into(), (*range.end()).into()).map_err(|complaint| complain(field, &complaint))
}

fn complain(field: &str, complaint: &str) -> Problem {
    Problem::invalid(field, format!("{} {complaint}.", label(field)))
}
