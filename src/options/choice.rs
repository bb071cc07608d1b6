//! Settings whose value is one of a few names. Menus, links and the command read the same lists.

use crate::error::{Result, error, quoted};

pub trait Choice: Copy + PartialEq + 'static {
    /// The setting's name in links and flags.
    const KEY: &'static str;
    /// Every value, in menu order.
    const ALL: &'static [Self];

    /// The value's name in links and flags.
    fn id(self) -> &'static str;
    /// The value's name on screen.
    fn label(self) -> &'static str;

    fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.id() == id)
    }

    fn parse(text: &str) -> Result<Self> {
        Self::find(text).ok_or_else(|| {
            let ids: Vec<_> = Self::ALL.iter().map(|value| value.id()).collect();
            error!("{} {} is not one of: {}", Self::KEY, quoted(text), ids.join(", "))
        })
    }
}

/// Declares an enum that is a [`Choice`], from rows of `Variant = (id, label)`.
macro_rules! choices {
    (
        $(#[$meta:meta])*
        enum $name:ident as $key:literal {
            $($(#[$row_meta:meta])* $variant:ident = ($id:literal, $label:literal),)+
        }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$row_meta])* $variant,)+
        }

        impl $crate::options::Choice for $name {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            fn label(self) -> &'static str {
                match self { $(Self::$variant => $label,)+ }
            }
        }
    };
}
pub(crate) use choices;
