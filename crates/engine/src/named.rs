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
