//! Identities. Each has its own type, so that one cannot be passed for another.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub i32);

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl From<i32> for $name {
            fn from(id: i32) -> Self {
                Self(id)
            }
        }
    )*};
}

ids! {
    /// A person, across events.
    PlayerId;
    /// A person in one event. Unique within that event only.
    EntrantId;
    EventId;
    FestivalId;
    /// A rating list as it was once published.
    EditionId;
    AccountId;
    TokenId;
}
