//! Pace notes: on a stage, the next bends and jumps are called as a co-driver would.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MUTED, pointer};
use norimono_race::Car;
use norimono_race::circuit::{Circuit, Feature, Paving, Side};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};

use crate::words;

/// A road that is tighter than this radius, in metres, and turns by this angle is a bend.
const WIDEST: f32 = 200.0;
const LEAST_TURN: f32 = 0.3;
/// The radii up to which a bend is graded 1 to 5, in metres. Any wider is a 6.
const GRADES: [f32; 5] = [24.0, 33.0, 44.0, 58.0, 85.0];
/// A bend of the first two grades that turns this far is a hairpin, in radians.
const HAIRPIN: f32 = 2.4;
/// A call comes this many seconds before its place, and these metres more.
const NOTICE: f32 = 3.2;
const LEAST_NOTICE: f32 = 35.0;
const CARD: Vec2 = vec2(112.0, 96.0);
const WARNING: Color = Color::hex(0x7cd8ff);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    /// Its grade runs from 1 for the tightest to 6, and its turn is in radians.
    Bend {
        side: Side,
        grade: u8,
        turn: f32,
    },
    Hazard(Phrase),
}

/// Each call with the distances at which it begins and is done with, in order.
#[derive(Default)]
pub struct Calls(Vec<([f32; 2], Call)>);

impl Calls {
    /// A circuit has none, as its bends come round again.
    pub fn new(circuit: &Circuit) -> Self {
        let Some(stage) = circuit.stage() else { return Self::default() };
        let (stations, spacing) = (Vec::from_iter(0..stage.finish), circuit.spacing());
        let curvature = |station: u32| circuit.frames()[station as usize].curvature;
        let way = |station: u32| {
            (curvature(station).abs() * WIDEST > 1.0).then(|| Side::of(curvature(station)))
        };
        let bend = |run: &[u32]| {
            let turn: f32 = run.iter().map(|&station| curvature(station).abs() * spacing).sum();
            let radius = run.len() as f32 * spacing / turn;
            let grade = 1 + GRADES.partition_point(|&widest| widest < radius) as u8;
            let span = [run[0], run[run.len() / 3]].map(|station| station as f32 * spacing);
            way(run[0])
                .filter(|_| turn > LEAST_TURN)
                .map(|side| (span, Call::Bend { side, grade, turn }))
        };
        let hazard = |&station: &u32| {
            let [before, here] = [station - 1, station].map(|at| circuit.roadway(at));
            let words = match here.feature {
                Feature::Ramp if before.feature != Feature::Ramp => {
                    if circuit.next_feature(station, Feature::Gap, 24.0).is_some() {
                        words::GAP
                    } else {
                        words::JUMP
                    }
                }
                Feature::Crest if before.feature != Feature::Crest => words::CREST,
                _ if here.tunnel && !before.tunnel => words::TUNNEL,
                _ if here.paving != before.paving => paving_name(here.paving),
                _ => return None,
            };
            Some(([station as f32 * spacing; 2], Call::Hazard(words)))
        };
        let mut calls = Vec::from_iter(stations[1..].iter().filter_map(hazard));
        calls.extend(stations.chunk_by(|&one, &next| way(one) == way(next)).filter_map(bend));
        calls.push(([circuit.course_length(); 2], Call::Hazard(words::FINISH)));
        calls.sort_by(|one, other| one.0[1].total_cmp(&other.0[1]));
        Self(calls)
    }

    /// The next two calls that are due for a car, each with the metres to it.
    pub fn due(&self, car: &Car) -> impl Iterator<Item = (f32, Call)> {
        let (here, notice) = (car.timing.progress as f32, LEAST_NOTICE + NOTICE * car.speed());
        let ahead = self.0[self.0.partition_point(|([_, done], _)| *done < here)..].iter();
        ahead
            .map(move |&([begins, _], call)| (begins - here, call))
            .take(2)
            .take_while(move |&(metres, _)| metres < notice)
    }

