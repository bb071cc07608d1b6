//! The types that an option can have.

use super::Choice;
use crate::error::{Result, error, quoted};

pub trait Value: Sized {
    /// Reads the value of the option `key`, as a link or a flag writes it.
    fn read(key: &str, text: &str) -> Result<Self>;

    #[cfg(any(feature = "cli", feature = "app"))]
    fn write(&self) -> String;

    #[cfg(any(feature = "cli", feature = "app"))]
    fn form() -> Form;
}

/// How a value is asked for, in a panel or by a flag.
#[cfg(any(feature = "cli", feature = "app"))]
pub enum Form {
    Switch,
    /// Each value's id and label.
    Menu(Vec<(&'static str, &'static str)>),
    /// With a pattern for the text, such as `X,Y`.
    Text(&'static str),
}

#[cfg(any(feature = "cli", feature = "app"))]
impl Form {
    #[cfg(any(feature = "cli", feature = "app"))]
    pub const NUMBER: &str = "NUMBER";
}

impl Value for bool {
    fn read(key: &str, text: &str) -> Result<Self> {
        match text {
            "1" => Ok(true),
            "0" => Ok(false),
            _ => Err(error!("{key} {} must be 1 or 0", quoted(text))),
        }
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn write(&self) -> String {
        u8::from(*self).to_string()
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn form() -> Form {
        Form::Switch
    }
}

impl Value for String {
    fn read(_: &str, text: &str) -> Result<Self> {
        Ok(text.to_owned())
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn write(&self) -> String {
        self.clone()
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn form() -> Form {
        Form::Text("TEXT")
    }
}

impl<C: Choice> Value for C {
    fn read(_: &str, text: &str) -> Result<Self> {
        Self::parse(text)
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn write(&self) -> String {
        self.id().to_owned()
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn form() -> Form {
        Form::Menu(Self::ALL.iter().map(|value| (value.id(), value.label())).collect())
    }
}

impl<T: Value> Value for Option<T> {
    fn read(key: &str, text: &str) -> Result<Self> {
        T::read(key, text).map(Some)
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn form() -> Form {
        T::form()
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whole<const LEAST: u8, const MOST: u8>(pub u8);

impl<const LEAST: u8, const MOST: u8> Value for Whole<LEAST, MOST> {
    fn read(key: &str, text: &str) -> Result<Self> {
        let number = text.trim().parse().ok().filter(|number| (LEAST..=MOST).contains(number));
        number.map(Self).ok_or_else(|| {
            error!("{key} {} must be a whole number from {LEAST} to {MOST}", quoted(text))
        })
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn write(&self) -> String {
        self.0.to_string()
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn form() -> Form {
        Form::Text(Form::NUMBER)
    }
}

/// A number with a decimal point or a decimal comma. Before exactly three digits a comma may part
/// thousands instead, so that is not guessed at.
pub fn read_decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let is_unclear =
        text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|_| !is_unclear)
}
