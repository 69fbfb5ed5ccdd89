//! Writes any circuit down exactly, and reads it back.
//!
//! Each field of the stations is a column of numbers. A column changes slowly along the road, so it
//! is stored as its differences, or as theirs, which are small and mostly zero.

use std::fmt::Write;

use serde::Deserialize;

use super::text::{self, word};
use super::{
    Barrier, Circuit, CircuitError, Feature, LAP_LENGTHS, Light, Margin, Paving, Roadway,
    STATION_SPACING, Season, Setting, Sight, Stage, Station, Surface, Theme, Weather,
};
use crate::Class;

/// The numbers of a station: nine of its own, and seven for each side.
const OWN: usize = 9;
const SIDE: usize = 7;
type Row = [i64; OWN + 2 * SIDE];
/// How often a column is replaced by its differences at most.
const HIGHEST_ORDER: i64 = 3;

// A variant is stored as its place in its list, so a new one goes last.
const PAVINGS: [Paving; 4] = [Paving::Asphalt, Paving::Gravel, Paving::Snow, Paving::Ice];
const FEATURES: [Feature; 5] =
    [Feature::Plain, Feature::Crest, Feature::Ramp, Feature::Gap, Feature::Boost];
const SURFACES: [Surface; 5] =
    [Surface::Road, Surface::Kerb, Surface::Paved, Surface::Grass, Surface::Gravel];
const BARRIERS: [Barrier; 5] =
    [Barrier::Rail, Barrier::Tyres, Barrier::Wall, Barrier::Fence, Barrier::Snowbank];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    theme: Theme,
    season: Option<Season>,
    light: Option<Light>,
    #[serde(default)]
    weather: Weather,
    class: Option<Class>,
    stage: Option<Stage>,
    #[serde(default)]
    sights: Vec<Sight>,
    stations: String,
}

impl Circuit {
    /// Lines of TOML from which [`unpack`](Self::unpack) gives an equal circuit.
    pub fn pack(&self) -> String {
        let mut text = text::setting_lines(self.theme, &self.setting);
        if let Some(Stage { finish, last }) = self.stage {
            let _ = writeln!(text, "stage = {{ finish = {finish}, last = {last} }}");
        }
        if !self.setting.sights.is_empty() {
            text += "sights = [\n";
            for Sight { landmark, station, side } in &self.setting.sights {
                let [landmark, side] = [word(landmark), word(side)];
                let _ = writeln!(
                    text,
                    "    {{ landmark = {landmark}, station = {station}, side = {side} }},"
                );
            }
            text += "]\n";
        }
        let rows = Vec::from_iter(self.stations.iter().map(row_of));
        let mut numbers = vec![rows.len() as i64];
        for field in 0..Row::default().len() {
            numbers.extend(shortest_form(rows.iter().map(|row| row[field]).collect()));
        }
        format!("{text}stations = {}\n", text::pack(&numbers, 0))
    }

    /// Reads and checks what [`pack`](Self::pack) wrote.
    pub fn unpack(text: &str) -> Result<Self, CircuitError> {
        let File { theme, season, light, weather, class, stage, sights, stations } =
            text::parse(text)?;
        let rows = text::unpack(&stations, 0).and_then(rows_of);
        let stations = rows.and_then(|rows| rows.iter().map(station_of).collect());
        let stations = stations.ok_or_else(|| CircuitError::new("the stations are damaged"))?;
        let setting = Setting { season, light, weather, class, sights };
        Self::of_parts(theme, stations, stage, setting).map_err(CircuitError::new)
    }
}

/// A column's order, and then its differences of that order, with a count after each zero.
fn shortest_form(mut column: Vec<i64>) -> Vec<i64> {
    let form = |order: i64| {
        let mut form = vec![order];
        for run in column.chunk_by(|a, b| *a == 0 && *b == 0) {
            form.push(run[0]);
            form.extend((run[0] == 0).then_some(run.len() as i64));
        }
        (1..column.len()).rev().for_each(|at| column[at] -= column[at - 1]);
        form
    };
    let bits = |form: &Vec<i64>| form.iter().map(|it| 2 + (it.abs() + 1).ilog2()).sum::<u32>();
    (0..=HIGHEST_ORDER).map(form).min_by_key(bits).unwrap_or_default()
}

