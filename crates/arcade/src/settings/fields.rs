//! Each setting's place in the file, its comment, and how its value is spelled.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::{Choice, DEAD_ZONE, HUD_SIZE, MOUSE_SPEED, Percent, RUMBLE, Settings, VOLUME};
use crate::input::{BINDINGS_PER_CONTROL, Layout, Source};
use crate::records::Initials;

/// One line of the file, tied to the setting that it holds.
pub(super) struct Field<'a> {
    pub(super) table: &'static str,
    pub(super) key: &'a str,
    pub(super) comment: &'static str,
    pub(super) value: Box<dyn Spelled + 'a>,
}

/// Every field of `settings`, in the order of a new file.
pub(super) fn fields(settings: &mut Settings) -> Vec<Field<'_>> {
    let Settings {
        master_volume,
        music_volume,
        effects_volume,
        full_screen,
        vsync,
        quality,
        less_shake_and_flashing: calm,
        hud_size,
        speed_unit,
        language,
        initials,
        dead_zone,
        rumble,
        mouse_speed,
        bindings,
        aids,
    } = settings;
    let mut fields = vec![
        field("sound", "master", "All sound, in percent", (master_volume, VOLUME)),
        field("sound", "music", "Tunes, in percent", (music_volume, VOLUME)),
        field("sound", "effects", "Engines and effects, in percent", (effects_volume, VOLUME)),
        field("picture", "full-screen", "Fill the screen", full_screen),
        field("picture", "vsync", "Wait for the screen, so that frames don't tear", vsync),
        field("picture", "quality", "How much work goes into the picture", Word(quality)),
        field("picture", "less-shake-and-flashing", "Calm the camera and the effects", calm),
        field("picture", "hud-size", "Scores and gauges, in percent", (hud_size, HUD_SIZE)),
        field("player", "language", "The system's, English or Japanese", Word(language)),
        field("player", "speed-unit", "The speedometer", Word(speed_unit)),
        field("player", "initials", "Offered for the next record", initials),
        field("controls", "dead-zone", "Stick travel ignored, in percent", (dead_zone, DEAD_ZONE)),
        field("controls", "rumble", "Strength, in percent", (rumble, RUMBLE)),
        field("controls", "mouse-speed", "Aiming, in percent", (mouse_speed, MOUSE_SPEED)),
    ];
    fields.extend(aids.iter_mut().map(|(name, on)| field("aids", name, "", on)));
    fields.extend(bindings.iter_mut().map(|(layout, control, sources)| {
        field(layout_table(layout), control.name(), "", (sources, layout))
    }));
    fields
}

fn field<'a>(
    table: &'static str,
    key: &'a str,
    comment: &'static str,
    value: impl Spelled + 'a,
) -> Field<'a> {
    Field { table, key, comment, value: Box::new(value) }
}

fn layout_table(layout: Layout) -> &'static str {
    match layout {
        Layout::Alone => "keys",
        Layout::Left => "keys-left-player",
        Layout::Right => "keys-right-player",
        Layout::Pad => "pad",
    }
}

/// The comment above a table whose fields have none of their own.
pub(super) fn table_comment(table: &str) -> Option<&'static str> {
    Some(match table {
        "aids" => "Help with driving and aiming: true or false.",
        "keys" => "Up to two keys each, named for their place on a US keyboard.",
        "keys-left-player" => "Two players on one keyboard.",
        "pad" => "Outside the race, accelerate also fires and brake is also special.",
        _ => return None,
    })
}

/// A setting as a TOML value.
pub(super) trait Spelled {
    fn write(&self) -> Value;
    /// Takes the value, if it is one that this setting can have.
    fn read(&mut self, value: &Value) -> Option<()>;
    /// The values that it can have, in signs that need no translation.
    fn allowed(&self) -> String;
}

impl Spelled for &mut bool {
    fn write(&self) -> Value {
        (**self).into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        value.as_bool().map(|on| **self = on)
    }

    fn allowed(&self) -> String {
        "true, false".into()
    }
}

impl Spelled for (&mut Percent, RangeInclusive<u8>) {
    fn write(&self) -> Value {
        i64::from(self.0.0).into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let percent = u8::try_from(value.as_integer()?).ok()?;
        self.1.contains(&percent).then(|| *self.0 = Percent(percent))
    }

    fn allowed(&self) -> String {
        format!("{}, {} ... {}", self.1.start(), self.1.start() + 1, self.1.end())
    }
}

struct Word<'a, T>(&'a mut T);

impl<T: Choice> Spelled for Word<'_, T> {
    fn write(&self) -> Value {
        T::WORDS.iter().find(|(choice, _)| choice == self.0).map_or("", |(_, word)| word).into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let typed = value.as_str()?.trim();
        let (choice, _) = T::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(typed))?;
        *self.0 = *choice;
        Some(())
    }

    fn allowed(&self) -> String {
        Vec::from_iter(T::WORDS.iter().map(|(_, word)| format!("{word:?}"))).join(", ")
    }
}

impl Spelled for &mut Initials {
    fn write(&self) -> Value {
        self.to_string().into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        Initials::parse(value.as_str()?).map(|initials| **self = initials)
    }

    fn allowed(&self) -> String {
        r#""AAA" ... "ZZZ", "007""#.into()
    }
}

impl Spelled for (&mut Vec<Source>, Layout) {
    fn write(&self) -> Value {
        self.0.iter().map(|source| source.stored_name()).collect()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let names = value.as_array().map_or_else(|| vec![value], |list| list.iter().collect());
        let source = |name: &Value| self.1.source_named(name.as_str()?);
        let sources: Vec<_> = names.into_iter().map(source).collect::<Option<_>>()?;
        (sources.len() <= BINDINGS_PER_CONTROL).then(|| *self.0 = sources)
    }

    fn allowed(&self) -> String {
        match self.1 {
            Layout::Pad => r#"[], ["South"], ["RightTrigger", "LeftStickUp"] ..."#.into(),
            _ => r#"[], ["Space"], ["ArrowUp", "KeyW"] ..."#.into(),
        }
    }
}
