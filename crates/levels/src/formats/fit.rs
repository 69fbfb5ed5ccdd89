//! Reads the positions in a FIT file, as sports watches and cycle computers record them.

use rustyfit::profile::mesgdef::Record;
use rustyfit::profile::typedef::MesgNum;
use rustyfit::{Decoder, DecoderError, DecoderEvent, StreamingIterator};

use crate::LevelError;
use crate::notes::Notes;
use crate::trace::{Fix, Trace, Units};

pub(super) fn read(bytes: &[u8], notes: &mut Notes) -> Result<Trace, LevelError> {
    let mut trace = Trace::new(Units::Degrees);
    let mut decoder = Decoder::new();
    let mut events = decoder.stream(bytes);
    while let Some(event) = events.next() {
        let event = event.map_err(|fault| match fault {
            DecoderError::UnexpectedEof => LevelError::new("the FIT file is cut short"),
            fault => LevelError::new(format!("the FIT file is damaged: {fault}")),
        })?;
        let DecoderEvent::Message(message) = event else { continue };
        if message.num != MesgNum::RECORD {
            continue;
        }
        // A record from indoors, or from before the satellites were found, has no position.
        let record = Record::from(message);
        if let Some(place) = record.position_long_degrees().zip(record.position_lat_degrees()) {
            let height = record.enhanced_altitude_scaled().or(record.altitude_scaled());
            trace.push(Fix::at(place.into()).with_height(height))?;
        }
    }
    trace.finish("FIT", "recording with positions", notes)
}
