//! The types that an option can have.

use super::Choice;
use crate::error::{Error, ErrorKind, Result, error, quoted};

pub trait Value: Sized {
    /// Reads the value of the option `key`, as a link or a flag writes it.
    fn read(key: &str, text: &str) -> Result<Self>;

    fn write(&self) -> String;

    fn form() -> Form;
}

/// How a value is asked for, in a panel or by a flag.
pub enum Form {
    Switch,
    /// A menu, with each value's id and label.
    Menu(Vec<(&'static str, &'static str)>),
    /// A text field, with a pattern for the text, such as `X,Y`.
    Text(&'static str),
}

impl Form {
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

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }

    fn form() -> Form {
        Form::Switch
    }
}

impl Value for String {
    fn read(_: &str, text: &str) -> Result<Self> {
        Ok(text.to_owned())
    }

    fn write(&self) -> String {
        self.clone()
    }

    fn form() -> Form {
        Form::Text("TEXT")
    }
}

impl<C: Choice> Value for C {
    fn read(_: &str, text: &str) -> Result<Self> {
        Self::parse(text)
    }

    fn write(&self) -> String {
        self.id().to_owned()
    }

    fn form() -> Form {
        Form::Menu(Self::ALL.iter().map(|value| (value.id(), value.label())).collect())
    }
}

impl<T: Value> Value for Option<T> {
    fn read(key: &str, text: &str) -> Result<Self> {
        T::read(key, text).map(Some)
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn form() -> Form {
        T::form()
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whole<const LEAST: u8, const MOST: u8>(pub u8);

impl<const LEAST: u8, const MOST: u8> Whole<LEAST, MOST> {
    fn new(number: u8) -> Option<Self> {
        (LEAST..=MOST).contains(&number).then_some(Self(number))
    }

    fn refusal(key: &str, text: &str) -> Error {
        error!("{key} {} must be a whole number from {LEAST} to {MOST}", quoted(text))
    }

    /// The value that a program gives for the setting `key`, unless it is out of range.
    pub fn checked(key: &str, number: u8) -> Result<Self> {
        Self::new(number)
            .ok_or_else(|| Self::refusal(key, &number.to_string()).with_kind(ErrorKind::Setting))
    }
}

impl<const LEAST: u8, const MOST: u8> Value for Whole<LEAST, MOST> {
    fn read(key: &str, text: &str) -> Result<Self> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| Self::refusal(key, text))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }

    fn form() -> Form {
        Form::Text(Form::NUMBER)
    }
}

/// A number with a decimal point or a decimal comma. Before exactly three digits a comma may
/// separate thousands instead, so such text is refused.
pub fn read_decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let is_unclear =
        text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|_| !is_unclear)
}
