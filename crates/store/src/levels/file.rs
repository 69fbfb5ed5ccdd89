//! A level as a text file: a few lines about it, and then its design. `docs/formats.md` has the keys.

use std::fmt::Write;

use encoding_rs::UTF_8;
use norimono_sim::printable;
use toml_edit::{Document, Item, Value};

/// The extension of such a file.
pub const EXTENSION: &str = "norilevel";
/// The characters of a level's name that are kept.
pub const NAME_LENGTH: usize = 40;
/// The same of its maker's.
pub const MAKER_LENGTH: usize = 16;
/// The most text that one holds.
pub(super) const MAX_BYTES: usize = 4 << 20;
/// Parsing TOML takes many times its size in memory.
const MAX_HEAD_BYTES: usize = 16 << 10;
/// The format version that is written, and the newest that is read.
const VERSION: i64 = 1;
const DESIGN_HEADING: &str = "[design]";

/// A level, and what is said of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelFile {
    /// Its game's name.
    pub game: String,
    /// Its own name, which may be empty.
    pub name: String,
    /// Who made it, which may be empty.
    pub maker: String,
    /// Its maker's result.
    pub to_beat: Option<ToBeat>,
    /// Whether it came from someone else, so that editing it makes a copy.
    pub is_received: bool,
    /// The text that its game makes the level from.
    pub design: String,
}

/// A result that a level's maker asks others to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToBeat {
    /// In the measure of the mode that the level is shared for.
    pub result: i64,
    /// The content key of the level that it was set on. It lapses if the level changes.
    pub content: String,
}

/// Why a file or a code holds no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelFileError {
    /// It needs a later version of the program.
    #[error("made by a newer version of Norimono")]
    Newer,
    /// It is past the limit.
    #[error("the level is over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// A code fails its check.
    #[error("it is cut short or has been changed; copy the whole of it again")]
    DamagedCode,
    /// A line that every level file has is missing.
    #[error("not a Norimono level: there is no line {0}")]
    Lacks(&'static str),
    /// The line of this number, from 1, is at fault.
    #[error("line {0}: {1}")]
    Line(usize, String),
}

impl LevelFile {
    /// Reads a file. Its design comes with a blank line for each line above it, so that its game's
    /// errors have the file's line numbers.
    pub fn parse(bytes: &[u8]) -> Result<Self, LevelFileError> {
        if bytes.len() > MAX_BYTES {
            return Err(LevelFileError::TooLarge);
        }
        let text = UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let is_heading = |line: &str| {
            let bare = line.split('#').next().unwrap_or_default();
            bare.replace(char::is_whitespace, "").eq_ignore_ascii_case(DESIGN_HEADING)
        };
        let mut end = 0;
        let mut lines = text.split_inclusive('\n').map(|line| {
            end += line.len();
            (end - line.len(), end, line)
        });
        let (head_end, design_start, _) = lines
            .find(|&(start, _, line)| start <= MAX_HEAD_BYTES && is_heading(line))
            .ok_or(LevelFileError::Lacks(DESIGN_HEADING))?;
        let head = &text[..head_end];
        let design = "\n".repeat(head.lines().count() + 1) + &text[design_start..];
        Ok(Self { design, ..Self::from_head(head)? })
    }

    fn from_head(head: &str) -> Result<Self, LevelFileError> {
        let fault = |span: Option<std::ops::Range<usize>>, cause: &str| {
            let before = head.bytes().take(span.map_or(0, |span| span.start));
            LevelFileError::Line(1 + before.filter(|&byte| byte == b'\n').count(), printable(cause))
        };
        let document =
            Document::parse(head).map_err(|error| fault(error.span(), error.message()))?;
        if document.get("version").and_then(Item::as_integer) > Some(VERSION) {
            return Err(LevelFileError::Newer);
        }
        let mut file = Self::default();
        for (key, item) in document.iter() {
            let takes = |what: &str| fault(item.span(), &format!("{key} takes {what}"));
            let words = || item.as_str().ok_or_else(|| takes("words in quotes"));
            match key.to_ascii_lowercase().as_str() {
                "version" if item.as_integer() == Some(VERSION) => {}
                "version" => return Err(takes("the number 1")),
                "game" => file.game = words()?.trim().to_ascii_lowercase(),
                "name" => file.rename(words()?),
                "maker" => file.sign(words()?),
                "received" => {
                    file.is_received = item.as_bool().ok_or_else(|| takes("true or false"))?;
                }
                "to-beat" => {
                    let to_beat =
                        ToBeat::of(item).ok_or_else(|| takes("a result and a content key"));
                    file.to_beat = Some(to_beat?);
                }
                _ => {
                    let cause = format!("{key} is not a key that stands above {DESIGN_HEADING}");
                    return Err(fault(item.span(), &cause));
                }
            }
        }
        if file.game.is_empty() {
            Err(LevelFileError::Lacks("that names its game"))
        } else {
            Ok(file)
        }
    }

    /// The file's text.
    pub fn text(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        let mut line = |key: &str, value: Value| _ = writeln!(text, "{key} = {value}");
        for (key, words) in [("game", &self.game), ("name", &self.name), ("maker", &self.maker)] {
            if !words.is_empty() {
                line(key, words.into());
            }
        }
        if let Some(ToBeat { result, content }) = &self.to_beat {
            line(
                "to-beat",
                Value::from_iter([("result", Value::from(*result)), ("content", content.into())]),
            );
        }
        if self.is_received {
            line("received", true.into());
        }
        format!("{text}\n{DESIGN_HEADING}\n{}\n", self.design.trim())
    }

    /// Gives it a name, which is made short and safe to show.
    pub fn rename(&mut self, name: &str) {
        self.name = tidy(name, NAME_LENGTH);
    }

    /// The same for its maker.
    pub fn sign(&mut self, maker: &str) {
        self.maker = tidy(maker, MAKER_LENGTH);
    }
}

impl ToBeat {
    fn of(item: &Item) -> Option<Self> {
        let result = item.get("result")?.as_integer().filter(|&result| result >= 0)?;
        Some(Self { result, content: item.get("content")?.as_str()?.into() })
    }
}

fn tidy(words: &str, most: usize) -> String {
    String::from_iter(printable(words.trim()).chars().take(most)).trim_end().into()
}
