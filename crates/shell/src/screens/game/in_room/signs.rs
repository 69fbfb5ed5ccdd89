//! What is laid over a game in a room: the count, the state of the link, and the latest chat.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{BAD, GOLD, INK, MUTED};
use norimono_net::{Connection, Stage};
use norimono_render::{Anchor, Rect};

use crate::screens::Shell;

use crate::screens::room_log;
use crate::session::Session;
use crate::ui::{Ui, sounds};

/// Three beats fill the server's countdown. They are quiet, as a game may have lights of its own.
const BEAT_SECONDS: f32 = 0.67;
/// From this round trip, in milliseconds, others are corrected so far that the player should know why.
const SLOW_LINK: u16 = 320;
/// A line of chat stays up for this many seconds, in a box of this size.
const CHAT_SECONDS: f32 = 8.0;
const CHAT_BOX: Vec2 = vec2(470.0, 116.0);

norimono_cabinet::phrases! {
    WAITING = "Waiting for everyone to load", "全員の準備を待っています";
    GET_READY = "Get ready: {}", "まもなく開始: {}";
    CATCHING_UP = "Catching up", "追いついています";
    REOPENING = "Connection lost: trying again", "再接続しています";
    STALLED = "Bad connection", "通信が不安定です";
    SLOW = "Slow connection: {} ms", "通信が遅れています: {} ms";
    STAND_IN = "A bot has your seat until you are back", "戻るまでボットが代わります";
    TAKE_OVER = "A bot has your seat: move to take over", "ボットが操作中・動かすと交代します";
    WATCHING = "Watching {}", "{}を観戦中";
    NEXT_GAME = "Watching {} · you join a later game", "{}を観戦中・次のゲームから参加";
}

pub(super) fn count_aloud(before: Stage, now: Stage, shell: &mut Shell) {
    let beats = |stage| {
        if let Stage::Countdown(seconds) = stage { (seconds / BEAT_SECONDS).ceil() } else { 4.0 }
    };
    if beats(now) < beats(before) {
        shell.play(&sounds::TICK);
    }
}

/// The one sign that matters most just now.
pub(super) fn draw_status(
    session: &dyn Session,
    stage: Stage,
    is_handed_over: bool,
    ui: &mut Ui,
    shell: &Shell,
) {
    let Some(client) = shell.visit.as_ref().map(|visit| &visit.client) else { return };
    let options = session.view_options();
    let rtt_ms = client.rtt_ms().unwrap_or(0);
    let (face, words) = match stage {
        _ if *client.connection() == Connection::Reopening => (BAD, REOPENING.to_string()),
        _ if client.is_stalled() => (BAD, STALLED.to_string()),
        Stage::Countdown(seconds) => {
            (GOLD, GET_READY.with(&[&(seconds / BEAT_SECONDS).ceil().min(3.0)]))
        }
        Stage::Waiting => (MUTED, WAITING.to_string()),
        Stage::CatchingUp => (MUTED, CATCHING_UP.to_string()),
        _ if options.own_seat.is_none() => {
            let words =
                if client.me().is_some_and(|me| me.is_watcher) { WATCHING } else { NEXT_GAME };
            (MUTED, words.with(&[&session.name(options.viewers[0].seat)]))
        }
        _ if shell.input.is_away() => return draw_stand_in(ui),
        _ if is_handed_over => (GOLD, TAKE_OVER.to_string()),
        _ if rtt_ms >= SLOW_LINK => (GOLD, SLOW.with(&[&rtt_ms])),
        _ => return,
    };
    ui.badge(face, words);
}

pub(super) fn draw_stand_in(ui: &mut Ui) {
    let room = ui.beside_sidebar();
    ui.note(room.at(Anchor::TOP), Anchor::TOP, room.size().x, STAND_IN);
}

/// The last few lines, at the left of the game or `beside_menu`.
pub(super) fn draw_chat(ui: &mut Ui, shell: &Shell, beside_menu: bool) {
    let lines = shell.visit.iter().flat_map(|visit| visit.log.iter().rev());
    let mut foot = match beside_menu {
        true => ui.beside_sidebar().min + Vec2::Y * 160.0,
        false => ui.overlay.bounds().at(Anchor(vec2(0.0, 0.66))) + Vec2::X * 24.0,
    };
    let top = foot.y - CHAT_BOX.y;
    for (line, at) in lines.map_while(|line| Some((line, line.at?))) {
        let opacity = ((CHAT_SECONDS - at.elapsed().as_secs_f32()) * 2.0).min(1.0);
        let size = room_log::size(ui, line, CHAT_BOX.x);
        let plate = Rect::anchored(Anchor::BOTTOM_LEFT, foot, size + vec2(20.0, 6.0));
        if opacity <= 0.0 || plate.min.y < top {
            break;
        }
        ui.overlay.set_opacity(opacity);
        ui.overlay.panel(plate, 8.0, INK.alpha(0.8));
        room_log::draw(ui, line, plate.min + vec2(10.0, 8.0), CHAT_BOX.x);
        foot.y = plate.min.y - 4.0;
    }
    ui.overlay.set_opacity(1.0);
}