    /// Draws the next call below `top`, and the one after it smaller, beside it.
    pub fn draw(&self, overlay: &mut Overlay, top: Vec2, car: &Car) {
        for ((metres, call), (shift, scale)) in
            self.due(car).zip([(0.0, 1.0), (0.9 * CARD.x, 0.66)])
        {
            let card = Rect::anchored(Anchor::TOP, top + Vec2::X * shift, CARD * scale);
            overlay.panel(card, 12.0 * scale, INK.alpha(0.78));
            let sign = card.center() - Vec2::Y * 12.0 * scale;
            let caption = |overlay: &mut Overlay, color: Color, words: &dyn Display| {
                let style = TextStyle::display(14.0 * scale)
                    .flat()
                    .color(color)
                    .anchor(Anchor::BOTTOM)
                    .fit(card.size().x - 12.0);
                overlay.text(card.at(Anchor::BOTTOM) - Vec2::Y * 10.0 * scale, style, words);
            };
            match call {
                Call::Bend { side, grade, turn } => {
                    let color = [BAD, GOLD, GOOD][usize::from(grade - 1) / 2];
                    draw_bend(overlay, sign, scale, side.sign() * turn, color);
                    match side {
                        _ if grade <= 2 && turn > HAIRPIN => {
                            caption(overlay, color, &words::HAIRPIN)
                        }
                        Side::Left => caption(overlay, color, &words::LEFT.with(&[&grade])),
                        Side::Right => caption(overlay, color, &words::RIGHT.with(&[&grade])),
                    }
                }
                Call::Hazard(words) => {
                    overlay.polygon(
                        [vec2(0.0, -26.0), vec2(28.0, 22.0), vec2(-28.0, 22.0)]
                            .map(|corner| sign + corner * scale),
                        WARNING,
                    );
                    overlay.text(
                        sign + Vec2::Y * 4.0 * scale,
                        TextStyle::body(24.0 * scale).flat().color(INK).anchor(Anchor::CENTER),
                        '!',
                    );
                    caption(overlay, WARNING, &words);
                }
            }
            if shift == 0.0 && metres > 10.0 {
                let style = TextStyle::display(12.0).color(MUTED).anchor(Anchor::TOP);
                overlay.text(
                    card.at(Anchor::BOTTOM) + Vec2::Y * 6.0,
                    style,
                    (metres / 10.0).round() * 10.0,
                );
            }
        }
    }
}

fn paving_name(paving: Paving) -> Phrase {
    match paving {
        Paving::Asphalt => words::ASPHALT,
        Paving::Gravel => words::GRAVEL,
        Paving::Snow => words::SNOW,
        Paving::Ice => words::ICE,
    }
}

/// An arrow that turns as the road does: by `turn` radians, to the right if that is positive.
fn draw_bend(overlay: &mut Overlay, centre: Vec2, scale: f32, turn: f32, color: Color) {
    const STEPS: usize = 12;
    let heading = |step: usize| {
        Vec2::from_angle(turn.clamp(-3.1, 3.1) * (step.saturating_sub(3) as f32 / 7.0).min(1.0))
            .rotate(Vec2::NEG_Y)
    };
    let mut path = [Vec2::ZERO; STEPS];
    for step in 1..STEPS {
        path[step] = path[step - 1] + heading(step) * (4.2 + 0.9 * turn.abs().min(3.1)) * scale;
    }
    let middle = path
        .into_iter()
        .fold(Vec2::MAX, Vec2::min)
        .midpoint(path.into_iter().fold(Vec2::MIN, Vec2::max));
    let path = path.map(|point| centre + point - middle);
    overlay.line(path, 9.0 * scale, color);
    pointer(overlay, path[STEPS - 1], heading(STEPS), 26.0 * scale, color);
}

#[cfg(test)]
mod tests {
    use norimono_race::circuit::{Plan, built_in};

    use super::*;

    #[test]
    fn a_stage_s_bends_and_hazards_are_called_in_order_and_a_circuit_s_never() {
        let plan = "kind = 'stage'\nroad = [
            { straight = 100 }, { left = 60, radius = 70 }, { straight = 60 },
            { right = 170, radius = 20 }, { straight = 100 }, { straight = 50, gap = 12 },
            { straight = 60 }, { straight = 60, surface = 'ice' },
        ]";
        let calls = Calls::new(&Plan::parse(plan).unwrap().bake().unwrap());
        let said = calls.0.iter().map(|(_, call)| match call {
            Call::Bend { side, grade, turn } => format!("{side:?} {grade} {turn:.0}"),
            Call::Hazard(words) => words.to_string(),
        });
        let [gap, ice, finish] = [words::GAP, words::ICE, words::FINISH].map(|it| it.to_string());
        assert_eq!(Vec::from_iter(said)[..4], ["Left 5 1", "Right 1 3", &gap, &ice]);
        assert!(
            matches!(calls.0.last(), Some((_, Call::Hazard(last))) if last.to_string() == finish)
        );
        assert!(Calls::new(&built_in("serpent").unwrap()).0.is_empty());
    }
}
