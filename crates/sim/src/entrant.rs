//! Who is in a seat.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Skill, printable};

/// The characters of a name that are kept.
const NAME_LENGTH: usize = 24;

/// How a player has had their vehicles painted. The default is each game's own paint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// The body's colour, in place of its seat's usual one.
    pub color: Option<u8>,
    /// The number of a livery's pattern. 0 is the vehicle's own, and so is any that is unknown.
    pub pattern: u8,
    /// The pattern's colour, in place of black or white.
    pub trim: Option<u8>,
}

/// A person or a bot in a player's seat. The rules never hear of it: they know only seats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    #[serde(deserialize_with = "read_name")]
    name: Option<String>,
    bot: Option<Skill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<u8>,
    /// It is there whenever the entrant has a [`Look`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trim: Option<u8>,
}

impl Entrant {
    /// A person who has given no name.
    pub const PERSON: Self = Self { name: None, bot: None, color: None, pattern: None, trim: None };

    /// How many colours are open to everyone.
    pub const COLORS: u8 = 16;
    /// How many there are with those that are earned, which come after them.
    pub const ALL_COLORS: u8 = 24;

    /// A bot.
    pub fn bot(skill: Skill) -> Self {
        Self { bot: Some(skill), ..Self::PERSON }
    }

    /// This entrant under a name, which is made short and safe to show. A blank one is none.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: tidy(name), ..self }
    }

    /// This entrant in one of [the colours](Self::ALL_COLORS), in place of its seat's usual one.
    #[must_use]
    pub fn in_color(self, color: u8) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Its colour, if it has chosen one. It is below [`ALL_COLORS`](Self::ALL_COLORS).
    pub fn color(&self) -> Option<u8> {
        self.color.map(|color| color % Self::ALL_COLORS)
    }

    /// This entrant in a look.
    #[must_use]
    pub fn wearing(self, look: Look) -> Self {
        let pattern = (look != Look::default()).then_some(look.pattern);
        Self { color: look.color, pattern, trim: look.trim, ..self }
    }

    /// Its look, if it has one. A colour alone is none.
    pub fn look(&self) -> Option<Look> {
        Some(Look { color: self.color(), pattern: self.pattern?, trim: self.trim })
    }

    /// Its name, if it has given one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// How well it plays, if it is a bot.
    pub fn skill(&self) -> Option<Skill> {
        self.bot
    }
}

fn tidy(name: &str) -> Option<String> {
    let name = String::from_iter(printable(name.trim()).chars().take(NAME_LENGTH));
    (!name.is_empty()).then_some(name)
}

fn read_name<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.and_then(|name| tidy(&name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_a_file_is_short_and_only_text() {
        let json = serde_json::json!({ "name": format!(" \x1b{}", "A".repeat(99)) });
        let entrant: Entrant = serde_json::from_value(json).unwrap();
        assert_eq!(entrant.name().unwrap(), format!(r"\u{{1b}}{}", "A".repeat(18)));
        assert_eq!(Entrant::PERSON.named("   ").name(), None);
    }
}
