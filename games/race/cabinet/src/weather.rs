//! Rain and snow round a camera. Each drop's place follows from the time, so nothing is kept.

use glam::{Vec3, vec3};
use norimono_cabinet::horizontal;
use norimono_race::circuit::Weather;
use norimono_race::{Car, Race};
use norimono_render::{Color, Layer, View};
use norimono_sim::Rng;
use norimono_sim::math::ramp;

/// Drops fill a box of this size in front of the camera, in metres, and wrap round in it.
const BOX: Vec3 = vec3(26.0, 14.0, 26.0);
const DROPS: usize = 420;
/// The seconds of a drop's way past the camera that its streak shows.
const EXPOSURE: f32 = 0.022;

/// Draws what is falling, for a camera that follows `car`.
pub fn draw(view: &mut View, race: &Race, car: &Car, time: f32) {
    let (fall, width, color) = match race.circuit().setting().weather {
        _ if race.circuit().roadway(car.location.station).tunnel => return,
        Weather::Clear => return,
        Weather::Rain => (vec3(1.5, -17.0, 0.8), 0.022, Color::hex(0xd8e4f4).alpha(0.5)),
        Weather::Snow => (vec3(0.9, -2.2, 0.5), 0.07, Color::WHITE.alpha(0.9)),
    };
    let camera = *view.camera();
    let corner = camera.eye + camera.forward() * 0.4 * BOX.x - BOX / 2.0;
    let streak = (fall - horizontal(car.body.velocity) * 0.6) * EXPOSURE + Vec3::NEG_Y * width;
    let mut rng = Rng::new(0, 0);
    for _ in 0..DROPS {
        let start = vec3(rng.unit(), rng.unit(), rng.unit()) * BOX;
        let at = corner + (start + fall * time - corner).rem_euclid(BOX);
        let color = color.alpha(ramp(1.5, 4.0, at.distance(camera.eye)));
        view.streak(Layer::Blend, [at, at - streak], [width; 2], [color, color.alpha(0.3)]);
    }
}
