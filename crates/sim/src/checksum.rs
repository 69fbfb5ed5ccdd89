//! The hash behind checkpoints, labels and the names of imported levels.

use serde::Serialize;

/// A 64-bit FNV-1a hash. It is part of the replay format, so it is spelled out here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    /// Adds bytes.
    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Adds a whole number, as 8 little-endian bytes.
    pub fn integer(&mut self, value: impl Into<i64>) {
        self.bytes(&value.into().to_le_bytes());
    }

    /// Adds numbers bit for bit, as 4 little-endian bytes each.
    pub fn floats(&mut self, values: &[f32]) {
        for value in values {
            self.bytes(&value.to_le_bytes());
        }
    }

    /// The hash of all that was added.
    pub fn value(self) -> u64 {
        self.0
    }

    /// The hash of some bytes, as 16 hexadecimal digits.
    pub fn hex(bytes: &[u8]) -> String {
        let mut checksum = Self::default();
        checksum.bytes(bytes);
        format!("{:016x}", checksum.value())
    }
}

/// The name that a level goes by whatever its file is called: `#` and a hash of its content.
pub fn content_key(level: &impl Serialize) -> String {
    format!("#{}", Checksum::hex(&serde_json::to_vec(level).expect("a level is plain data")))
}
