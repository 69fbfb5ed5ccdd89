//! Builds each kind of lot from the parts that it has.

use norimono_race::circuit::{Feature, Side, Theme};

use super::lots::{Lot, tiles_of};
use super::piece::{Piece, PieceBuilder, Vantage};
use super::road::Stretch;
use super::site::Site;
use super::{barriers, city, furniture, ground, jumps, lines, paddock, road, tunnels};

impl Site {
    pub fn build(&self, lot: Lot, mut builder: PieceBuilder) -> Piece {
        match lot {
            Lot::Land { first, span } => {
                for tile in tiles_of(first, span) {
                    ground::build(&mut builder, self, tile);
                    if builder.look.theme == Theme::City && builder.vantage != Vantage::Sky {
                        city::build(&mut builder, self, tile);
                    }
                }
            }
            Lot::Road { first, last } => {
                self.build_road(&mut builder, &self.survey.rows[first..=last])
            }
            Lot::Plot(index) => paddock::build(&mut builder, &self.plots.0[index]),
            Lot::Start => {
                lines::paint_start(&mut builder, &self.survey);
                furniture::gantry(&mut builder, &self.survey);
            }
            Lot::Finish => lines::build_finish(&mut builder, &self.survey),
        }
        builder.finish()
    }

    fn build_road(&self, builder: &mut PieceBuilder, rows: &[usize]) {
        let (survey, last) = (&self.survey, rows.len() - 1);
        let is_intricate = |&row: &usize| {
            let (station, first) = (survey.station(row), survey.roadway(rows[0]));
            station.bridge
                || station.roadway.feature != Feature::Plain
                || station.roadway.tunnel != first.tunnel
        };
        let stride =
            if rows.iter().any(is_intricate) { 1 } else { builder.detail.pick([1, 1, 3, 6]) };
        for index in (0..last).step_by(stride) {
            let stations = [rows[index], rows[last.min(index + stride)]];
            let roadway = survey.roadway(stations[0]);
            if roadway.feature == Feature::Gap {
                continue;
            }
            road::pave(builder, survey, &self.guide, stations);
            for stretch in Side::BOTH.map(|side| Stretch { survey, stations, side }) {
                barriers::build(builder, stretch);
                if roadway.tunnel {
                    tunnels::build(builder, stretch);
                }
            }
        }
        (rows[0]..rows[last]).for_each(|station| jumps::build(builder, survey, station));
        furniture::build(builder, survey, rows[0]..rows[last]);
    }
}
