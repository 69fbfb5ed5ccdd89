//! The kinds of value that settings have.

use std::collections::BTreeMap;

use norimono_cabinet::{Aid, Phrase};
use norimono_net::Text;
use norimono_sim::Options;
use norimono_store::settings::{TomlValue, Value};

use crate::input::{BINDINGS_PER_CONTROL, Layout, Source};

/// A whole number from `LEAST` to `MOST`, which a menu moves by `STEP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranged<const LEAST: u16, const MOST: u16, const STEP: u16>(pub u16);

impl<const LEAST: u16, const MOST: u16, const STEP: u16> Ranged<LEAST, MOST, STEP> {
    /// The value in the range that is nearest to a number.
    pub(crate) fn nearest(number: f32) -> Self {
        Self((number.round() as u16).clamp(LEAST, MOST))
    }

    /// A percentage as a factor, where 100 is 1.
    pub(crate) fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16, const STEP: u16> TomlValue
    for &mut Ranged<LEAST, MOST, STEP>
{
    fn write(&self) -> Value {
        i64::from(self.0).into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let number = u16::try_from(value.as_integer()?).ok()?;
        (LEAST..=MOST).contains(&number).then(|| self.0 = number)
    }

    fn allowed(&self) -> String {
        format!("{LEAST}, {} ... {MOST}", LEAST + 1)
    }
}

/// A line of text of at most `MOST` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words<const MOST: usize>(pub Text<MOST>);

impl<const MOST: usize> TomlValue for &mut Words<MOST> {
    fn write(&self) -> Value {
        (*self.0).into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let typed = value.as_str()?;
        // One that is too long is reported, rather than cut.

        let fits = Text::<256>::new(typed).chars().count() <= MOST;
        fits.then(|| self.0 = Text::new(typed))
    }

    fn allowed(&self) -> String {
        format!(r#""", "Abc" ... (≤ {MOST})"#)
    }
}

/// When an aid is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    /// Never.
    #[default]
    Off,
    /// While the difficulty is easy.
    OnEasy,
    /// Always.
    On,
}

impl Help {
    /// What a new player has.
    pub(crate) fn at_first(aid: &Aid) -> Self {
        match aid {
            Aid { is_default: true, .. } => Self::On,
            Aid { is_for_easy: true, .. } => Self::OnEasy,
            _ => Self::Off,
        }
    }
}

impl TomlValue for &mut Help {
    fn write(&self) -> Value {
        if **self == Help::OnEasy { "easy".into() } else { (**self == Help::On).into() }
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        **self = match value.as_bool() {
            Some(true) => Help::On,
            Some(false) => Help::Off,
            None => value.as_str()?.trim().eq_ignore_ascii_case("easy").then_some(Help::OnEasy)?,
        };
        Some(())
    }

    fn allowed(&self) -> String {
        r#"true, false, "easy""#.into()
    }
}

/// A setting that a menu offers as a few alternatives.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// Each value and its name.
    const NAMES: &'static [(Self, Phrase)];
}

/// A game's setup and camera as they were chosen last, under the names of its flags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameChoices(BTreeMap<String, String>);

impl GameChoices {
    pub(crate) fn get(&self, flag: &str) -> Option<String> {
        self.0.get(flag).cloned()
    }

    /// The camera's place in the game's list.
    pub(crate) fn view(&self) -> usize {
        self.0.get("view").and_then(|view| view.parse().ok()).unwrap_or(0)
    }

    pub(crate) fn set_view(&mut self, view: usize) {
        if view != self.view() {
            self.0.insert("view".into(), view.to_string());
        }
    }

    /// Takes all of a setup but its seed.
    pub(crate) fn set_options(&mut self, options: &Options) {
        self.0.retain(|flag, _| flag == "view");
        self.0.extend(options.extras.clone());
        self.0.extend([
            ("mode".into(), options.mode.clone()),
            ("level".into(), options.level.clone()),
            ("difficulty".into(), options.difficulty.to_string()),
            ("players".into(), options.players.to_string()),
        ]);
    }
}

impl TomlValue for &mut GameChoices {
    fn write(&self) -> Value {
        self.0.iter().map(|(flag, value)| (flag.as_str(), value.as_str())).collect()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let choice = |(flag, value): (&str, &Value)| {
            let number = || value.as_integer().map(|number| number.to_string());
            Some((flag.into(), value.as_str().map(String::from).or_else(number)?))
        };
        self.0 = value.as_inline_table()?.iter().map(choice).collect::<Option<_>>()?;
        Some(())
    }

    fn allowed(&self) -> String {
        r#"{}, { mode = "classic", difficulty = "hard" } ..."#.into()
    }
}

/// What one control is bound to.
pub(super) struct BindingList<'a> {
    pub sources: &'a mut Vec<Source>,
    pub layout: Layout,
}

impl TomlValue for BindingList<'_> {
    fn write(&self) -> Value {
        self.sources.iter().map(|source| source.stored_name()).collect()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let names = value.as_array().map_or_else(|| vec![value], |list| list.iter().collect());
        let source = |name: &Value| self.layout.source_named(name.as_str()?);
        let sources: Vec<_> = names.into_iter().map(source).collect::<Option<_>>()?;
        (sources.len() <= BINDINGS_PER_CONTROL).then(|| *self.sources = sources)
    }

    fn allowed(&self) -> String {
        match self.layout {
            Layout::Pad => r#"[], ["South"], ["RightTrigger", "LeftStickUp"] ..."#.into(),
            _ => r#"[], ["Space"], ["ArrowUp", "KeyW"] ..."#.into(),
        }
    }
}
