//! Walks through an XML file's tags without building a tree, and knows the line of each.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::LevelError;

/// How deeply elements may nest.
const DEEPEST: usize = 64;

/// A place in a document, which moves from one opening tag to the next.
pub(super) struct XmlReader<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
}

/// An opening tag.
#[derive(Clone)]
pub(super) struct Tag<'a> {
    start: BytesStart<'a>,
    /// How many elements it is inside.
    pub(super) depth: usize,
    /// Where it starts in the text.
    pub(super) offset: usize,
}

impl<'a> XmlReader<'a> {
    /// Opens a document whose outermost element must be `root`, and returns that element's tag.
    pub(super) fn open(text: &'a str, root: &str) -> Result<(Self, Tag<'a>), LevelError> {
        let mut reader = Reader::from_str(text);
        reader.expand_empty_elements(true);
        let mut xml = Self { text, reader, depth: 0 };
        let tag = xml.next_tag()?.filter(|tag| tag.name() == root.as_bytes());
        let tag =
            tag.ok_or_else(|| LevelError::new(format!("the file does not start with <{root}>")))?;
        // XML forbids NUL, but the parser takes it for text, and would miss any tags blanked by it.
        if let Some(offset) = text.find('\0') {
            return Err(LevelError::new("the XML is damaged: it holds a NUL").at(text, offset));
        }
        Ok((xml, tag))
    }

    pub(super) fn next_tag(&mut self) -> Result<Option<Tag<'a>>, LevelError> {
        loop {
            let (offset, depth) = (self.reader.buffer_position(), self.depth);
            match self.reader.read_event().map_err(|error| self.damaged(&error))? {
                Event::Start(_) if depth == DEEPEST => {
                    return Err(self.damaged(&"its elements nest too deeply"));
                }
                Event::Start(start) => {
                    self.depth += 1;
                    return Ok(Some(Tag { start, depth, offset }));
                }
                Event::End(_) => self.depth = depth.saturating_sub(1),
                Event::Eof if depth > 0 || !self.text.trim_end().ends_with('>') => {
                    return Err(self.damaged(&"it is cut short"));
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// The text that follows the last tag, up to the next, without the space round it.
    pub(super) fn content(&self) -> &'a str {
        let rest = self.text.get(self.reader.buffer_position()..).unwrap_or("").trim_start();
        let (rest, end) = rest.strip_prefix("<![CDATA[").map_or((rest, '<'), |data| (data, ']'));
        rest.split(end).next().unwrap_or("").trim_end()
    }

    /// The same text in its pieces, if comments or CDATA sections break it up.
    pub(super) fn contents(&self) -> impl Iterator<Item = &'a str> {
        let rest = self.text.get(self.reader.buffer_position()..).unwrap_or("");
        let mut reader = Reader::from_str(rest);
        std::iter::from_fn(move || {
            let start = reader.buffer_position();
            match reader.read_event().ok()? {
                Event::Text(text) => rest.get(start..start + text.len()),
                Event::CData(data) => {
                    let end = reader.buffer_position() - "]]>".len();
                    rest.get(end - data.len()..end)
                }
                Event::Comment(_) => Some(""),
                _ => None,
            }
        })
    }

    fn damaged(&self, cause: &dyn std::fmt::Display) -> LevelError {
        let error = LevelError::new(format!("the XML is damaged: {cause}"));
        error.at(self.text, self.reader.buffer_position())
    }
}

impl Tag<'_> {
    pub(super) fn name(&self) -> &[u8] {
        self.start.local_name().into_inner()
    }

    /// The value of an attribute, or nothing at all if there is none.
    pub(super) fn get(&self, name: &str) -> Cow<'_, str> {
        let [value] = self.get_each([name]);
        value
    }

    /// The same for several attributes, in one pass.
    pub(super) fn get_each<const N: usize>(&self, names: [&str; N]) -> [Cow<'_, str>; N] {
        let mut values = names.map(|_| Cow::default());
        for attribute in self.start.attributes().with_checks(false).map_while(Result::ok) {
            if let Some(at) = names.iter().position(|name| name.as_bytes() == attribute.key.0) {
                values[at] = attribute.unescape_value().unwrap_or_default();
            }
        }
        values
    }
}
