//! Names over the cars that matter most: the next one to pass, and the nearest players'.

use glam::{Vec2, Vec3, vec2};
use norimono_race::{Car, Condition, Race};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;

use super::goal::is_for_places;
use super::grid::draw_emblem;
use crate::best_laps::BestLaps;
use crate::cars::{Livery, pose_of};
use crate::words;
use norimono_cabinet::{Frame, hud};

/// A name fades out between these distances from the camera, in metres.
const FADE: [f32; 2] = [45.0, 65.0];
/// How many names are shown at once. More would hide the road, and each other.
const MOST_TAGS: usize = 3;
/// In a room, knowing who is who is worth a little more of the road.
const MOST_TAGS_ONLINE: usize = 5;

pub fn draw(overlay: &mut Overlay, pane: Rect, camera: &Camera, frame: &Frame<Race>, seat: usize) {
    let race = frame.game;
    let own = &race.cars()[seat];
    let matters = |car: &&Car| {
        let is_next = is_for_places(race) && car.position + 1 == own.position;
        let is_player = usize::from(car.seat) < race.players();
        // Being near on the road keeps a name from showing through a bridge or a hill.
        let gap = race.circuit().gap(own.location.distance, car.location.distance);
        car.seat != own.seat
            && car.condition != Condition::Away
            && (is_next || is_player)
            && gap.abs() < FADE[1]
    };
    let in_view = |car: &Car| {
        let roof = pose_of(frame, car.seat.into()).position + Vec3::Y * 1.7;
        let tip = camera.project(roof, pane).filter(|&at| pane.inset(50.0).contains(at))?;
        Some((usize::from(car.seat), tip, roof.distance(camera.eye)))
    };
    let tags = || race.cars().iter().filter(matters).filter_map(in_view);
    // From the bonnet there is no car to point at.
    let roof = pose_of(frame, seat).position + Vec3::Y * 1.35;
    if let Some(tip) = camera
        .project(roof, pane)
        .filter(|_| frame.is_marked(seat) && roof.distance(camera.eye) > 3.0)
    {
        hud::own_marker(overlay, tip, Livery::of_seat(frame, seat).body, frame.time());
    }
    let is_online = frame.view_options.is_online;
    let most = if is_online { MOST_TAGS_ONLINE } else { MOST_TAGS };
    for (seat, tip, distance) in tags().filter(|_| race.lights().is_none() || is_online) {
        if tags().filter(|&(.., other)| other < distance).count() >= most {
            continue;
        }
        let opacity = ramp(FADE[1], FADE[0], distance);
        let arrow = [Vec2::ZERO, vec2(-6.0, -8.0), vec2(6.0, -8.0)].map(|corner| tip + corner);
        overlay.polygon(arrow, Livery::of_seat(frame, seat).body.alpha(opacity));
        let style =
            TextStyle::display(11.0).anchor(Anchor::BOTTOM).color(Color::WHITE.alpha(opacity));
        let name = overlay.text(tip - Vec2::Y * 13.0, style.fit(160.0), words::driver(frame, seat));
        if !frame.is_player(seat) && opacity == 1.0 {
            draw_emblem(
                overlay,
                name.at(Anchor::LEFT) - Vec2::X * 12.0,
                race.cars()[seat].persona.temperament,
            );
        }
    }
}

/// Names over the ghosts of other people's laps. Those that are close together are stacked.
pub fn draw_ghosts(
    overlay: &mut Overlay,
    pane: Rect,
    camera: &Camera,
    frame: &Frame<Race>,
    seat: usize,
    laps: &BestLaps,
) {
    const TAG: Vec2 = vec2(90.0, 17.0);
    let mut taken = Vec::<Vec2>::new();
    for shown in laps.ghosts(frame, seat) {
        let Some((name, pose)) = shown.name.zip(shown.pose(frame, seat)) else { continue };
        let roof = pose.position + Vec3::Y * 1.7;
        let opacity = ramp(2.0 * FADE[1], 2.0 * FADE[0], roof.distance(camera.eye));
        let Some(mut at) =
            camera.project(roof, pane).filter(|&at| opacity > 0.0 && pane.inset(50.0).contains(at))
        else {
            continue;
        };
        while taken.iter().any(|&other| (other - at).abs().cmplt(TAG - 1.0).all()) {
            at.y -= TAG.y;
        }
        taken.push(at);
        let style =
            TextStyle::display(12.0).anchor(Anchor::BOTTOM).color(shown.color.alpha(opacity));
        overlay.text(at - Vec2::Y * 4.0, style.fit(160.0), name);
    }
}
