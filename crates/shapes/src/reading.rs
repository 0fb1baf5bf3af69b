//! Reads a body or a query into a request's struct, with an error that names the field and says what would work.
//!
//! Serde's own errors are only text. So the input is first parsed into a tree, which is a deserializer with an error
//! type of its own.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_path_to_error::Segment;

use crate::problem::{Code, Problem, Result, label, shortened};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// Reads a JSON object. No bytes at all mean `{}`.
pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let json = Some(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)).filter(|json| !json.is_empty());
    let malformed = |cause| Problem::new(Code::MalformedJson, format!("The body is not valid JSON in UTF-8: {cause}."));
    read_tree(&serde_json::from_slice(json.unwrap_or(b"{}")).map_err(malformed)?, "/")
}

/// Reads the parameters of an address, without their `?`.
pub fn from_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let parameters = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| (Key(name), Node::Parameter(value)));
    read_tree(&Node::Object(parameters.collect()), "")
}

/// Deserializes `tree`. In an error's field, `separator` precedes each part: `/` for a body, and nothing for a query.
fn read_tree<T: DeserializeOwned>(tree: &Node<'_>, separator: &str) -> Result<T> {
    // Keeping track of the place takes time, so only a request that has failed is read with it.
    T::deserialize(tree).or_else(|_| serde_path_to_error::deserialize(tree)).map_err(|error| {
        let part = |segment: &Segment| match segment {
            Segment::Map { key } => shortened(key, 100).replace('~', "~0").replace('/', "~1"),
            other => other.to_string().replace(['[', ']'], ""),
        };
        let parts = error.path().iter().map(part).chain(error.inner().field.map(str::to_owned));
        let place: String = parts.map(|part| format!("{separator}{part}")).collect();
        let subject = if place.is_empty() { "The body" } else { label(&place) };
        Problem::invalid(&place, format!("{subject} {}.", error.inner()))
    })
}

/// What is wrong with a value.
#[derive(Debug, thiserror::Error)]
#[error("{complaint}")]
struct Fault {
    /// It follows the field's name in a sentence.
    complaint: String,
    /// The field of the object at fault that is missing or repeated.
    field: Option<&'static str>,
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(complaint: T) -> Self {
        Self { complaint: complaint.to_string(), field: None }
    }

    fn missing_field(field: &'static str) -> Self {
        Self { field: Some(field), ..Self::custom("is missing") }
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self { field: Some(field), ..Self::custom("may be given only once") }
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format!("is an unknown field. The fields are `{}`", known.join("`, `")))
    }
}

/// Unlike `serde_json::Value`, it keeps a field that is repeated.
enum Node<'a> {
    Scalar(serde_json::Value),
    List(Vec<Self>),
    Object(Vec<(Key<'a>, Self)>),
    /// Text from an address, which is read as whatever its field wants.
    Parameter(Cow<'a, str>),
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Node<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

macro_rules! scalars {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E>(self, value: $kind) -> Result<Self::Value, E> {
            Ok(Node::Scalar(value.into()))
        }
    )*};
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node<'de>;

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Node::Scalar(serde_json::Value::Null))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Object)
    }
}

impl Node<'_> {
    fn scalar<T: std::str::FromStr>(
        &self,
        read: fn(&serde_json::Value) -> Option<T>,
        wanted: &str,
    ) -> Result<T, Fault> {
        match self {
            Self::Scalar(value) => read(value),
            Self::Parameter(text) => text.parse().ok(),
            Self::List(_) | Self::Object(_) => None,
        }
        .ok_or_else(|| must_be(wanted))
    }
}

fn must_be(wanted: &str) -> Fault {
    de::Error::custom(format!("must be {wanted}"))
}

impl<'de> Deserializer<'de> for &Node<'_> {
    type Error = Fault;

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f32 char str string bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct map
        enum identifier
    }

    /// Reads a string, because that is the only type forwarded here that requests use.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(self.scalar(|value| value.as_str().map(str::to_owned), "a string")?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.scalar(serde_json::Value::as_bool, "true or false")?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_i64(self.scalar(serde_json::Value::as_i64, "a whole number")?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_f64(self.scalar(serde_json::Value::as_f64, "a number, such as 3.4")?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if matches!(self, Node::Scalar(serde_json::Value::Null)) {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Node::List(items) = self else { return Err(must_be("a list")) };
        visitor.visit_seq(SeqDeserializer::new(items.iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        let Node::Object(fields) = self else { return Err(must_be("an object")) };
        visitor.visit_map(MapDeserializer::new(fields.iter().map(|(Key(name), value)| (&**name, value))))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }
}

impl IntoDeserializer<'_, Fault> for &Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
