//! Enums whose members have names in requests, answers and flags.

/// An enum whose members are called by name.
pub trait Named: Copy + 'static {
    /// All members, in the order in which they are listed to people.
    const MEMBERS: &[Self];

    /// The member's name, in lower case. It never changes.
    fn name(self) -> &'static str;

    /// The member with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::MEMBERS.iter().copied().find(|member| member.name().eq_ignore_ascii_case(name))
    }

    /// The names of all members.
    fn names() -> Vec<&'static str> {
        Self::MEMBERS.iter().map(|member| member.name()).collect()
    }
}

/// Declares an enum with its constant `ALL` and its method `id`, so that no member can be missing from either.
macro_rules! enum_with_ids {
    ($(#[$meta:meta])* pub enum $kind:ident { $($(#[$doc:meta])* $name:ident $(= $number:literal)? => $id:literal,)* }) => {
        $(#[$meta])*
        pub enum $kind { $($(#[$doc])* $name $(= $number)?,)* }

        impl $kind {
            /// All members, in the order of their declaration.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The member's name in the API and in files. It never changes.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }
        }
    };
}
pub(crate) use enum_with_ids;

/// Implements [`Named`] for enums that have a constant `ALL` and a method `id`.
#[macro_export]
macro_rules! named_by_id {
    ($($kind:ty),*) => {$(
        impl $crate::Named for $kind {
            const MEMBERS: &[Self] = Self::ALL;

            fn name(self) -> &'static str {
                self.id()
            }
        }
    )*};
}
