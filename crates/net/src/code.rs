//! A room's code: eight characters that can be read out, and that nobody can guess.

use std::fmt::{self, Display, Write};

use serde::{Deserialize, Serialize};

/// Crockford's base 32, which has no two characters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;

/// Forty random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Code(u64);

impl From<u64> for Code {
    fn from(bits: u64) -> Self {
        Self(bits % (1 << (5 * LENGTH)))
    }
}

impl From<Code> for u64 {
    fn from(code: Code) -> Self {
        code.0
    }
}

impl Code {
    /// A code as people type it: in either case, with spaces or dashes, and with O for 0 or I for 1.
    pub fn parse(typed: &str) -> Option<Self> {
        let (mut bits, mut length) = (0_u64, 0);
        for character in typed.chars().filter(|it| !it.is_whitespace() && *it != '-') {
            let meant = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            bits = bits << 5 | ALPHABET.iter().position(|&it| char::from(it) == meant)? as u64;
            length += 1;
        }
        (length == LENGTH).then_some(Self(bits))
    }
}

/// As `ABCD-1234`.
impl Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..LENGTH).rev().try_for_each(|place| {
            out.write_char(ALPHABET[(self.0 >> (5 * place)) as usize % 32].into())?;
            if place == LENGTH / 2 { out.write_char('-') } else { Ok(()) }
        })
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = Code::parse("01AB-XYZ9").unwrap();
    assert_eq!(code.to_string(), "01AB-XYZ9");
    for typed in ["01abxyz9", " oI ab - xyz9\n", "OLAB XYZ9"] {
        assert_eq!(Code::parse(typed), Some(code), "{typed:?}");
    }
    for typed in ["", "01AB-XYZ", "01AB-XYZ99", "01AB-XYZU", "01AB-XYZ山"] {
        assert_eq!(Code::parse(typed), None, "{typed:?}");
    }
    assert_eq!(Code::from(u64::MAX).to_string(), "ZZZZ-ZZZZ");
}