fn rows_of(numbers: Vec<i64>) -> Option<Vec<Row>> {
    let most = (LAP_LENGTHS.end() / STATION_SPACING) as i64;
    let mut numbers = numbers.into_iter();
    let count = numbers.next().filter(|count| (1..=most).contains(count))?;
    let mut rows = vec![Row::default(); count as usize];
    for field in 0..Row::default().len() {
        let column = read_column(&mut numbers, rows.len())?;
        rows.iter_mut().zip(column).for_each(|(row, number)| row[field] = number);
    }
    numbers.next().is_none().then_some(rows)
}

fn read_column(numbers: &mut std::vec::IntoIter<i64>, count: usize) -> Option<Vec<i64>> {
    let order = numbers.next().filter(|order| (0..=HIGHEST_ORDER).contains(order))?;
    let mut column = Vec::new();
    while column.len() < count {
        let (number, room) = (numbers.next()?, (count - column.len()) as i64);
        let run =
            if number == 0 { numbers.next().filter(|run| (1..=room).contains(run))? } else { 1 };
        column.resize(column.len() + run as usize, number);
    }
    for at in (0..order).flat_map(|_| 1..count) {
        column[at] = column[at].checked_add(column[at - 1])?;
    }
    Some(column)
}

fn row_of(station: &Station) -> Row {
    let Station { x_mm, y_mm, z_mm, lift_mm, bridge, margins, roadway } = *station;
    let mut row = Row::default();
    row[..OWN].copy_from_slice(&[
        x_mm.into(),
        y_mm.into(),
        z_mm.into(),
        lift_mm.into(),
        bridge.into(),
        roadway.bank_mm.into(),
        roadway.paving as i64,
        roadway.feature as i64,
        roadway.tunnel.into(),
    ]);
    for (side, margin) in row[OWN..].as_chunks_mut::<SIDE>().0.iter_mut().zip(margins) {
        *side = [
            margin.road_mm.into(),
            margin.kerb_mm.into(),
            margin.run_off_mm.into(),
            margin.barrier_mm.into(),
            margin.run_off as i64,
            margin.verge as i64,
            margin.barrier as i64,
        ];
    }
    row
}

fn station_of(row: &Row) -> Option<Station> {
    let [x, y, z, lift, bridge, bank, paving, feature, tunnel, ref sides @ ..] = *row;
    let margin = |[road, kerb, run_off_mm, barrier_mm, run_off, verge, barrier]: [i64; SIDE]| {
        Some(Margin {
            road_mm: road.try_into().ok()?,
            kerb_mm: kerb.try_into().ok()?,
            run_off_mm: run_off_mm.try_into().ok()?,
            barrier_mm: barrier_mm.try_into().ok()?,
            run_off: variant(&SURFACES, run_off)?,
            verge: variant(&SURFACES, verge)?,
            barrier: variant(&BARRIERS, barrier)?,
        })
    };
    let sides = sides.as_chunks().0;
    Some(Station {
        x_mm: x.try_into().ok()?,
        y_mm: y.try_into().ok()?,
        z_mm: z.try_into().ok()?,
        lift_mm: lift.try_into().ok()?,
        bridge: bridge != 0,
        margins: [margin(sides[0])?, margin(sides[1])?],
        roadway: Roadway {
            bank_mm: bank.try_into().ok()?,
            paving: variant(&PAVINGS, paving)?,
            feature: variant(&FEATURES, feature)?,
            tunnel: tunnel != 0,
        },
    })
}

fn variant<T: Copy>(list: &[T], place: i64) -> Option<T> {
    list.get(usize::try_from(place).ok()?).copied()
}
