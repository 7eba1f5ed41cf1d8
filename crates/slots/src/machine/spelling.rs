//! The kinds of value in a machine file, as people may spell them.

use std::fmt;
use std::marker::PhantomData;

use oddsroom_input::plain;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A user's word, trimmed and safe to print. A symbol that is a number needs no quotes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Name(pub(crate) String);

/// A whole number that is not negative, however it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Whole(pub(crate) u64);

/// A number that is not negative, meaning exactly the digits that it prints with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decimal(pub(crate) f64);

/// A value that may be written as a plain one, a list, or a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Shape<P, L, T> {
    Plain(P),
    List(L),
    Table(T),
}

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        Self(plain(text.trim()).into_owned())
    }
}

impl Decimal {
    /// The number as a fraction in its lowest terms, unless it has over nine decimals.
    pub(crate) fn ratio(self) -> Option<(u64, u64)> {
        let text = self.0.to_string();
        let decimals = text.split_once('.').map_or(0, |(_, decimals)| decimals.len() as u32);
        let whole = 10u64.checked_pow(decimals).filter(|_| decimals <= 9)?;
        let part: u64 = text.replace('.', "").parse().ok()?;
        let common = num_integer::gcd(part, whole);
        Some((part / common, whole / common))
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() {
            0.0 => serializer.serialize_u64(self.0 as u64),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

impl<'de, P, L, T> Deserialize<'de> for Shape<P, L, T>
where
    P: Deserialize<'de>,
    L: Deserialize<'de>,
    T: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Expect<P, L, T>(PhantomData<(P, L, T)>);
        macro_rules! plain {
            ($($visit:ident: $kind:ty),*) => {$(
                fn $visit<E: de::Error>(self, value: $kind) -> Result<Self::Value, E> {
                    P::deserialize(value.into_deserializer()).map(Shape::Plain)
                }
            )*};
        }
        impl<'de, P, L, T> Visitor<'de> for Expect<P, L, T>
        where
            P: Deserialize<'de>,
            L: Deserialize<'de>,
            T: Deserialize<'de>,
        {
            type Value = Shape<P, L, T>;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a value, a list or a table")
            }
            plain!(visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64, visit_str: &str);
            fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Self::Value, A::Error> {
                L::deserialize(SeqAccessDeserializer::new(seq)).map(Shape::List)
            }
            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map)).map(Shape::Table)
            }
        }
        deserializer.deserialize_any(Expect(PhantomData))
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Expect;
        impl Visitor<'_> for Expect {
            type Value = Name;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a name in quotes")
            }
            fn visit_str<E>(self, text: &str) -> Result<Name, E> {
                Ok(Name::new(text))
            }
            fn visit_i64<E>(self, number: i64) -> Result<Name, E> {
                Ok(Name(number.to_string()))
            }
        }
        deserializer.deserialize_any(Expect)
    }
}

/// Takes a number that is not negative, and is whole if it must be.
struct Number {
    is_whole: bool,
}

impl Visitor<'_> for Number {
    type Value = f64;
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.is_whole { "a whole number, 0 or more" } else { "a number, 0 or more" })
    }
    fn visit_u64<E>(self, number: u64) -> Result<f64, E> {
        Ok(number as f64)
    }
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<f64, E> {
        let refuse = || E::invalid_value(Unexpected::Signed(number), &self);
        (number >= 0).then_some(number as f64).ok_or_else(refuse)
    }
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<f64, E> {
        let fits = number >= 0.0 && number.is_finite() && (!self.is_whole || number.fract() == 0.0);
        fits.then_some(number.abs())
            .ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Number { is_whole: true }).map(|number| Self(number as u64))
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Number { is_whole: false }).map(Self)
    }
}
