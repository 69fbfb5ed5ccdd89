//! Packs rows of controls into bits. Most seats press what they pressed a tick ago.
//!
//! Each seat of each row starts with a bit that says whether it has changed. If so, each of its
//! five bytes has such a bit, and then its new value.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use norimono_sim::Controls;

/// The bits of some rows, which follow the row `before`.
pub fn pack<'a>(
    mut before: &'a [Controls],
    rows: impl IntoIterator<Item = &'a [Controls]>,
) -> Vec<u8> {
    let mut bits = BitWriter::endian(Vec::new(), BigEndian);
    let write = || {
        for row in rows {
            for (old, new) in before.iter().zip(row) {
                bits.write_bit(old != new)?;
                for (was, is) in
                    old.to_bytes().into_iter().zip(new.to_bytes()).filter(|_| old != new)
                {
                    bits.write_bit(was != is)?;
                    if was != is {
                        bits.write::<8, u8>(is)?;
                    }
                }
            }
            before = row;
        }
        bits.byte_align()
    };
    write().expect("writing to memory can't fail");
    bits.into_writer()
}

/// Adds `count` rows to `rows`. `last` is the row before them, and is left as the last of them.
pub fn unpack(
    packed: &[u8],
    count: u32,
    last: &mut [Controls],
    rows: &mut impl Extend<Controls>,
) -> io::Result<()> {
    let mut bits = BitReader::endian(packed, BigEndian);
    for _ in 0..count {
        for controls in last.iter_mut() {
            if bits.read_bit()? {
                let mut bytes = controls.to_bytes();
                for byte in &mut bytes {
                    if bits.read_bit()? {
                        *byte = bits.read::<8, u8>()?;
                    }
                }
                *controls = Controls::from_bytes(bytes);
            }
        }
        rows.extend(last.iter().copied());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use norimono_sim::RandomPresses;

    use super::*;

    #[test]
    fn rows_come_back_as_they_went_and_a_cut_is_noticed() {
        let mut presses = RandomPresses::new(1);
        let rows = Vec::from_iter((0..3000).map(|_| presses.press()));
        let packed = pack(&[Controls::NONE; 3], rows.chunks(3));
        let mut read = Vec::new();
        unpack(&packed, 1000, &mut [Controls::NONE; 3], &mut read).unwrap();
        assert_eq!(read, rows);
        assert!(
            unpack(&packed[..packed.len() - 1], 1000, &mut [Controls::NONE; 3], &mut read).is_err()
        );
    }

    #[test]
    fn a_seat_that_has_not_changed_costs_one_bit() {
        let row = [Controls::NONE.with_movement(0.5, 1.0); 16];
        assert_eq!(pack(&row, [&row[..]; 2]).len(), 4);
    }
}
