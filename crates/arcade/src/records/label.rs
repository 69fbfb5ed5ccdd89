//! A stored run's file: its replay, with the record as a label in the gzip header's comment.
//!
//! So one rename saves both, the file is a replay like any other, and listing the records
//! unpacks nothing. `docs/formats.md` has the layout.

use norimono_sim::Checksum;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Initials, Record};

/// A label ends within this many bytes of the start of its file.
pub(super) const HEAD_BYTES: u64 = 8 << 10;
/// The version of the label that is written, and the newest that is read.
const VERSION: u64 = 1;
const REPLAY_VERSION: u32 = 1;
/// After the replay's 8 bytes of name and version come gzip's 10, and then its comment.
const FLAGS_AT: usize = 8 + 3;
const COMMENT_AT: usize = 8 + 10;
const HAS_COMMENT: u8 = 0x10;
const HASH_DIGITS: usize = 16;

/// Why a file is not taken as a record.
#[derive(Debug, PartialEq)]
pub(super) enum Fault {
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

/// The file for a run.
pub(super) fn attach(record: Record, replay: &[u8]) -> Vec<u8> {
    let (replay_bytes, replay_hash) = (replay.len() as u64, hash(replay));
    let label = Label { version: VERSION, replay_bytes, replay_hash, record };
    join(&serde_json::to_vec(&label).expect("a label is plain data"), replay)
}

/// The record in a file of `file_bytes` that starts with `head`.
pub(super) fn read(head: &[u8], file_bytes: u64) -> Result<Record, Fault> {
    let (label, json) = parse(head)?;
    let is_whole = file_bytes.checked_sub(comment_bytes(json) as u64) == Some(label.replay_bytes);
    if is_whole { Ok(label.record) } else { Err(Fault::Damaged) }
}

/// The replay in a file, with every byte of the file checked.
pub(super) fn detach(file: &[u8]) -> Result<Vec<u8>, Fault> {
    let (label, json) = parse(file)?;
    let mut replay = [&file[..COMMENT_AT], &file[COMMENT_AT + comment_bytes(json)..]].concat();
    replay[FLAGS_AT] &= !HAS_COMMENT;
    if hash(&replay) == label.replay_hash { Ok(replay) } else { Err(Fault::Damaged) }
}

/// The file with other initials. Keys that this version doesn't know stay in it.
pub(super) fn with_initials(file: &[u8], initials: Initials) -> Result<Vec<u8>, Fault> {
    let mut label: Value = serde_json::from_slice(json(file)?).map_err(|_| Fault::Damaged)?;
    let record = label.get_mut("record").and_then(Value::as_object_mut).ok_or(Fault::Damaged)?;
    record.insert("initials".into(), initials.to_string().into());
    Ok(join(label.to_string().as_bytes(), &detach(file)?))
}

pub(super) fn join(json: &[u8], replay: &[u8]) -> Vec<u8> {
    let (start, rest) = replay.split_at(COMMENT_AT);
    let mut file = [start, hash(json).as_bytes(), json, &[0], rest].concat();
    file[FLAGS_AT] |= HAS_COMMENT;
    file
}

fn parse(head: &[u8]) -> Result<(Label, &[u8]), Fault> {
    let json = json(head)?;
    match serde_json::from_slice::<Label>(json) {
        Ok(label) if label.version == VERSION => Ok((label, json)),
        _ => {
            let label: Map<_, _> = serde_json::from_slice(json).unwrap_or_default();
            let version = label.get("version").and_then(Value::as_u64);
            Err(if version > Some(VERSION) { Fault::Newer } else { Fault::Damaged })
        }
    }
}

/// The label's text, once it is known to be as it was written.
pub(super) fn json(head: &[u8]) -> Result<&[u8], Fault> {
    let version = head.strip_prefix(b"NORI").and_then(<[u8]>::first_chunk);
    if u32::from_le_bytes(*version.ok_or(Fault::Damaged)?) > REPLAY_VERSION {
        return Err(Fault::Newer);
    }
    let (start, rest) = head.split_at_checked(COMMENT_AT).ok_or(Fault::Damaged)?;
    if start[FLAGS_AT] & HAS_COMMENT == 0 {
        return Err(Fault::Unlabelled);
    }
    let end = rest.iter().position(|&byte| byte == 0).ok_or(Fault::Damaged)?;
    let (stated, json) = rest[..end].split_at_checked(HASH_DIGITS).ok_or(Fault::Damaged)?;
    if stated == hash(json).as_bytes() { Ok(json) } else { Err(Fault::Damaged) }
}

fn comment_bytes(json: &[u8]) -> usize {
    HASH_DIGITS + json.len() + 1
}

pub(super) fn hash(bytes: &[u8]) -> String {
    let mut hash = Checksum::default();
    hash.bytes(bytes);
    format!("{:016x}", hash.value())
}
