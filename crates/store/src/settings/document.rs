//! The text of `settings.toml`: reading values from it, and changing values in it.

use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, Table, TableLike};

use super::{Field, Fields};
use crate::{Notice, SETTINGS_FILE};

/// The format version that is written, and the newest that is read.
const VERSION: i64 = 1;
const HEADING: &str = "# Norimono's settings. Change them in the menu, or here before you start.\n\
                       # Your own comments are kept.\n";
/// More complaints than this about one file would only bury the first.
const MAX_COMPLAINTS: usize = 5;

/// A settings file that is sound TOML of a version that this program knows.
pub(super) struct Parsed<'a> {
    document: Document<&'a str>,
    /// Where the file is, for notices.
    place: &'a str,
}

impl<'a> Parsed<'a> {
    /// `settings` tells which keys must be tables.
    pub(super) fn new(
        text: &'a str,
        place: &'a str,
        settings: &mut impl Fields,
    ) -> Result<Self, Notice> {
        let damaged = |span, cause: &str| {
            let line = line_of(text, span);
            let start = text.lines().nth(line - 1).unwrap_or_default().trim().chars().take(40);
            let cause = format!("`{}`: {}", String::from_iter(start), cause.trim_end());
            Notice::SettingsDamaged { place: place.into(), line, cause }
        };
        let document = Document::parse(text).map_err(|bad| damaged(bad.span(), bad.message()))?;
        if let Some(version) = document.get("version") {
            match version.as_integer() {
                Some(VERSION) => {}
                Some(version @ VERSION..) => {
                    return Err(Notice::SettingsNewer { place: place.into(), version });
                }
                _ => return Err(damaged(version.span(), &format!("expected {VERSION}"))),
            }
        }
        for Field { table, .. } in settings.fields() {
            if let Some(item) = document.get(table).filter(|item| !item.is_table_like()) {
                return Err(damaged(item.span(), &format!("expected a table, [{table}]")));
            }
        }
        Ok(Self { document, place })
    }

    /// Takes every right value into `settings`, and complains of the rest.
    pub(super) fn read_into(&self, settings: &mut impl Fields) -> Vec<Notice> {
        let mut fields = settings.fields();
        let mut complaints = Vec::new();
        for (table, key, item, span) in self.entries() {
            let field = fields.iter_mut().find(|field| (field.table, field.key) == (table, key));
            let allowed = match field {
                Some(field) => match item.as_value().and_then(|value| field.value.read(value)) {
                    Some(()) => continue,
                    None => Some(field.value.allowed()),
                },
                None if (table, key) == ("", "version") => continue,
                None => None,
            };
            if complaints.len() < MAX_COMPLAINTS {
                let line = line_of(self.document.raw(), span);
                let place = self.place.into();
                let key = if table.is_empty() { key.into() } else { format!("{table}.{key}") };
                complaints.push(match allowed {
                    Some(allowed) => Notice::WrongValue { place, line, key, allowed },
                    None => Notice::UnknownKey { place, line, key },
                });
            }
        }
        complaints
    }

    /// Each entry's table (empty at the top), key, value and place in the text.
    fn entries(&self) -> Vec<(&str, &str, &Item, Option<Range<usize>>)> {
        let top: &dyn TableLike = self.document.as_table();
        let inner = top.iter().filter_map(|(name, item)| Some((name, item.as_table_like()?)));
        let mut entries = Vec::new();
        for (name, table) in [("", top)].into_iter().chain(inner) {
            for (key, item) in table.iter() {
                if !(name.is_empty() && item.is_table_like()) {
                    entries.push((name, key, item, table.key(key).and_then(|key| key.span())));
                }
            }
        }
        entries
    }

    /// The text with the settings that differ from `before` changed, and all else as it was.
    pub(super) fn edited<S: Fields>(self, before: &mut S, after: &mut S) -> String {
        let uses_crlf = self.document.raw().contains("\r\n");
        let (mut document, before) = (self.document.into_mut(), before.fields());
        let spelling =
            |field: &Field| (field.table, format!("{}{}", field.key, field.value.write()));
        let before = Vec::from_iter(before.iter().map(spelling));
        for field in after.fields().iter().filter(|field| !before.contains(&spelling(field))) {
            set::<S>(&mut document, field);
        }
        let text = document.to_string();
        if uses_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text }
    }
}

/// Takes the settings of another file, wherever `own` still has the default. What the player has
/// chosen here stays.
pub fn merge<S: Fields>(other: &[u8], mut defaults: S, own: &mut S) -> Result<(), Notice> {
    let (text, ..) = encoding_rs::UTF_8.decode(other);
    let mut other = defaults.clone();
    Parsed::new(&text, SETTINGS_FILE, &mut other)?.read_into(&mut other);
    let choices = other.fields().into_iter().zip(defaults.fields());
    for (mut own, (other, default)) in own.fields().into_iter().zip(choices) {
        if own.value.write().to_string() == default.value.write().to_string() {
            own.value.read(&other.value.write());
        }
    }
    Ok(())
}

/// A whole new file, with its comments.
pub(super) fn fresh<S: Fields>(settings: &mut S) -> String {
    let mut document = DocumentMut::new();
    document["version"] = toml_edit::value(VERSION);
    for field in settings.fields() {
        set::<S>(&mut document, &field);
    }
    format!("{HEADING}{document}")
}

fn set<S: Fields>(document: &mut DocumentMut, field: &Field) {
    let table = document.entry(field.table).or_insert_with(|| {
        let mut table = Table::new();
        if let Some(comment) = S::table_comment(field.table) {
            table.decor_mut().set_prefix(format!("\n# {comment}\n"));
        }
        Item::Table(table)
    });
    let mut value = field.value.write();
    let takes_comments = table.is_table();
    let item = &mut table[field.key];
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    let is_new = std::mem::replace(item, Item::Value(value)).is_none();
    if is_new
        && takes_comments
        && !field.comment.is_empty()
        && let Some(mut key) = table.as_table_mut().and_then(|table| table.key_mut(field.key))
    {
        let comment = format!("# {}: {}\n", field.comment, field.value.allowed());
        key.leaf_decor_mut().set_prefix(comment);
    }
}

fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let before = text.bytes().take(span.map_or(0, |span| span.start));
    1 + before.filter(|&byte| byte == b'\n').count()
}
