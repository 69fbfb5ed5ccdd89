//! Names over the cars that matter most: the next one to pass, and the other player's.

use glam::{Vec2, Vec3, vec2};
use norimono_race::{Car, Race};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;

use crate::cabinet::Frame;
use crate::cabinets::race::cars::{Livery, pose_of};

/// A name fades out between these distances from the camera, in metres.
const FADE: [f32; 2] = [45.0, 65.0];

pub fn draw(overlay: &mut Overlay, pane: Rect, camera: &Camera, frame: &Frame<Race>, seat: usize) {
    let race = frame.game;
    let own = &race.cars()[seat];
    let matters = |car: &&Car| {
        let is_next = super::is_for_places(race) && car.position + 1 == own.position;
        let is_player = usize::from(car.seat) < race.players();
        // Being near on the road keeps a name from showing through a bridge or a hill.
        let gap = race.circuit().gap(own.location.distance, car.location.distance);
        car.seat != own.seat && (is_next || is_player) && gap.abs() < FADE[1]
    };
    for car in race.cars().iter().filter(matters).filter(|_| race.lights().is_none()) {
        let roof = pose_of(frame, car.seat.into()).position + Vec3::Y * 1.7;
        let opacity = ramp(FADE[1], FADE[0], roof.distance(camera.eye));
        let Some(tip) = camera.project(roof, pane).filter(|&at| pane.inset(50.0).contains(at))
        else {
            continue;
        };
        let arrow = [Vec2::ZERO, vec2(-6.0, -8.0), vec2(6.0, -8.0)].map(|corner| tip + corner);
        overlay.polygon(arrow, Livery::of(car.entrant.livery).body.alpha(opacity));
        let style =
            TextStyle::display(11.0).anchor(Anchor::BOTTOM).color(Color::WHITE.alpha(opacity));
        overlay.text(tip - Vec2::Y * 13.0, style, car.entrant.name);
    }
}
