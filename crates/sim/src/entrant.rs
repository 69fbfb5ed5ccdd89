//! Who is in a seat.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Skill, printable};

/// The characters of a name that are kept.
const NAME_LENGTH: usize = 24;

/// A person or a bot in a player's seat. The rules never hear of it: they know only seats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    #[serde(deserialize_with = "read_name")]
    name: Option<String>,
    bot: Option<Skill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<u8>,
}

impl Entrant {
    /// A person who has given no name.
    pub const PERSON: Self = Self { name: None, bot: None, color: None };

    /// How many colours there are to choose from.
    pub const COLORS: u8 = 16;

    /// A bot.
    pub fn bot(skill: Skill) -> Self {
        Self { bot: Some(skill), ..Self::PERSON }
    }

    /// This entrant under a name, which is made short and safe to show. A blank one is none.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: tidy(name), ..self }
    }

    /// This entrant in one of the [`COLORS`](Self::COLORS), in place of its seat's usual one.
    #[must_use]
    pub fn in_color(self, color: u8) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Its colour, if it has chosen one. It is below [`COLORS`](Self::COLORS).
    pub fn color(&self) -> Option<u8> {
        self.color.map(|color| color % Self::COLORS)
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
