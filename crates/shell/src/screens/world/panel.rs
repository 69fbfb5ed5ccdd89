//! On the results: the player's rank in the world, and those just above them.

use glam::{Vec2, vec2};
use norimono_boards::api::{BoardPage, BoardQuery, Entry};
use norimono_boards::{Board, Reason};
use norimono_cabinet::hud::{self, GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_store::{RunId, Task};

use super::front::open_board;
use super::loads::{self, MOST_GHOSTS};
use super::{line, words::RANK_OF};
use crate::boards::{Answer, Delivery, explained};
use crate::input::Command;
use crate::screens::{Go, Shell};
use crate::session::Session;
use crate::ui::{self, Ui};

const LINE: f32 = 27.0;
const BUTTON: f32 = 42.0;
/// It stands beside the results' own cards, which take this much of the room.
const TAKEN: f32 = 442.0;

norimono_cabinet::phrases! {
    CHECKING = "The server is checking your run…", "サーバーが記録を検証しています…";
    WAITING = "Your best will go up by itself.", "ベストはあとで自動的に送られます。";
    NOT_RANKED = "This run is not ranked.", "この記録は登録されません。";
    INVITE = "See how you rank among everyone.", "世界での順位を見てみましょう。";
    WORLD_RECORD = "World record!", "世界記録!";
    CHASE = "Chase their ghosts", "ゴーストに挑む";
    BEAT_NEXT = "Beat the next run", "次の記録に挑む";
}

#[derive(Default)]
pub(in crate::screens) struct RankPanel {
    /// The run's board, if it has one.
    board: Option<Board>,
    /// The member's count of deliveries when the board was last asked for.
    asked_at: Option<u32>,
    asking: Option<Task<Answer<BoardPage>>>,
    /// The player's entry after those just above it, or the top if they have none; and how many there are in all.
    entries: Vec<Entry>,
    total: u32,
    is_waiting: bool,
}

impl RankPanel {
    pub fn new(session: &dyn Session, shell: &Shell) -> Self {
        let (marks, options) = (session.marks(), session.options());
        let counts = !marks.practice
            && !marks.bot
            && options.round.is_none()
            && (options.players == 1 || marks.online);
        let board = shell.catalogue.board(session.table(), session.measure(), &options.level);
        // A player who knows of no server is not asked to join one after every run.
        Self { board: board.filter(|_| counts && shell.boards().is_some()), ..Self::default() }
    }

    /// Whether it has nothing more to hear.
    pub fn is_still(&self) -> bool {
        !self.is_waiting && self.asking.is_none()
    }

    /// Draws it. `run` is the run's record, if it has one. Its buttons work only while it `is_listening`.
    pub fn run(
        &mut self,
        run: Option<&RunId>,
        is_listening: bool,
        ui: &mut Ui,
        shell: &Shell,
    ) -> Option<Go> {
        let note = self.keep_up(run, shell);
        let board = self.board.clone()?;
        let player = shell.member.as_ref().map(|member| member.player);
        let own = self.entries.last().filter(|entry| Some(entry.player) == player);
        let above = &self.entries[..self.entries.len() - usize::from(own.is_some())];
        let has_ghosts = shell.catalogue.has_ghosts(&board);
        // To chase would leave a room.
        let can_chase = !above.is_empty() && shell.visit.is_none();

        let (room, prose) = (ui.beside_sidebar(), TextStyle::body(12.0).flat().color(MUTED));
        let width = (room.size().x - TAKEN).clamp(270.0, 360.0) - 28.0;
        let heading = if own.is_some() { 34.0 } else { 0.0 };
        let words =
            note.as_ref().map_or(0.0, |note| ui.overlay.paragraph_height(width, prose, note) + 4.0);
        let lines =
            LINE * self.entries.len() as f32 + if self.entries.is_empty() { 0.0 } else { 8.0 };
        let height = heading + lines + words + BUTTON * (1.0 + f32::from(can_chase)) + 24.0;
        let card = room.place(Anchor::BOTTOM_LEFT, vec2(width + 28.0, height));
        ui.card(card);
        let mut at = card.inset(14.0).min;
        if let Some(own) = own {
            let rank = RANK_OF.with(&[&hud::grouped(own.rank), &hud::grouped(self.total)]);
            let result = run.and_then(|id| shell.records.get(id)?.result());
            let is_record = own.rank == 1 && result == Some(own.result);
            let words = if is_record { WORLD_RECORD.to_string() } else { rank };
            ui.overlay.text(
                at + Vec2::splat(3.0),
                TextStyle::display(19.0).flat().color(GOLD).fit(width),
                words,
            );
        }
        at.y += heading;
        for (entry, row) in self.entries.iter().zip(0_u8..) {
            let (area, is_own) = (
                Rect::new(at + Vec2::Y * LINE * f32::from(row), vec2(width, LINE)),
                Some(entry) == own,
            );
            if is_own {
                ui.overlay.slab(area, ui.accent);
            }
            let inner = Rect { min: area.min - Vec2::X * 4.0, max: area.max - Vec2::X * 10.0 };
            line::draw_result(
                ui,
                inner,
                12.5,
                if is_own { INK } else { Color::WHITE },
                entry,
                board.measure,
                shell,
            );
        }
        at.y += lines;
        note.iter().for_each(|note| _ = ui.overlay.paragraph(at, width, prose, note));
        at.y += words;

        let held_back = ui.command.take_if(|_| !is_listening);
        let mut button = |command, label| {
            let area = Rect::new(at, vec2(width, BUTTON - 6.0));
            at.y += BUTTON;
            ui.command_button(area, &shell.input, command, label)
        };
        let chases =
            can_chase && button(Command::Ghost, if has_ghosts { CHASE } else { BEAT_NEXT });
        let opens = button(Command::WorldRecords, ui::WORLD_RECORDS);
        ui.command = ui.command.or(held_back);
        if chases {
            let rivals = if has_ghosts { above } else { &above[above.len() - 1..] };
            return Some(Go::Load(loads::chase(&shell.member.as_ref()?.api, rivals.to_vec())));
        }
        opens.then(|| open_board(board, shell))
    }

    /// Asks for the board whenever the player's place on it may have changed. Gives what there is to say.
    fn keep_up(&mut self, run: Option<&RunId>, shell: &Shell) -> Option<String> {
        let board = self.board.as_ref()?;
        let Some(member) = &shell.member else { return Some(INVITE.to_string()) };
        let run = run.and_then(|id| shell.records.get(id));
        let delivery = run.map_or(Delivery::Settled, |run| member.delivery(run, &shell.records));
        self.is_waiting = matches!(delivery, Delivery::UnderWay | Delivery::Waiting(_));
        if !self.is_waiting
            && self.asking.is_none()
            && self.asked_at.replace(member.deliveries) != Some(member.deliveries)
        {
            let (name, around) = (board.name.clone(), Some(member.player));
            let query = BoardQuery {
                around,
                limit: Some(2 * MOST_GHOSTS as u32 + 1),
                ..BoardQuery::default()
            };
            self.asking = Some(member.api.ask(async move |api| api.board(&name, &query).await));
        }
        match self.asking.as_mut().and_then(Task::poll).inspect(|_| self.asking = None) {
            Some(Ok(BoardPage { mut entries, total, .. })) => {
                let own = entries.iter().position(|entry| entry.player == member.player);
                entries.truncate(own.map_or(MOST_GHOSTS, |own| own + 1));
                (self.entries, self.total) =
                    (entries.split_off(entries.len().saturating_sub(MOST_GHOSTS + 1)), total);
            }
            Some(Err(refusal))
                if refusal.reason == Reason::NotFound && board.level_key().is_some() =>
            {
                self.board = None
            }
            _ => {}
        }
        match delivery {
            Delivery::UnderWay => Some(CHECKING.to_string()),
            Delivery::Waiting(refusal) => Some(format!("{} {WAITING}", explained(&refusal))),
            Delivery::Refused(refusal) => Some(format!("{NOT_RANKED} {}", explained(&refusal))),
            Delivery::Settled => None,
        }
    }
}
