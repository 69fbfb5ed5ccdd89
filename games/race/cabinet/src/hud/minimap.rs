//! The circuit from above, north up, with a dot for each car.

use glam::Vec2;
use norimono_race::circuit::Circuit;
use norimono_race::{Car, Condition, Race};
use norimono_render::{Color, Overlay};

use crate::cars::Livery;
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{GOLD, INK, pointer};

/// The length of its longer side, in HUD units.
const SIZE: f32 = 165.0;
/// The lap is sampled this often, and a corner is kept once it has turned this far, in radians.
const SAMPLES: u16 = 360;
const TURN: f32 = 0.2;

pub struct Minimap {
    /// Its width and height, in HUD units.
    pub size: Vec2,
    /// The world's south-west corner, and HUD units to the metre.
    origin: Vec2,
    scale: f32,
    outline: Vec<Vec2>,
}

impl Minimap {
    pub fn new(circuit: &Circuit) -> Self {
        let (length, samples) =
            (circuit.course_length(), 0..SAMPLES + u16::from(circuit.stage().is_some()));
        let mut frames = Vec::from_iter(
            samples.map(|at| circuit.frame(length * f32::from(at) / f32::from(SAMPLES))),
        );
        let finish = circuit.frame(length).centre;
        let centres = || frames.iter().map(|frame| frame.centre);
        let (least, most) =
            (centres().fold(Vec2::MAX, Vec2::min), centres().fold(Vec2::MIN, Vec2::max));
        let mut kept = frames[0];
        frames.retain(|frame| {
            let is_on_line = frame.direction.angle_to(kept.direction).abs() < TURN
                && (frame.centre - kept.centre).perp_dot(frame.direction).abs()
                    < (most - least).max_element() / SIZE;
            if !is_on_line {
                kept = *frame;
            }
            kept == *frame
        });
        let outline = frames.iter().map(|frame| frame.centre).chain([finish]).collect();
        let scale = SIZE / (most - least).max_element();
        Self { size: (most - least) * scale, origin: least.with_y(most.y), scale, outline }
    }

    /// Draws it above and to the right of `corner`, `zoom` times its size, with an arrow for
    /// the car in the seat `viewed`.
    pub fn draw(
        &self,
        overlay: &mut Overlay,
        corner: Vec2,
        zoom: f32,
        frame: &Frame<Race>,
        viewed: Option<usize>,
    ) {
        let race = frame.game;
        // A car beyond a stage's ends stays at the map's edge.
        let (least, most) = (Vec2::new(0.0, -self.size.y) - 4.0, Vec2::new(self.size.x, 0.0) + 4.0);
        let place =
            |point: Vec2| corner + ((point - self.origin) * self.scale).clamp(least, most) * zoom;
        for (width, color) in [(9.0, INK.alpha(0.75)), (4.0, Color::WHITE)] {
            overlay.line(self.outline.iter().copied().map(place), width, color);
        }
        for line in
            [0.0, race.circuit().course_length()].map(|distance| race.circuit().frame(distance))
        {
            overlay.line(
                [-7.0, 7.0].map(|reach| place(line.centre) + line.right() * reach),
                3.0,
                GOLD,
            );
        }
        let is_other =
            |car: &&Car| Some(car.seat.into()) != viewed && car.condition != Condition::Away;
        for car in race.cars().iter().filter(is_other) {
            overlay.circle(place(car.body.position), 5.0 * zoom, INK);
            overlay.circle(
                place(car.body.position),
                3.5 * zoom,
                Livery::of_seat(frame, car.seat.into()).body,
            );
        }
        if let Some(own) = viewed.map(|seat| &race.cars()[seat]) {
            pointer(overlay, place(own.body.position), own.forward, 17.0, GOLD);
        }
    }
}
