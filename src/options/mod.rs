//! Typed options. A table gives each its key, type, default and words, and links, flags, panels
//! and tests all read it.

mod choice;
mod value;

pub use choice::Choice;
pub(crate) use choice::choices;
pub use value::{Form, Value, Whole, read_decimal};

use crate::error::Result;

/// A struct of options, as [`options!`] declares it.
pub trait OptionTable: Default {
    /// Names one option. Its id is the key in links and flags.
    type Key: Choice;
    /// One option with a value of its type.
    type Change: PartialEq;

    /// Reads an option's value. A refusal calls the option `name`.
    fn read_as(key: Self::Key, name: &str, text: &str) -> Result<Self::Change>;

    fn read(key: Self::Key, text: &str) -> Result<Self::Change> {
        Self::read_as(key, key.id(), text)
    }

    fn apply(&mut self, change: Self::Change);

    /// The change that gives another table this one's value.
    fn get(&self, key: Self::Key) -> Self::Change;

    fn write(&self, key: Self::Key) -> String;

    fn form(key: Self::Key) -> Form;

    /// The row's doc comment, which is the help of its flag.
    fn help(key: Self::Key) -> &'static str;

    fn set(&mut self, key: Self::Key, text: &str) -> Result<()> {
        self.apply(Self::read(key, text)?);
        Ok(())
    }

    fn is_default(&self, key: Self::Key) -> bool {
        self.get(key) == Self::default().get(key)
    }

    /// The options that `is_included` accepts, as a link writes them.
    fn pairs_where(&self, is_included: impl Fn(Self::Key) -> bool) -> Vec<(&'static str, String)> {
        let keys = Self::Key::ALL.iter().filter(|&&key| is_included(key));
        keys.map(|&key| (key.id(), self.write(key))).collect()
    }
}

/// Declares an [`OptionTable`] with its two enums, from rows of
/// `Variant(key, label) field: Type = default`.
macro_rules! options {
    (
        $(#[$meta:meta])*
        struct $name:ident with $key:ident, $change:ident {
            $(
                $(#[doc = $help:literal])+
                $variant:ident($id:literal, $label:literal) $field:ident: $type:ty = $default:expr,
            )+
        }
    ) => {
        #[derive(Debug, Clone, PartialEq)]
        $(#[$meta])*
        pub struct $name {
            $($(#[doc = $help])+ pub $field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        $crate::options::choices! {
            enum $key as "option" { $($variant = ($id, $label),)+ }
        }

        #[derive(Debug, Clone, PartialEq)]
        pub enum $change {
            $($variant($type),)+
        }

        impl $crate::options::OptionTable for $name {
            type Key = $key;
            type Change = $change;

            fn read_as(key: $key, name: &str, text: &str) -> $crate::error::Result<$change> {
                use $crate::options::Value;
                match key { $($key::$variant => Value::read(name, text).map($change::$variant),)+ }
            }

            fn apply(&mut self, change: $change) {
                match change { $($change::$variant(value) => self.$field = value,)+ }
            }

            fn get(&self, key: $key) -> $change {
                match key { $($key::$variant => $change::$variant(Clone::clone(&self.$field)),)+ }
            }

            fn write(&self, key: $key) -> String {
                match key { $($key::$variant => $crate::options::Value::write(&self.$field),)+ }
            }

            fn form(key: $key) -> $crate::options::Form {
                match key { $($key::$variant => <$type as $crate::options::Value>::form(),)+ }
            }

            fn help(key: $key) -> &'static str {
                match key { $($key::$variant => concat!($($help),+).trim(),)+ }
            }
        }
    };
}
pub(crate) use options;
