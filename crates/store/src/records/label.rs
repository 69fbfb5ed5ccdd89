//! A stored run's file: its replay, with the record as a label in the gzip header's comment.
//!
//! So one rename saves both, the file is a replay like any other, and listing the records
//! unpacks nothing. `docs/formats.md` has the layout.

use gzip_header::{FileSystemType, GzBuilder, read_gz_header};
use norimono_sim::{Checksum, ReplayError, ReplayFile};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Initials, Record};

/// A label ends within this many bytes of the start of its file.
pub(crate) const HEAD_BYTES: u64 = 8 << 10;
/// The version of the label that is written, and the newest that is read.
const VERSION: u64 = 1;
const HASH_DIGITS: usize = 16;

/// Why a file is not taken as a record.
#[derive(Debug, PartialEq)]
pub(crate) enum Fault {
    Damaged,
    Newer,
    /// A replay that was put in the folder by hand.
    Unlabelled,
}

#[derive(Serialize, Deserialize)]
struct Label {
    version: u64,
    replay_bytes: u64,
    replay_hash: String,
    record: Record,
}

/// A replay file, taken apart round its gzip header.
struct Parts<'a> {
    preamble: &'a [u8],
    comment: Option<Vec<u8>>,
    packed: &'a [u8],
}

impl<'a> Parts<'a> {
    fn of(file: &'a [u8]) -> Result<Self, Fault> {
        let (preamble, mut packed) = ReplayFile::split(file).map_err(|error| match error {
            ReplayError::Newer(_) => Fault::Newer,
            _ => Fault::Damaged,
        })?;
        let header = read_gz_header(&mut packed).map_err(|_| Fault::Damaged)?;
        Ok(Self { preamble, comment: header.comment().map(Vec::from), packed })
    }

    /// The file with this label's text, or with no label.
    fn with(&self, json: Option<&[u8]>) -> Vec<u8> {
        let mut header = GzBuilder::new().os(FileSystemType::Unknown);
        if let Some(json) = json {
            header = header.comment([Checksum::hex(json).as_bytes(), json].concat());
        }
        [self.preamble, &header.into_header(), self.packed].concat()
    }

    /// The label's text, once it is known to be as it was written.
    fn json(&self) -> Result<&[u8], Fault> {
        let comment = self.comment.as_ref().ok_or(Fault::Unlabelled)?;
        let (stated, json) = comment.split_at_checked(HASH_DIGITS).ok_or(Fault::Damaged)?;
        if stated == Checksum::hex(json).as_bytes() { Ok(json) } else { Err(Fault::Damaged) }
    }

    fn label(&self) -> Result<Label, Fault> {
        let json = self.json()?;
        match serde_json::from_slice::<Label>(json) {
            Ok(label) if label.version == VERSION => Ok(label),
            _ => {
                let label: Map<_, _> = serde_json::from_slice(json).unwrap_or_default();
                let version = label.get("version").and_then(Value::as_u64);
                Err(if version > Some(VERSION) { Fault::Newer } else { Fault::Damaged })
            }
        }
    }
}

/// The file for a run.
pub(crate) fn attach(record: Record, replay: &[u8]) -> Vec<u8> {
    let (replay_bytes, replay_hash) = (replay.len() as u64, Checksum::hex(replay));
    let label = Label { version: VERSION, replay_bytes, replay_hash, record };
    join(&serde_json::to_vec(&label).expect("a label is plain data"), replay)
}

pub(super) fn join(json: &[u8], replay: &[u8]) -> Vec<u8> {
    Parts::of(replay).expect("the program has just made this replay").with(Some(json))
}

/// The record in a file of `file_bytes` that starts with `head`.
pub(crate) fn read(head: &[u8], file_bytes: u64) -> Result<Record, Fault> {
    let parts = Parts::of(head)?;
    let Label { replay_bytes, replay_hash, mut record, .. } = parts.label()?;
    let label_bytes = head.len() - parts.with(None).len();
    if file_bytes.checked_sub(label_bytes as u64) != Some(replay_bytes) {
        return Err(Fault::Damaged);
    }
    if record.run.is_empty() {
        // The earliest records were written once, so their content tells them apart.
        record.run = format!("{}-{replay_hash}", record.order);
    }
    Ok(record)
}

/// The record that a whole file is labelled with, if it is one of the records or a copy of one.
pub fn read_label(file: &[u8]) -> Option<Record> {
    Some(Parts::of(file).ok()?.label().ok()?.record)
}

/// The replay in a file, with every byte of the file checked.
pub(crate) fn detach(file: &[u8]) -> Result<Vec<u8>, Fault> {
    let parts = Parts::of(file)?;
    let (stated, replay) = (parts.label()?.replay_hash, parts.with(None));
    let is_sound = Checksum::hex(&replay) == stated && parts.with(Some(parts.json()?)) == file;
    if is_sound { Ok(replay) } else { Err(Fault::Damaged) }
}

/// The label as it is written, with any keys that this version doesn't know.
pub(super) fn json(file: &[u8]) -> Result<Value, Fault> {
    serde_json::from_slice(Parts::of(file)?.json()?).map_err(|_| Fault::Damaged)
}

/// The file with other initials, and all else as it was.
pub(super) fn with_initials(file: &[u8], initials: Initials) -> Result<Vec<u8>, Fault> {
    let mut label = json(file)?;
    let record = label.get_mut("record").and_then(Value::as_object_mut).ok_or(Fault::Damaged)?;
    record.insert("initials".into(), initials.to_string().into());
    Ok(join(label.to_string().as_bytes(), &detach(file)?))
}
