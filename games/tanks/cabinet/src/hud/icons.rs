//! A picture for each upgrade, and the signs of objectives and flags.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK};
use norimono_render::{Color, Overlay};
use norimono_tanks::Upgrade;

use crate::livery::team_color;

/// A part of a picture that reaches ten units each way, with y down.
enum Part {
    Line(&'static [(i8, i8)]),
    Fill(&'static [(i8, i8)]),
    Disc(i8, i8, u8),
}

fn parts(upgrade: Upgrade) -> &'static [Part] {
    use Part::{Disc, Fill, Line};
    match upgrade {
        Upgrade::Cluster => {
            &[Disc(0, 5, 4), Disc(-8, -2, 2), Disc(-3, -7, 2), Disc(3, -7, 2), Disc(8, -2, 2)]
        }
        Upgrade::Bounce => &[
            Line(&[(-10, -7), (-7, -3), (-5, 6), (-3, 0), (0, -2), (2, 1), (3, 6), (5, 1)]),
            Disc(8, -2, 3),
            Line(&[(-10, 9), (10, 9)]),
        ],
        Upgrade::Smoke => {
            &[Disc(-6, 3, 4), Disc(6, 3, 4), Disc(-2, -2, 5), Disc(3, -1, 4), Disc(0, 3, 4)]
        }
        Upgrade::Mortar => &[
            Fill(&[(-10, 7), (-6, -2), (-1, 0), (-4, 9)]),
            Disc(-1, -6, 2),
            Disc(5, -7, 2),
            Disc(9, -1, 2),
        ],
        Upgrade::Plough => &[
            Fill(&[(0, -9), (10, -1), (10, 4), (0, -2), (-10, 4), (-10, -1)]),
            Fill(&[(0, 1), (5, 4), (5, 9), (-5, 9), (-5, 4)]),
        ],
        Upgrade::Dash => &[
            Line(&[(-9, -6), (-4, 0), (-9, 6)]),
            Line(&[(-3, -7), (3, 0), (-3, 7)]),
            Line(&[(3, -8), (10, 0), (3, 8)]),
        ],
        Upgrade::Twin => &[
            Fill(&[(-4, -10), (-1, -4), (-1, 9), (-7, 9), (-7, -4)]),
            Fill(&[(5, -10), (8, -4), (8, 9), (2, 9), (2, -4)]),
        ],
        Upgrade::Piercing => &[
            Line(&[(-1, -9), (-1, -4)]),
            Line(&[(-1, 4), (-1, 9)]),
            Line(&[(-10, 0), (4, 0)]),
            Fill(&[(11, 0), (3, 4), (3, -4)]),
        ],
        Upgrade::Guided => &[
            Line(&[(-9, 9), (-8, 2), (-5, -2), (-1, -4)]),
            Fill(&[(3, -4), (-3, 0), (-3, -8)]),
            Disc(7, -4, 3),
        ],
        Upgrade::Mechanics => &[
            Line(&[(-8, 8), (2, -2)]),
            Fill(&[
                (3, -3),
                (6, -3),
                (9, -6),
                (9, -1),
                (5, 2),
                (0, 0),
                (-2, -5),
                (1, -9),
                (6, -9),
                (3, -6),
            ]),
        ],
        Upgrade::Reactive => &[Fill(&[(0, -10), (8, -7), (8, 2), (0, 10), (-8, 2), (-8, -7)])],
        Upgrade::MachineGun => &[
            Fill(&[(-10, -4), (-2, -4), (-2, 2), (-10, 2)]),
            Line(&[(-2, -1), (3, -1)]),
            Line(&[(-9, 9), (-6, 2), (-3, 9)]),
            Disc(6, -1, 1),
            Disc(10, -1, 1),
        ],
        Upgrade::Spade => &[
            Line(&[(-3, -9), (3, -9)]),
            Line(&[(0, -9), (0, 0)]),
            Fill(&[(-5, 0), (5, 0), (5, 6), (0, 10), (-5, 6)]),
        ],
        Upgrade::Chain => &[Fill(&[
            (0, 0),
            (0, -10),
            (2, -4),
            (9, -6),
            (4, 0),
            (9, 6),
            (2, 4),
            (0, 10),
            (-2, 4),
            (-9, 6),
            (-4, 0),
            (-9, -6),
            (-2, -4),
            (0, -10),
        ])],
        Upgrade::Salvage => &[
            Line(&[(-6, 4), (-6, -4), (-3, -8), (3, -8), (6, -4), (6, 4)]),
            Disc(-6, 5, 2),
            Disc(6, 5, 2),
            Disc(0, 8, 2),
        ],
        _ => &[Fill(&[(0, 0), (2, -2), (7, -2), (-3, 10), (-2, 2), (-7, 2), (3, -10), (2, -2)])],
    }
}

/// An upgrade's picture, with a dark edge.
pub(super) fn upgrade(overlay: &mut Overlay, upgrade: Upgrade, centre: Vec2, radius: f32) {
    let unit = radius / 10.5;
    let points = |points: &'static [(i8, i8)]| {
        points.iter().map(move |&(x, y)| centre + vec2(x.into(), y.into()) * unit)
    };
    let color = crate::upgrades::card(upgrade).color.mix(Color::WHITE, 0.35);
    for (edge, color) in [(0.8 * unit + 0.5, INK), (0.0, color)] {
        for part in parts(upgrade) {
            match *part {
                Part::Line(line) => overlay.line(points(line), 2.0 * (unit + edge), color),
                Part::Fill(corners) if edge > 0.0 => {
                    overlay.outline(points(corners), 2.0 * edge, color)
                }
                Part::Fill(corners) => overlay.polygon(points(corners), color),
                Part::Disc(x, y, size) => overlay.circle(
                    centre + vec2(x.into(), y.into()) * unit,
                    f32::from(size) * unit + edge,
                    color,
                ),
            }
        }
    }
}

/// The gold diamond of an objective.
pub(super) fn objective(overlay: &mut Overlay, at: Vec2, size: f32) {
    for (share, color) in [(1.3, INK), (1.0, GOLD), (0.4, INK)] {
        overlay.polygon(
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * size * share),
            color,
        );
    }
}

/// A team's flag: the first is square, and the second a pennant.
pub(crate) fn flag(overlay: &mut Overlay, at: Vec2, size: f32, team: u8) {
    let tip = if team == 0 { 0.6 } else { 0.0 };
    let cloth = [(-0.7, -1.0), (1.1, -0.4 - tip), (1.1, -0.4 + tip), (-0.7, 0.2)]
        .map(|it| at + Vec2::from(it) * size);
    let pole = [cloth[0], at + vec2(-0.7, 1.0) * size];
    overlay.outline(cloth, size * 0.2 + 2.0, Color::WHITE);
    overlay.line(pole, size * 0.2 + 1.0, Color::WHITE);
    overlay.polygon(cloth, team_color(team));
}
