//! A setting's place in the file, and how its value is written there.

use toml_edit::Value;

use crate::Initials;

/// A struct of settings.
pub trait Fields: Clone + PartialEq + Send + 'static {
    /// Every field, in the order of a new file. There are as many whatever their values are.
    fn fields(&mut self) -> Vec<Field<'_>>;

    /// The comment above a table whose fields have none of their own.
    fn table_comment(table: &str) -> Option<&'static str>;
}

/// One line of the file, tied to the setting that it holds.
pub struct Field<'a> {
    pub(super) table: &'static str,
    pub(super) key: &'a str,
    pub(super) comment: &'static str,
    pub(super) value: Box<dyn TomlValue + 'a>,
}

impl<'a> Field<'a> {
    /// A key of a table, with the comment that a new file has above it.
    pub fn new(
        table: &'static str,
        key: &'a str,
        comment: &'static str,
        value: impl TomlValue + 'a,
    ) -> Self {
        Self { table, key, comment: comment.trim(), value: Box::new(value) }
    }
}

/// A setting as a TOML value.
pub trait TomlValue {
    /// Its value now.
    fn write(&self) -> Value;
    /// Takes the value, if it is one that this setting can have.
    fn read(&mut self, value: &Value) -> Option<()>;
    /// The values that it can have, in signs that need no translation.
    fn allowed(&self) -> String;
}

/// A setting that is one of a few words.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Each value and its word in the file.
    const WORDS: &'static [(Self, &'static str)];
}

impl TomlValue for &mut bool {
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

impl<T: Keyword> TomlValue for &mut T {
    fn write(&self) -> Value {
        T::WORDS.iter().find(|(choice, _)| choice == *self).map_or("", |(_, word)| word).into()
    }

    fn read(&mut self, value: &Value) -> Option<()> {
        let typed = value.as_str()?.trim();
        let (choice, _) = T::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(typed))?;
        **self = *choice;
        Some(())
    }

    fn allowed(&self) -> String {
        Vec::from_iter(T::WORDS.iter().map(|(_, word)| format!("{word:?}"))).join(", ")
    }
}

impl TomlValue for &mut Initials {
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
