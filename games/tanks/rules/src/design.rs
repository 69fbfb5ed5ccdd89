//! An arena's design: the text that it is saved and shared as.
//!
//! The ground is most of it. Each post is one letter, for its correction in the [`pyramid`].

use std::fmt::{self, Write};
use std::ops::{Range, RangeInclusive};

use glam::Vec2;
use serde::Deserialize;
use toml::Spanned;

use crate::block::{FIELD_HALF, SIDES};
use crate::level::MAX_HEIGHT;
use crate::{Blueprint, CoverKind, Item, ItemKind, Spot, Terrain, Theme, pyramid};

/// The longest design, in bytes: twice what the fullest arena takes.
const LONGEST_TEXT: usize = 256 << 10;
const POSTS: usize = Terrain::POSTS;
const THEMES: [(Theme, &str); 4] = [
    (Theme::Meadow, "meadow"),
    (Theme::Desert, "desert"),
    (Theme::Snow, "snow"),
    (Theme::Autumn, "autumn"),
];
const KINDS: [(CoverKind, &str); 4] = [
    (CoverKind::Rock, "rock"),
    (CoverKind::Tower, "tower"),
    (CoverKind::Wall, "wall"),
    (CoverKind::Tree, "tree"),
];
const LISTS: [(ItemKind, &str); 3] =
    [(ItemKind::Flag, "flags"), (ItemKind::Start, "starts"), (ItemKind::Crate, "crates")];

type Metres = Spanned<Vec<f64>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Design {
    theme: Option<Spanned<String>>,
    flags: Vec<Metres>,
    starts: Vec<Metres>,
    crates: Vec<Metres>,
    cover: Vec<Piece>,
    ground_step: Option<Spanned<i64>>,
    ground: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    kind: Spanned<String>,
    at: Metres,
    #[serde(default)]
    bearing: f64,
    size: Option<Metres>,
}

/// Reads the parts of a design, and puts their errors on their lines.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn line(&self, offset: usize) -> usize {
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn error(&self, span: Range<usize>, cause: &str) -> String {
        format!("line {}: {cause}", self.line(span.start))
    }

    /// The place of a name among four.
    fn choice(&self, name: &Spanned<String>, names: [&str; 4]) -> Result<usize, String> {
        let found = names.iter().position(|it| it.eq_ignore_ascii_case(name.get_ref().trim()));
        let [a, b, c, d] = names;
        found.ok_or_else(|| self.error(name.span(), &format!("expected {a}, {b}, {c} or {d}")))
    }

    /// Metres as centimetres.
    fn lengths<const N: usize>(
        &self,
        metres: &Metres,
        range: RangeInclusive<i16>,
        form: &str,
    ) -> Result<[i16; N], String> {
        let [least, most] = [*range.start(), *range.end()].map(f64::from);
        let given = <[f64; N]>::try_from(metres.get_ref().as_slice()).ok();
        let centimetres = given.map(|given| given.map(|it| (it * 100.0).round()));
        match centimetres.filter(|all| all.iter().all(|it| (least..=most).contains(it))) {
            Some(centimetres) => Ok(centimetres.map(|it| it as i16)),
            None => {
                let cause = format!("{form}, in metres from {} to {}", least / 100.0, most / 100.0);
                Err(self.error(metres.span(), &cause))
            }
        }
    }

    fn item(&self, kind: ItemKind, place: &Metres) -> Result<Item, String> {
        let reach = (FIELD_HALF * 100.0) as i16;
        let [east, south] = self.lengths(place, -reach..=reach, "a place is [east, south]")?;
        Ok(Item { at: Spot(east, south), ..Item::new(kind, Vec2::ZERO) })
    }

    fn piece(&self, piece: &Piece) -> Result<Item, String> {
        let kind = KINDS[self.choice(&piece.kind, KINDS.map(|it| it.1))?].0;
        let mut item = self.item(ItemKind::Cover(kind), &piece.at)?;
        if !(-360.0..=360.0).contains(&piece.bearing) {
            return Err(self.error(piece.at.span(), "a bearing is from -360 to 360 degrees"));
        }
        item.bearing = piece.bearing.round() as i16;
        if let Some(size) = &piece.size {
            item.size = self.lengths(size, SIDES, "a size is [width, height, length]")?;
        }
        Ok(item)
    }

    fn heights(&self, ground: &Spanned<String>, step: i32) -> Result<Vec<i16>, String> {
        // TOML drops a line end that follows the opening quotes, so rows are counted from the last.
        let first =
            self.line(ground.span().end).saturating_sub(ground.get_ref().matches('\n').count());
        let (mut corrections, mut lines) = (Vec::new(), Vec::new());
        for (line, row) in
            (first..).zip(ground.get_ref().lines()).filter(|it| !it.1.trim().is_empty())
        {
            corrections
                .extend(read_row(row.trim()).map_err(|cause| format!("line {line}: {cause}"))?);
            lines.push(line);
        }
        if lines.len() != POSTS {
            let cause = format!("the ground has {} rows, and needs {POSTS}", lines.len());
            return Err(self.error(ground.span(), &cause));
        }
        let mut fault = None;
        let heights = pyramid::unfold(&mut |post, predicted| {
            let height = predicted + i32::from(corrections[post]) * step;
            fault = fault.or((height.abs() > MAX_HEIGHT.into()).then_some(lines[post / POSTS]));
            height
        });
        match fault {
            Some(line) => {
                Err(format!("line {line}: the ground goes over {} m up or down", MAX_HEIGHT / 100))
            }
            None => Ok(heights.into_iter().map(|height| height as i16).collect()),
        }
    }
}

