//! Tells what a table's columns hold, from their names or else from their order.

use super::measure::Measure;
use super::name::{self, Fit, Quantity};
use super::unit::Hemisphere;
use crate::LevelError;
use crate::trace::Units;

/// A column that is read.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) index: usize,
    pub(super) quantity: Quantity,
    fit: Fit,
    /// What its numbers are multiplied by.
    unit: f64,
    /// The hemisphere of all its numbers, if the header gives one.
    hemisphere: Option<Hemisphere>,
    /// The index of the column that gives each row's hemisphere.
    pub(super) hemisphere_column: Option<usize>,
}

impl Column {
    fn new(index: usize, quantity: Quantity, fit: Fit) -> Self {
        Self { index, quantity, fit, unit: 1.0, hemisphere: None, hemisphere_column: None }
    }

    /// Takes the unit and the hemisphere from its name, or from the row of units below that.
    fn labelled(self, label: &str) -> Self {
        let unit = name::unit(self.quantity, label).unwrap_or(self.unit);
        Self {
            unit,
            hemisphere: name::hemisphere(self.quantity, label).or(self.hemisphere),
            ..self
        }
    }

    /// A cell's metres or degrees, unless it is marked as something that the column can't hold.
    /// `beside` is the hemisphere that its row gives.
    pub(super) fn value(&self, cell: Measure, beside: Option<Hemisphere>) -> Option<f64> {
        if !self.quantity.is_angle() {
            return (!cell.is_angle).then(|| cell.number * cell.length.unwrap_or(self.unit));
        }
        let degrees = cell.number * if cell.is_angle { 1.0 } else { self.unit };
        match cell.hemisphere.or(beside).or(self.hemisphere) {
            _ if cell.length.is_some() => None,
            Some(side) => self.quantity.lies_in(side).then(|| side.sign(degrees)),
            None => Some(degrees),
        }
    }
}

/// The columns of a table.
pub(super) struct Columns {
    pub(super) units: Units,
    /// Toward the east, and toward the north.
    pub(super) place: [Column; 2],
    /// Heights and widths.
    pub(super) extras: Vec<Column>,
    /// How many there are, read or not.
    pub(super) count: usize,
}

impl Columns {
    /// The columns that a row names, if it is a header.
    pub(super) fn named(names: &[&str]) -> Result<Option<Self>, LevelError> {
        let column = |(index, name): (usize, &&str)| {
            name::quantity(name)
                .map(|(quantity, fit)| Column::new(index, quantity, fit).labelled(name))
        };
        let known = Vec::from_iter(names.iter().enumerate().filter_map(column));
        // Names that are ours alone come first, so that no loose one changes how a table is read.
        let mut found = [Fit::Reference, Fit::Loose].into_iter();
        found.find_map(|worst| Self::among(&known, worst, names.len())).transpose()
    }

    /// The columns among those whose names fit no worse than `worst`, if they give a place.
    fn among(known: &[Column], worst: Fit, count: usize) -> Option<Result<Self, LevelError>> {
        let all = |quantity| known.iter().filter(move |c| c.quantity == quantity && c.fit <= worst);
        let find = |quantity| all(quantity).min_by_key(|column| column.fit).copied();
        let pair = |east, north| find(east).zip(find(north)).map(<[Column; 2]>::from);

        // Beside a latitude and a longitude, x, y and z are a logger's accelerometer.
        let (units, place, z) = match pair(Quantity::Longitude, Quantity::Latitude) {
            Some(place) => (Units::Degrees, place, None),
            None => (Units::Metres, pair(Quantity::X, Quantity::Y)?, find(Quantity::Z)),
        };
        let has_twin = |own: &&Column| all(own.quantity).filter(|c| c.fit == own.fit).count() > 1;
        if let Some(twice) = place.iter().find(has_twin) {
            let name = twice.quantity.name();
            return Some(Err(LevelError::new(format!(
                "two columns hold {name}; rename one of them"
            ))));
        }
        let widths = [Quantity::Width, Quantity::Right, Quantity::Left].map(find);
        let widths = widths.map(|width| width.filter(|width| width.fit == Fit::Exact));
        let extras = [find(Quantity::Height).or(z)].into_iter().chain(widths).flatten().collect();
        Some(Ok(Self { units, place, extras, count }))
    }

    /// Takes what a row between the header and the points says about units.
    pub(super) fn label(&mut self, labels: &[&str]) {
        for column in self.place.iter_mut().chain(&mut self.extras) {
            *column = column.labelled(labels.get(column.index).unwrap_or(&""));
        }
    }

    /// Finds the columns of nothing but N and S, or E and W, that go with the place's. A compass
    /// heading may hold those letters too, so such a column must be named for it or be next to it.
    pub(super) fn find_hemispheres(&mut self, names: &[&str], rows: &[Vec<&str>]) {
        for column in &mut self.place {
            let (own, quantity) = (column.index, column.quantity);
            let cells = |index: usize| {
                let points = rows.iter().filter(move |row| has_digits(row, own));
                points.filter_map(move |row| row.get(index)).filter(|cell| !cell.is_empty())
            };
            let suits = |cell: &&str| Hemisphere::named(cell).is_some_and(|h| quantity.lies_in(h));
            let holds_them = |&index: &usize| cells(index).count() > 0 && cells(index).all(suits);
            let named = (0..names.len()).filter(|&index| name::is_of_hemispheres(names[index]));
            let next_to_it = [own + 1].into_iter().chain(own.checked_sub(1));
            column.hemisphere_column = named.chain(next_to_it).find(holds_them);
        }
    }

    /// The columns of a table without a header: x and y, then perhaps the right and left widths.
    pub(super) fn in_order(count: usize) -> Result<Self, LevelError> {
        let column = |index, quantity| Column::new(index, quantity, Fit::Exact);
        let extras = match count {
            2 => Vec::new(),
            4 => vec![column(2, Quantity::Right), column(3, Quantity::Left)],
            _ => {
                return Err(LevelError::new(format!(
                    "can't tell what these {count} columns hold; name them in a header, such as \
                     x, y, height or latitude, longitude, width"
                )));
            }
        };
        let place = [column(0, Quantity::X), column(1, Quantity::Y)];
        Ok(Self { units: Units::Metres, place, extras, count })
    }

    /// The side that has a width, if the other has none.
    pub(super) fn lone_side(&self) -> Option<Quantity> {
        let has = |quantity| self.extras.iter().any(|column| column.quantity == quantity);
        match [Quantity::Width, Quantity::Left, Quantity::Right].map(has) {
            [false, true, false] => Some(Quantity::Left),
            [false, false, true] => Some(Quantity::Right),
            _ => None,
        }
    }

    pub(super) fn describe(&self) -> String {
        let name = |column: &Column| column.quantity.name().trim_start_matches("the ");
        Vec::from_iter(self.place.iter().chain(&self.extras).map(name)).join(", ")
    }
}

fn has_digits(row: &[&str], index: usize) -> bool {
    row.get(index).is_some_and(|cell| cell.contains(|symbol: char| symbol.is_ascii_digit()))
}
