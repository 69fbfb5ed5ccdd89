//! Tunnels: a lit vault under a mound, with a portal at each end.

use glam::{Vec3, vec2};
use norimono_race::circuit::Theme;
use norimono_render::{Color, Finish};

use super::piece::{Detail, PieceBuilder};
use super::road::{Stretch, TUNNEL_LAMP_EVERY};

/// The heights of the walls, the ceiling and the mound, in metres. The highest camera passes under.
const WALL: f32 = 4.4;
const CEILING: f32 = 7.2;
const MOUND: f32 = 9.0;
/// How far the vault leans in, and the mound spreads out; in metres.
const HAUNCH: f32 = 2.6;
const SPREAD: f32 = 6.0;
const LAMP: Color = Color::hex(0xffd9a0);

/// Builds one half of the tunnel over a stretch.
pub fn build(builder: &mut PieceBuilder, stretch: Stretch) {
    let (look, [first, last]) = (builder.look, stretch.stations);
    let crown = |height: f32| stretch.line(|_| 0.0).map(|point| point + Vec3::Y * height);
    let behind = |out: f32, up: f32| stretch.behind(vec2(out, up));
    let inside = [behind(0.45, 0.0), behind(0.45, WALL), behind(-HAUNCH, CEILING), crown(CEILING)];
    let outside =
        [behind(SPREAD, -2.0), behind(0.6 * SPREAD, WALL), behind(0.0, MOUND), crown(MOUND)];

    let is_lit = first % TUNNEL_LAMP_EVERY < TUNNEL_LAMP_EVERY / 2;
    let vault = Color::hex(0x5c5460).mix(LAMP, if is_lit { 0.2 } else { 0.08 });
    builder.solid.finished(Finish::Unlit, |mesh| {
        for (pair, shade) in inside.windows(2).zip([1.0, 0.72, 0.5]) {
            stretch.strip(mesh, pair[0], pair[1], [vault.scaled(shade); 2]);
        }
    });
    if is_lit && builder.detail < Detail::Distant {
        let tube = [behind(-0.5, WALL + 0.6), behind(-0.9, WALL + 0.95)];
        builder
            .solid
            .finished(Finish::Lamp, |mesh| stretch.strip(mesh, tube[0], tube[1], [LAMP; 2]));
    }

    let is_built_up = matches!(look.theme, Theme::City | Theme::Harbour);
    let covers = if is_built_up {
        [look.concrete.scaled(0.7); 3]
    } else {
        [look.rock, look.grass[2], look.grass[1]]
    };
    for (pair, cover) in outside.windows(2).zip(covers) {
        stretch.strip(&mut builder.solid, pair[1], pair[0], [cover; 2]);
    }

    let lap = stretch.survey.circuit.stations().len();
    let is_open = [first + lap - 1, last].map(|station| !stretch.survey.roadway(station).tunnel);
    for end in [0, 1].into_iter().filter(|&end| is_open[end]) {
        for edge in 0..inside.len() - 1 {
            let [near, far] = [edge, edge + 1].map(|at| {
                [inside[at][end], inside[at][end].lerp(outside[at][end], 0.25), outside[at][end]]
            });
            let trim = look.accents[2];
            builder.solid.finished(Finish::Unlit, |mesh| {
                mesh.two_sided(&[near[0], far[0], far[1], near[1]], trim)
            });
            builder.solid.two_sided(&[near[1], far[1], far[2], near[2]], look.concrete);
        }
    }
}
