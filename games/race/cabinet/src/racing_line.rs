//! Paints the racing line ahead of a car: arrows where it may go faster, bars where it must brake.

use glam::{Vec2, Vec3, vec2};
use norimono_race::circuit::{Circuit, Feature};
use norimono_race::{Car, Guide};
use norimono_render::{Layer, View};
use norimono_sim::math::ramp;

use norimono_cabinet::hud::{BAD, GOLD, GOOD};

/// From one mark to the next, in metres, and how many are shown.
const PITCH: f32 = 3.5;
const MARKS: u8 = 36;
/// Half of each shape, in metres to the right and ahead.
const ARROW: [Vec2; 4] = [vec2(0.0, 0.0), vec2(0.42, -0.7), vec2(0.42, 0.2), vec2(0.0, 0.9)];
const BAR: [Vec2; 4] = [vec2(0.0, -0.6), vec2(0.6, -0.6), vec2(0.6, 0.6), vec2(0.0, 0.6)];

pub fn draw(view: &mut View, circuit: &Circuit, guide: &Guide, car: &Car) {
    // Marks keep their places on the road, across the line too.
    let pitch = circuit.length() / (circuit.length() / PITCH).round();
    let first = (car.location.distance / pitch).ceil();
    for distance in (0..MARKS).map(|mark| (first + f32::from(mark)) * pitch) {
        let is_beyond_finish = circuit.stage().is_some()
            && distance > circuit.course_length()
            && car.timing.progress > 0.0;
        if is_beyond_finish || circuit.roadway(circuit.station_at(distance)).feature == Feature::Gap
        {
            continue;
        }
        let advice = guide.at(distance);
        let ahead = (guide.at(distance + 1.0).position - advice.position).normalize_or_zero();
        let excess = car.speed() - advice.speed;
        let (shape, color) = match excess {
            ..0.0 => (ARROW, GOOD.mix(GOLD, ramp(-5.0, 0.0, excess))),
            _ => (BAR, GOLD.mix(BAD, ramp(0.0, 3.0, excess))),
        };
        let lead = distance - car.location.distance;
        let color =
            color.alpha(0.85 * ramp(2.0, 9.0, lead) * ramp(f32::from(MARKS) * pitch, 80.0, lead));
        let across = ahead.cross(Vec3::Y) + Vec3::Y * circuit.frame(distance).bank;
        for right in [1.0, -1.0].map(|side| across * side) {
            let corners = shape.map(|corner| advice.position + right * corner.x + ahead * corner.y);
            let facing_up = if right.cross(ahead).y > 0.0 {
                corners
            } else {
                [3, 2, 1, 0].map(|at| corners[at])
            };
            view.sketch(Layer::Decal).face(&facing_up, color);
        }
    }
}
