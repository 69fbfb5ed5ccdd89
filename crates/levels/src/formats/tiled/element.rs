//! An XML tag or a JSON object. Tiled's two formats give their attributes the same names.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::LevelError;
use crate::error::offset_in;
use crate::formats::json;
use crate::formats::xml::Tag;

const FORMAT: &str = "JSON";

pub(super) enum Element<'a> {
    Xml(Tag<'a>),
    Json { text: &'a str, offset: usize, members: BTreeMap<String, &'a RawValue> },
}

/// Whether a file of Tiled's is in JSON, and not in XML.
pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

impl<'a> Element<'a> {
    /// The JSON object in `part`, which is a slice of `text`.
    pub(super) fn parse(text: &'a str, part: &'a str) -> Result<Self, LevelError> {
        let members = json::parse(FORMAT, text, part)?;
        Ok(Self::Json { text, offset: offset_in(text, part), members })
    }

    /// Where it starts in the text.
    pub(super) fn offset(&self) -> usize {
        match self {
            Self::Xml(tag) => tag.offset,
            Self::Json { offset, .. } => *offset,
        }
    }

    /// The value of an attribute as it would be written in XML, or nothing at all if there is none.
    pub(super) fn get(&self, name: &str) -> Cow<'_, str> {
        if let Self::Xml(tag) = self {
            return tag.get(name);
        }
        match self.member(name).unwrap_or("null") {
            "null" => "".into(),
            "true" => "1".into(),
            value => serde_json::from_str(value).map_or(value.into(), Cow::Owned),
        }
    }

    /// A member of a JSON object, as it is written.
    pub(super) fn member(&self, name: &str) -> Option<&'a str> {
        let Self::Json { members, .. } = self else { return None };
        members.get(name).map(|value| value.get())
    }

    /// The objects in a JSON member's list, each parsed only when its turn comes.
    pub(super) fn list(
        &self,
        name: &str,
    ) -> Result<impl Iterator<Item = Result<Self, LevelError>> + use<'a>, LevelError> {
        let (text, items): (_, Vec<&RawValue>) = match (self, self.member(name)) {
            (Self::Json { text, .. }, Some(list)) => (*text, json::parse(FORMAT, text, list)?),
            _ => ("", Vec::new()),
        };
        Ok(items.into_iter().map(move |item| Self::parse(text, item.get())))
    }
}
