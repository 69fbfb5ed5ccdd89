//! A replay file taken apart, so that it can be changed and still have a valid gzip CRC.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use norimono_sim::{Game, Run};
use serde_json::Value;

#[derive(Clone)]
pub struct Parts {
    pub preamble: Vec<u8>,
    pub header: Value,
    pub tape: Vec<u8>,
}

impl Parts {
    pub fn of<G: Game>(run: &Run<G>) -> Self {
        let (bytes, mut unpacked) = (run.replay().to_bytes(), Vec::new());
        GzDecoder::new(&bytes[8..]).read_to_end(&mut unpacked).unwrap();
        let (length, rest) = unpacked.split_first_chunk().unwrap();
        let (header, tape) = rest.split_at(u32::from_le_bytes(*length) as usize);
        let header = serde_json::from_slice(header).unwrap();
        Self { preamble: bytes[..8].into(), header, tape: tape.into() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = self.header.to_string().into_bytes();
        let mut packed = GzEncoder::new(self.preamble.clone(), Compression::fast());
        for part in [&(header.len() as u32).to_le_bytes()[..], &header, &self.tape] {
            packed.write_all(part).unwrap();
        }
        packed.finish().unwrap()
    }
}
