//! A level's card: its map, maker and medals, and the code that it travels as.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, BAD, GOLD, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::printable;
use norimono_store::levels::{LevelFile, code};
use qrcode::{EcLevel, QrCode};

use crate::screens::Shell;
use crate::screens::proof::{PROVING, Proven, Verdict};
use crate::ui::Ui;

const SIZE: Vec2 = vec2(712.0, 250.0);
/// The longest link whose QR code a camera can still read off a small window.
const LONGEST_SCANNED: usize = 1500;

norimono_cabinet::phrases! {
    BY = "by {}", "作者: {}";
    TO_BEAT = "To beat: {}", "目標: {}";

    CODE = "Its code has {} characters, and holds the whole level.", "コードは{}文字で、ステージ全体が入っています。";
    NO_SITE = "For links, name a server under Online.", "リンクを作るには「オンライン」でサーバーを指定します。";
    TOO_LARGE = "It is too large for a code. Save it as a file.", "コードには大きすぎます。ファイルに保存してください。";
}

/// A level, packed for sending.
#[derive(Default)]
pub(super) struct Parcel {
    /// What it was packed from.
    file: LevelFile,
    code: Option<String>,
    site: Option<String>,
    qr_code: Option<QrCode>,
}

impl Parcel {
    /// Packs a level, unless it is the one that was packed last.
    pub fn update(&mut self, file: &LevelFile, shell: &Shell) {
        let site = shell.usual_server().ok().flatten().or_else(|| Some(shell.boards()?.server));
        let site = site.map(|site| site.to_string());
        if *file == self.file && site == self.site {
            return;
        }
        *self = Self { file: file.clone(), code: code::encode(file).ok(), site, qr_code: None };
        let link = self.link().filter(|link| link.len() <= LONGEST_SCANNED);
        self.qr_code =
            link.and_then(|link| QrCode::with_error_correction_level(link, EcLevel::L).ok());
    }

    /// Whether there is a site for a link to lead to.
    pub fn has_site(&self) -> bool {
        self.site.is_some()
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn link(&self) -> Option<String> {
        Some(format!("{}#{}", self.site.as_ref()?, self.code()?))
    }
}

/// The part of the window that the sheet leaves clear.
pub(in crate::screens) fn room_for_picture(ui: &Ui) -> Rect {
    let beside = ui.beside_sidebar();
    Rect { max: beside.max - Vec2::Y * (SIZE.y + 20.0), ..beside }
}

pub(super) fn draw(
    file: &LevelFile,
    verdict: Option<&Verdict>,
    parcel: &Parcel,
    ui: &mut Ui,
    shell: &Shell,
) {
    let beside = ui.beside_sidebar();
    let card = beside.place(Anchor::BOTTOM_RIGHT, SIZE.min(beside.size()));
    if let Some(code) = &parcel.qr_code {
        let side = (3.0 * (code.width() + 6) as f32 + 1.0).min(card.min.y - beside.min.y - 44.0);
        ui.qr_code(
            Rect::anchored(
                Anchor::BOTTOM_RIGHT,
                card.at(Anchor::TOP_RIGHT) - Vec2::Y * 12.0,
                Vec2::splat(side),
            ),
            code,
        );
    }
    let mut room = ui.card(card);
    let proven = verdict.and_then(|verdict| verdict.as_ref().ok());
    if let Some(map) = proven.and_then(|proven| proven.card.map.as_ref()) {
        let area = room.inset(-8.0).place(
            Anchor::RIGHT,
            map.size().as_vec2() * (room.size().y + 16.0) / map.size().y as f32,
        );
        ui.overlay.picture(area, map);
        room.max.x = area.min.x - 18.0;
    }
    let (width, prose) = (room.size().x, TextStyle::body(12.5).flat());
    ui.overlay.text(
        room.min,
        TextStyle::display(20.0).color(ui.accent).flat().elide(width),
        &file.name,
    );
    if !file.maker.is_empty() {
        ui.overlay.text(room.min + Vec2::Y * 32.0, prose.elide(width), BY.with(&[&file.maker]));
    }
    let middle = room.min + Vec2::Y * 62.0;
    match verdict {
        None => _ = ui.overlay.text(middle, prose.color(MUTED), PROVING),
        Some(Err(cause)) => {
            _ = ui.overlay.paragraph(middle, width, prose.color(BAD), printable(cause))
        }
        Some(Ok(Proven { fault: Some(fault), .. })) => {
            ui.overlay.paragraph(middle, width, prose.color(BAD), &fault.reason);
        }
        Some(Ok(proven)) => {
            draw_targets(file, proven, Rect::new(middle, vec2(width, 28.0)), ui, shell)
        }
    }
    if verdict.is_some_and(Result::is_err) {
        return;
    }
    let about_code = match parcel.code() {
        Some(code) => CODE.with(&[&hud::grouped(code.len() as i64)]),
        None => TOO_LARGE.to_string(),
    };
    let small = TextStyle::body(11.0).color(MUTED).flat().anchor(Anchor::BOTTOM_LEFT).fit(width);
    let mut foot = room.at(Anchor::BOTTOM_LEFT);
    if !parcel.has_site() {
        foot.y = ui.overlay.text(foot, small, NO_SITE).min.y - 8.0;
    }
    ui.overlay.text(foot, small, about_code);
}

/// The medals in two rows from `row` down, and then the maker's result.
fn draw_targets(file: &LevelFile, proven: &Proven, row: Rect, ui: &mut Ui, shell: &Shell) {
    let card = &proven.card;
    let style = TextStyle::display(14.0).color(Color::WHITE).flat().anchor(Anchor::LEFT);
    let won = shell.records.medal(&card.table, card.mode).unwrap_or(0);
    for (target, grade) in card.targets.into_iter().flatten().zip(1..) {
        let at = row.at(Anchor::LEFT)
            + row.size() * vec2(f32::from((grade - 1) % 2) / 2.0, f32::from((grade - 1) / 2));
        if grade <= won {
            ui.medal(at + Vec2::X * 10.0, 10.0, grade)
        } else {
            ui.medal_to_win(at + Vec2::X * 10.0, 8.0, grade)
        }
        ui.overlay.text(at + Vec2::X * 28.0, style, shell.score(card.mode.measure, target));
    }
    if let Some(to_beat) = file.to_beat.as_ref().filter(|it| it.content == card.own_table.level) {
        let words = TO_BEAT.with(&[&shell.score(card.mode.measure, to_beat.result)]);
        ui.overlay.text(
            row.at(Anchor::LEFT) + Vec2::Y * 2.2 * row.size().y,
            style.color(GOLD),
            words,
        );
    }
}
