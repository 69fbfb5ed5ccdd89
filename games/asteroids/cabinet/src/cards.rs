//! Upgrades: each one's card, and its picture, which is also its sign in the HUD.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_asteroids::{Asteroids, Upgrade};
use norimono_cabinet::cards::{self, Card};
use norimono_cabinet::{Frame, hud};
use norimono_render::{Color, Overlay};

use super::{palette, words};

norimono_cabinet::phrases! {
    CHOOSE = "Choose an upgrade", "強化を選ぼう";
    WHOSE = "{}: choose an upgrade", "{}：強化を選ぼう";
    TOW_LINE = "Tow line", "ワイヤー";
    TOW_LINE_LINE = "Tap reverse to hook a rock and swing it. Tap again to throw it.", "逆噴射で岩をつかんで振り回す。もう一度押すと投げる。";
    TWIN_GUNS = "Twin guns", "ツインガン";
    TWIN_GUNS_LINE = "Two shots side by side, for twice the harm to a boss.", "2発を並べて撃つ。ボスへのダメージが2倍。";
    LANCE = "Lance", "貫通弾";
    LANCE_LINE = "Each shot goes on through three rocks.", "弾が岩を3つまで貫く。";
    SEEKERS = "Seekers", "誘導弾";
    SEEKERS_LINE = "Shots bend toward whatever is ahead of them.", "弾が前方の標的へ曲がっていく。";
    TAIL_GUN = "Tail gun", "後部砲";
    TAIL_GUN_LINE = "Two more shots go astern each time you fire.", "撃つたびに、後ろへも2発。";
    RAM = "Ram", "体当たり";
    RAM_LINE = "Your shield crushes rocks and dents bosses. Each rock recharges it.", "シールドで岩を砕き、ボスも傷つける。砕くと回復。";
    DYNAMO = "Dynamo", "発電機";
    DYNAMO_LINE = "Your shield recharges whenever it is down.", "使っていない間、シールドが回復する。";
    DRONE = "Drone", "ドローン";
    DRONE_LINE = "A small ship circles yours, and aims for itself.", "小型機が周りを回り、自動で撃つ。";
    NOVA = "Nova", "ノヴァ";
    NOVA_LINE = "Raising your shield wipes out the rocks and shots round you.", "シールドを張ると、周りの岩と弾を消し飛ばす。";
    ARMOUR = "Armour", "装甲";
    ARMOUR_LINE = "The first blow in each sector does you no harm.", "各宙域で1回だけ、ミスを防ぐ。";
}

/// Guns are warm, defences are cool, and the two that reach out from the ship are green.
pub(super) fn card(upgrade: Upgrade) -> Card {
    let (title, line, color) = match upgrade {
        Upgrade::TowLine => (TOW_LINE, TOW_LINE_LINE, 0x4ce0a0),
        Upgrade::Drone => (DRONE, DRONE_LINE, 0x90e050),
        Upgrade::TwinGuns => (TWIN_GUNS, TWIN_GUNS_LINE, 0xffa040),
        Upgrade::Lance => (LANCE, LANCE_LINE, 0xffd23f),
        Upgrade::Seekers => (SEEKERS, SEEKERS_LINE, 0xff70a0),
        Upgrade::TailGun => (TAIL_GUN, TAIL_GUN_LINE, 0xff7858),
        Upgrade::Ram => (RAM, RAM_LINE, 0xb088ff),
        Upgrade::Dynamo => (DYNAMO, DYNAMO_LINE, 0x40d0f0),
        Upgrade::Nova => (NOVA, NOVA_LINE, 0x6c98ff),
        _ => (ARMOUR, ARMOUR_LINE, 0xa8c0d8),
    };
    Card { title, line, color: Color::hex(color) }
}

/// Each viewer's cards, in their share of the window.
pub(super) fn draw(frame: &Frame<Asteroids>, overlay: &mut Overlay) {
    let window = overlay.bounds();
    for (index, viewer) in frame.viewers().iter().enumerate() {
        let Some(offer) = &frame.game.ships()[viewer.seat].offer else { continue };
        let pane = window.part(frame.pane(index, (words::INFO.split)(window.size())));
        let heading = match frame.is_split() {
            true => WHOSE.with(&[&frame.name(viewer.seat)]),
            false => CHOOSE.to_string(),
        };
        let faces = Vec::from_iter(offer.cards.iter().copied().map(card));
        cards::draw(
            overlay,
            pane,
            heading,
            offer.pick,
            &faces,
            |overlay, place, centre, radius| {
                picture(overlay, offer.cards[place], centre, radius);
            },
        );
    }
}

/// Draws within 1 of a centre, with y up.
struct Sketch<'a> {
    overlay: &'a mut Overlay,
    centre: Vec2,
    scale: f32,
    color: Color,
}

