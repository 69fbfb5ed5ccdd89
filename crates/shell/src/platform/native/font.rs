//! Finding Japanese among the system's fonts.

use fontdb::{Database, Family, Query};

/// The sans-serif faces with Japanese that Linux, macOS and Windows come with, best first.
const FAMILIES: [&str; 12] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Meiryo",
    "Yu Gothic",
    "MS Gothic",
    "IPAexGothic",
    "IPAGothic",
    "TakaoGothic",
    "VL Gothic",
];

/// A font file, and the index of the face in it.
pub(crate) fn japanese_font() -> Option<(Vec<u8>, u32)> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let face = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..Query::default() })?;
    fonts.with_face_data(face, |file, index| (file.to_vec(), index))
}