fn read_row(row: &str) -> Result<Vec<i16>, String> {
    let (mut symbols, mut corrections) = (row.chars(), Vec::new());
    while let Some(symbol) = symbols.next() {
        corrections.push(match symbol {
            '.' => 0,
            'a'..='z' => symbol as i16 - 'a' as i16 + 1,
            'A'..='Z' => 'A' as i16 - symbol as i16 - 1,
            '(' => String::from_iter(symbols.by_ref().take_while(|&it| it != ')'))
                .parse()
                .map_err(|_| "brackets in the ground hold a whole number")?,
            _ => {
                return Err(format!(
                    "{symbol:?} in the ground is not a dot, a letter or a number in brackets"
                ));
            }
        });
    }
    match corrections.len() {
        POSTS => Ok(corrections),
        posts => Err(format!("this row of the ground has {posts} posts, and needs {POSTS}")),
    }
}

impl Blueprint {
    /// Reads a design. An error is the cause, after its line if one is at fault.
    ///
    /// ```
    /// let design = "starts = [[0, 40], [0, -40]]\ncover = [{ kind = 'rock', at = [5, 0] }]";
    /// assert!(norimono_tanks::Blueprint::parse(design)?.level().is_ok());
    /// # Ok::<(), String>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.trim_start().len() > LONGEST_TEXT {
            return Err("an arena's design is at most 256 KiB".into());
        }
        let reader = Reader(text);
        let design: Design = toml::from_str(text).map_err(|error| {
            reader.error(
                error.span().unwrap_or_default(),
                &error.message().replace("f64", "a number").replace("i64", "a whole number"),
            )
        })?;
        let theme = design.theme.map(|name| reader.choice(&name, THEMES.map(|it| it.1)));
        let step = match design.ground_step {
            Some(step) if (1..=100).contains(step.get_ref()) => *step.get_ref() as i32,
            Some(step) => {
                return Err(reader.error(step.span(), "the ground's step is from 1 to 100 cm"));
            }
            None => Self::GRAIN,
        };
        let heights = design.ground.map(|ground| reader.heights(&ground, step));
        let mut blueprint = Self {
            theme: THEMES[theme.unwrap_or(Ok(0))?].0,
            heights: heights.unwrap_or_else(|| Ok(vec![0; POSTS * POSTS]))?,
            items: Vec::new(),
        };
        let mut add = |item: Item, place: &Metres, name: &str| {
            let too_many = || format!("an arena has at most {} {name}", item.kind.most());
            blueprint.add(item).ok_or_else(|| reader.error(place.span(), &too_many()))
        };
        for ((kind, name), places) in
            LISTS.into_iter().zip([design.flags, design.starts, design.crates])
        {
            for place in &places {
                add(reader.item(kind, place)?, place, name)?;
            }
        }
        for piece in &design.cover {
            add(reader.piece(piece)?, &piece.at, "pieces of cover")?;
        }
        Ok(blueprint)
    }

    fn write_cover(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "cover = [")?;
        for item in &self.items {
            let ItemKind::Cover(kind) = item.kind else { continue };
            write!(
                out,
                "  {{ kind = \"{}\", at = {}",
                KINDS[kind as usize].1,
                metres(&[item.at.0, item.at.1])
            )?;
            if item.bearing != 0 {
                write!(out, ", bearing = {}", item.bearing)?;
            }
            if item.size != item.kind.usual_size() {
                write!(out, ", size = {}", metres(&item.size))?;
            }
            writeln!(out, " }},")?;
        }
        writeln!(out, "]")
    }

    fn write_ground(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut corrections = vec![0; self.heights.len()];
        pyramid::unfold(&mut |post, predicted| {
            corrections[post] = i32::from(self.heights[post]) - predicted;
            self.heights[post].into()
        });
        let step = if corrections.iter().all(|it| it % Self::GRAIN == 0) { Self::GRAIN } else { 1 };
        writeln!(out, "ground-step = {step}\nground = \"\"\"")?;
        for (post, correction) in corrections.into_iter().enumerate() {
            match correction / step {
                0 => out.write_char('.'),
                up @ 1..=26 => out.write_char((b'a' + up as u8 - 1).into()),
                down @ -26..0 => out.write_char((b'A' + -down as u8 - 1).into()),
                steps => write!(out, "({steps})"),
            }?;
            if post % POSTS == POSTS - 1 {
                out.write_char('\n')?;
            }
        }
        writeln!(out, "\"\"\"")
    }
}

/// Centimetres as a list of metres.
fn metres(centimetres: &[i16]) -> String {
    let numbers = centimetres.iter().map(|&it| (f64::from(it) / 100.0).to_string());
    format!("[{}]", Vec::from_iter(numbers).join(", "))
}

impl fmt::Display for Blueprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "theme = \"{}\"", THEMES[self.theme as usize].1)?;
        for (kind, name) in LISTS {
            let places = self.all(kind).map(|(_, item)| metres(&[item.at.0, item.at.1]));
            writeln!(out, "{name} = [{}]", Vec::from_iter(places).join(", "))?;
        }
        self.write_cover(out)?;
        self.write_ground(out)
    }
}