impl Sketch<'_> {
    fn at(&self, (x, y): (f32, f32)) -> Vec2 {
        self.centre + vec2(x, -y) * self.scale
    }

    fn width(&self) -> f32 {
        (self.scale * 0.075).max(1.6)
    }

    fn line(&mut self, points: &[(f32, f32)]) {
        let points = Vec::from_iter(points.iter().map(|&point| self.at(point)));
        self.overlay.line(points, self.width(), self.color);
    }

    /// Angles are in turns, clockwise from the right.
    fn arc(&mut self, centre: (f32, f32), radius: f32, [from, to]: [f32; 2]) {
        self.overlay.arc(
            self.at(centre),
            radius * self.scale,
            from * TAU..to * TAU,
            self.width(),
            self.color,
        );
    }

    fn ship(&mut self, place: (f32, f32), size: f32) {
        hud::pointer(self.overlay, self.at(place), Vec2::NEG_Y, size * self.scale, Color::WHITE);
    }

    fn rock(&mut self, (x, y): (f32, f32), radius: f32) {
        let reaches = [1.0, 0.85, 1.1, 0.9, 1.05, 0.8, 1.0];
        let corners = std::array::from_fn::<_, 7, _>(|corner| {
            let way = Vec2::from_angle(corner as f32 * TAU / 7.0) * reaches[corner] * radius;
            self.at((x + way.x, y + way.y))
        });
        self.overlay.polygon(corners, palette::STONE);
        self.overlay.polygon(corners[3..].iter().copied(), palette::STONE.scaled(0.7));
    }

    fn rays(&mut self, count: u8, [inner, outer]: [f32; 2]) {
        for ray in 0..count {
            let way = Vec2::from_angle(f32::from(ray) * TAU / f32::from(count));
            self.line(&[(way * inner).into(), (way * outer).into()]);
        }
    }
}

/// A ship, doing what an upgrade lets it do.
pub(super) fn picture(overlay: &mut Overlay, upgrade: Upgrade, centre: Vec2, radius: f32) {
    let color = card(upgrade).color.mix(Color::WHITE, 0.35);
    let mut pen = Sketch { overlay, centre, scale: radius, color };
    let mut ship = (0.0, 0.0);
    match upgrade {
        Upgrade::TowLine => {
            ship = (-0.3, -0.3);
            pen.line(&[ship, (0.6, 0.5)]);
            pen.arc(ship, 1.2, [-0.05, 0.1]);
            pen.rock((0.6, 0.5), 0.38);
        }
        Upgrade::TwinGuns => {
            ship = (0.0, -0.6);
            for (x, y) in [(-0.25, -0.1), (0.25, -0.1), (-0.25, 0.55), (0.25, 0.55)] {
                pen.line(&[(x, y), (x, y + 0.42)]);
            }
        }
        Upgrade::Lance => {
            ship = (0.0, -0.7);
            pen.rock((0.03, 0.05), 0.27);
            pen.rock((-0.04, 0.58), 0.21);
            pen.line(&[(0.0, -0.3), (0.0, 1.05)]);
        }
        Upgrade::Seekers => {
            ship = (-0.55, -0.6);
            pen.arc((0.35, -0.2), 0.9, [0.5, 0.74]);
            pen.rock((0.68, 0.66), 0.3);
        }
        Upgrade::TailGun => {
            pen.line(&[(0.0, 0.55), (0.0, 1.0)]);
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| pen.line(&[(side * 0.25, -0.45), (side * 0.55, -1.0)]));
        }
        Upgrade::Ram => {
            pen.arc(ship, 0.62, [0.0, 1.0]);
            pen.rays(10, [0.62, 0.85]);
            pen.rock((0.8, 0.72), 0.22);
            pen.rock((1.05, 0.3), 0.15);
        }
        Upgrade::Dynamo => {
            pen.arc(ship, 0.8, [-0.16, 0.72]);
            pen.line(&[(-0.4, 1.0), (-0.1, 0.8), (-0.35, 0.52)]);
        }
        Upgrade::Drone => {
            pen.arc(ship, 0.8, [-0.04, 0.78]);
            pen.ship((0.56, 0.56), 0.42);
        }
        Upgrade::Nova => {
            pen.arc(ship, 0.58, [0.0, 1.0]);
            pen.arc(ship, 1.02, [0.0, 1.0]);
            pen.rays(16, [0.72, 0.88]);
        }
        _ => pen.line(&[
            (0.0, 0.95),
            (0.72, 0.62),
            (0.62, -0.4),
            (0.0, -0.98),
            (-0.62, -0.4),
            (-0.72, 0.62),
            (0.0, 0.95),
        ]),
    }
    pen.ship(ship, 0.7);
}
