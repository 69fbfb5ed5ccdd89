//! The card of a room's members: colours, names, how they stand, their pings and their points.

use std::cmp::Reverse;

use glam::{Vec2, vec2};
use norimono_cabinet::colors;
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MUTED};
use norimono_net::{Client, Lobby, Member, Presence};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use crate::screens::ceremony::POINTS;
use crate::ui::{Ui, columns};

const ROW: f32 = 32.0;
/// More members than this stand in two columns, where there is width for two.
const ONE_COLUMN: usize = 6;

norimono_cabinet::phrases! {
    HOST = "Host", "ホスト";
    READY = "Ready", "準備OK";
    PLAYING = "Playing", "プレイ中";
    WATCHES = "Watches", "観戦";
    AWAY = "Away", "離席";
    GONE = "Offline", "切断";

}

/// Draws it from the top of `room`, no taller than it needs to be.
pub(super) fn draw(ui: &mut Ui, room: Rect, client: &Client) {
    let lobby = client.lobby();
    let mut members = Vec::from_iter(&lobby.members);
    let has_teams = lobby.programme.has_teams;
    members.sort_by_key(|it| {
        (it.is_watcher, has_teams && it.is_in_second_team, Reverse(points(it, lobby)))
    });
    let across = if members.len() > ONE_COLUMN && room.size().x > 560.0 { 2 } else { 1 };
    let down = members.len().div_ceil(across).max(1);
    let pitch = ROW.min((room.size().y - 20.0) / down as f32);
    let inside = ui
        .card(room.place(Anchor::TOP, vec2(room.size().x, pitch * down as f32 + 20.0)))
        .inset(-12.0);
    for (column, members) in columns(inside, across).zip(members.chunks(down)) {
        for (index, member) in members.iter().enumerate() {
            let row = Rect::new(
                column.min + Vec2::Y * pitch * index as f32,
                vec2(column.size().x, pitch),
            );
            if client.me().is_some_and(|me| me.id == member.id) {
                ui.overlay.panel(row.inset(1.0), 6.0, Color::WHITE.alpha(0.12));
            }
            draw_member(ui, row, member, lobby);
        }
    }
}

/// A member's points in the room's cup, or with no cup over all of its games.
fn points(member: &Member, lobby: &Lobby) -> u32 {
    lobby.cup.as_ref().map_or(member.points, |cup| {
        cup.competitor(member.id).map_or(0, |row| cup.standings.points(row))
    })
}

fn draw_member(ui: &mut Ui, row: Rect, member: &Member, lobby: &Lobby) {
    let size = (row.size().y * 0.46).min(if row.size().x < 400.0 { 12.0 } else { 14.0 });
    let at = |share: f32| row.at(Anchor(vec2(share, 0.5)));
    let dot = at(0.0) + Vec2::X * 1.3 * size;
    let mut name_at = dot + Vec2::X * 1.3 * size;
    match member.is_watcher {
        true => ui.overlay.arc(dot, size * 0.5, 0.0..std::f32::consts::TAU, 2.0, MUTED),
        false => ui.overlay.circle(dot, size * 0.65, colors::color(member.color)),
    }
    if lobby.programme.has_teams && !member.is_watcher {
        let team = colors::TEAMS[usize::from(member.is_in_second_team)];
        let chip = Rect::anchored(Anchor::LEFT, name_at, vec2(3.6, 1.5) * size);
        ui.overlay.slab(chip, colors::color(team));
        ui.overlay.text(
            chip.center(),
            TextStyle::display(size * 0.7).flat().anchor(Anchor::CENTER).fit(2.9 * size),
            colors::name(team),
        );
        name_at.x = chip.max.x + 0.6 * size;
    }
    let ink = if member.id == lobby.host { GOLD } else { Color::WHITE };
    let ink = if member.presence == Presence::Here { ink } else { ink.alpha(0.55) };
    let name = TextStyle::display(size).color(ink).flat().anchor(Anchor::LEFT);
    ui.overlay.text(name_at, name.fit(at(0.52).x - name_at.x), &member.name);

    let state = match member.presence {
        Presence::Gone => Some((GONE, BAD)),
        Presence::Away => Some((AWAY, MUTED)),
        _ if member.id == lobby.host => Some((HOST, GOLD)),
        _ if lobby.is_playing && member.seat.is_some() => Some((PLAYING, GOOD)),
        _ if member.is_watcher => Some((WATCHES, MUTED)),
        _ => member.is_ready.then_some((READY, GOOD)),
    };
    if let Some((words, face)) = state {
        let chip = Rect::anchored(Anchor::CENTER, at(0.62), vec2(4.8, 1.5) * size);
        ui.overlay.slab(chip, face);
        ui.overlay.text(
            chip.center(),
            TextStyle::display(size * 0.72)
                .color(INK)
                .flat()
                .anchor(Anchor::CENTER)
                .fit(4.0 * size),
            words,
        );
    }
    let small = TextStyle::body(size * 0.85).flat().anchor(Anchor::RIGHT).fit(row.size().x * 0.13);
    if member.presence != Presence::Gone && member.rtt_ms > 0 {
        let ink = match member.rtt_ms {
            ..150 => MUTED,
            150..320 => GOLD,
            _ => BAD,
        };
        ui.overlay.text(at(0.85), small.color(ink), format_args!("{} ms", member.rtt_ms));
    }
    if lobby.members.iter().any(|member| points(member, lobby) > 0) {
        ui.overlay.text(at(0.985), small.color(GOLD), POINTS.with(&[&points(member, lobby)]));
    }
}
