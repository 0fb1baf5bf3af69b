//! The languages, and how a message is looked up and formatted.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

macro_rules! locales {
    ($($tag:literal),*) => {
        &[$((
            $tag,
            concat!(
                include_str!(concat!("../locales/", $tag, "/main.ftl")),
                cfg_select! {
                    // The SDK makes no books.
                    target_family = "wasm" => "",
                    _ => include_str!(concat!("../locales/", $tag, "/books.ftl")),
                },
                include_str!(concat!("../locales/", $tag, "/constraints.ftl")),
                include_str!(concat!("../locales/", $tag, "/steps.ftl")),
                include_str!(concat!("../locales/", $tag, "/techniques.ftl")),
            ),
        )),*]
    };
}

/// Each language's tag and messages. The first is the fallback.
const LOCALES: &[(&str, &str)] = locales!("en", "es", "de");

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| LOCALES.iter().map(|&(tag, messages)| bundle(tag, messages)).collect());

/// A language in which all texts are available.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// English, the language to use when no other is asked for.
    pub const ENGLISH: Self = Self(0);

    /// How many languages there are.
    pub const COUNT: usize = LOCALES.len();

    /// Its place among [`all`](Self::all).
    pub fn index(self) -> usize {
        self.0
    }

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The language's tag, such as `en`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].0
    }

    /// Formats one attribute of the Fluent message `id` with the named arguments. The attribute must exist.
    pub fn phrase<const COUNT: usize>(self, id: &str, attribute: &str, arguments: [(&str, String); COUNT]) -> String {
        self.text(id, Some(attribute), Some(&FluentArgs::from_iter(arguments)))
    }

    /// The name of the attribute that words a rule without colours, if the message has one, and otherwise `usual`.
    pub(crate) fn in_grey(self, id: &str, usual: &'static str) -> &'static str {
        let own = BUNDLES[self.0].get_message(id).and_then(|message| message.get_attribute("in-grey"));
        own.map_or(usual, |_| "in-grey")
    }

    /// Formats a message, or with `attribute` one of its attributes.
    pub(super) fn text(self, id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs<'_>>) -> String {
        let bundle = &BUNDLES[self.0];
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{}: {id} {attribute:?}: {errors:?}", self.tag());
        // A line break in a Fluent file only keeps its lines short.
        let unwrapped =
            |text: &str| text.split("\n\n").map(|it| it.replace('\n', " ")).collect::<Vec<_>>().join("\n\n");
        text.map_or_else(
            || id.to_owned(),
            |text| if text.contains('\n') { unwrapped(&text) } else { text.into_owned() },
        )
    }
}

fn bundle(tag: &str, messages: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // No text holds users' words or another script, so isolation marks would only be noise.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(messages.to_owned()).unwrap_or_else(|(partial, _)| partial));
    bundle
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Each message and attribute with the arguments that it uses, in order of name.
    fn outline(messages: &str) -> BTreeMap<String, Vec<&str>> {
        let (mut outline, mut message, mut key) = (BTreeMap::<_, Vec<_>>::new(), "", String::new());
        for line in messages.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            let name = line.split_whitespace().next().unwrap();
            if !line.starts_with(' ') {
                (message, key) = (name, name.to_owned());
            } else if name.starts_with('.') {
                key = format!("{message}{name}");
            }
            let used = outline.entry(key.clone()).or_default();
            // Only some languages need the count, for their plurals, or the initial of the next word.
            used.extend(
                line.split_whitespace().filter(|word| word.starts_with('$') && !["$count", "$initial"].contains(word)),
            );
            used.sort_unstable();
            used.dedup();
        }
        outline
    }

    #[test]
    fn every_language_has_every_message_with_the_same_arguments() {
        let english = outline(LOCALES[0].1);
        for (tag, messages) in LOCALES {
            assert!(FluentResource::try_new((*messages).to_owned()).is_ok(), "{tag} has a syntax error");
            let translated = outline(messages);
            for key in english.keys().chain(translated.keys()) {
                assert_eq!(translated.get(key), english.get(key), "{tag}: {key}");
            }
        }
    }
}
