//! The garage's choices as lines of the settings file.

use norimono_cabinet::livery::PATTERNS;
use norimono_cabinet::{MAX_VIEWERS, colors};
use norimono_sim::{Entrant, Look};
use norimono_store::settings::{Field, TomlValue, Value};

const KEYS: [&str; MAX_VIEWERS] = ["player-1", "player-2", "player-3", "player-4"];

pub(super) fn look_fields(looks: &mut [Look; MAX_VIEWERS]) -> impl Iterator<Item = Field<'_>> {
    let comments = ["What the garage has for each player, once it is earned", "", "", ""];
    let lines = KEYS.into_iter().zip(comments).zip(looks);
    lines.map(|((key, comment), look)| Field::new("garage", key, comment, LookValue(look)))
}

struct LookValue<'a>(&'a mut Look);

impl TomlValue for LookValue<'_> {
    fn write(&self) -> Value {
        let Look { color, pattern, trim } = *self.0;
        let livery =
            PATTERNS.get(usize::from(pattern)).filter(|_| pattern > 0).map(|it| it.key.into());
        let parts = [
            ("colour", color.map(colors::key)),
            ("livery", livery),
            ("trim", trim.map(colors::key)),
        ];
        parts.into_iter().filter_map(|(key, word)| Some((key, word?))).collect()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let mut look = Look::default();
        for (key, word) in value.as_inline_table()? {
            let word = word.as_str()?.trim().to_lowercase();
            let color = || (0..Entrant::ALL_COLORS).find(|&index| colors::key(index) == word);
            match key {
                "colour" | "color" => look.color = Some(color()?),
                "trim" => look.trim = Some(color()?),
                "livery" => look.pattern = PATTERNS.iter().position(|it| it.key == word)? as u8,
                _ => return None,
            }
        }
        *self.0 = look;
        Some(())
    }

    fn allowed(&self) -> String {
        r#"{}, { colour = "blue", livery = "checks", trim = "yellow" } ..."#.into()
    }
}
