//! A game in an online room. It never stops: while its player is in a menu, a bot has their seat.

mod results;
mod signs;
mod way;

use glam::Vec2;
use norimono_audio::Tune;
use norimono_cabinet::{Viewer, jingles};
use norimono_net::protocol::Order;
use norimono_net::{Hands, Stage};
use norimono_render::{Anchor, Scene};
use norimono_sim::{Controls, Outcome};

use self::results::RoomResults;
use self::way::STAY;
pub(in crate::screens) use self::way::Way;
use super::hints::StartHints;
use super::paused::{RESUME, camera_and_aids, remind_of_controls};
use super::show::Show;
use crate::input::{Command, Context};
use crate::screens::settings::SettingsScreen;
use crate::screens::{Go, Shell};
use crate::session::Session;
use crate::ui::{self, KeyHint, Menu, Ui, command_hints, cycled, sounds};

norimono_cabinet::phrases! {
    GOES_ON = "Game goes on", "ゲーム進行中";
    TO_LOBBY = "Room and chat", "ルームとチャット";
    STOP = "End it for everyone", "全員のゲームを終える";
    REALLY_STOP = "Once more to end it", "もう一度押すと終了";
    LEAVE = "Leave the room", "ルームを出る";
    FOLLOW = "Follow", "追跡";
    MENU = "Menu", "メニュー";
}

enum Phase {
    Playing,
    /// With whether the host has asked once to end the game.
    InMenu(Menu, bool),
    Over(Box<RoomResults>),
}

pub(in crate::screens) struct RoomGame {
    show: Show,
    phase: Phase,
    hints: StartHints,
    /// The stage and the outcome as of the last frame, to notice changes.
    stage: Stage,
    is_decided: bool,
    /// The bot keeps the seat until its player is ready, or they would come back at speed with no key down.
    is_handed_over: bool,
}

impl RoomGame {
    pub fn new(session: Box<dyn Session>) -> Self {
        let (show, hints) = (Show::new(session, None), StartHints::default());
        Self {
            show,
            phase: Phase::Playing,
            hints,
            stage: Stage::Waiting,
            is_decided: false,
            is_handed_over: true,
        }
    }

    pub fn session(&self) -> &dyn Session {
        &*self.show.session
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    fn seat(&self) -> Option<usize> {
        self.show.session.view_options().own_seat
    }

    pub fn context(&self) -> Context {
        match self.phase {
            Phase::Playing if self.seat().is_some() => Context::Play,
            Phase::Playing => Context::Viewer,
            _ => Context::Menu,
        }
    }

    pub fn tune(&self) -> Option<&'static Tune> {
        self.show.info().tune.filter(|_| !self.is_decided && !matches!(self.phase, Phase::Over(_)))
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        self.show.session.draw(self.show.blend, scene);
    }

    /// Saves what there is of it.
    pub fn finish(&mut self, shell: &mut Shell) {
        self.show.finish(shell);
    }

    /// Keeps up with the room. Call it on every pass, whatever is on the screen.
    pub fn follow(&mut self, is_in_front: bool, shell: &mut Shell) {
        self.show.prepare(shell);
        let Shell { visit: Some(visit), input, feedback, .. } = shell else { return };
        let is_at_controls =
            is_in_front && matches!(self.phase, Phase::Playing) && !input.is_away();
        self.is_handed_over =
            !is_at_controls || (self.is_handed_over && !matches!(self.stage, Stage::Countdown(_)));
        let mut hands = || {
            let pressed = if is_at_controls { input.controls()[0] } else { Controls::NONE };
            self.is_handed_over &= pressed == Controls::NONE;
            if self.is_handed_over { Hands::Off } else { Hands::Pressing(pressed) }
        };
        self.show.blend = self.show.session.follow(&mut visit.client, &mut hands, feedback);
        if !is_at_controls || self.seat().is_none() {
            feedback.clear_jolts();
        }
        let stage = self.show.session.progress().map_or(Stage::Waiting, |progress| progress.stage);
        let before = std::mem::replace(&mut self.stage, stage);
        // Tests of the real window follow the log.
        match stage {
            _ if stage == before => {}
            Stage::Playing => {
                log::info!("the room's game is playing from tick {}", self.show.session.tick())
            }
            Stage::Ended(_) => {
                log::info!("the room's game is over at tick {}", self.show.session.tick())
            }
            _ => {}
        }
        signs::count_aloud(before, stage, shell);
        if stage == Stage::Playing {
            self.show.save_if_due(shell);
            self.sound_outcome(shell);
        } else if matches!(stage, Stage::Ended(_)) && !matches!(self.phase, Phase::Over(_)) {
            self.show.finish(shell);
            self.phase = Phase::Over(Box::new(RoomResults::new(&self.show, is_at_controls)));
        } else {
            // What is tapped before the start is not saved up for the first tick.
            shell.input.controls();
        }
    }

    fn sound_outcome(&mut self, shell: &mut Shell) {
        let Some(outcome) = self.show.session.outcome().filter(|_| !self.is_decided) else {
            return;
        };
        let is_beaten = matches!(outcome, Outcome::WonBy(_))
            && self.seat().is_some_and(|seat| self.show.session.seat_result(seat).place > 1);
        shell.play(if outcome == Outcome::Lost || is_beaten {
            &jingles::LOSE
        } else {
            &jingles::WIN
        });
        self.is_decided = true;
    }

    pub fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Way {
        let way = match &mut self.phase {
            Phase::Playing => self.play(ui, shell),
            Phase::InMenu(..) => self.offer_menu(ui, shell),
            Phase::Over(results) => results.run(&self.show, ui, shell),
        };
        signs::draw_chat(ui, shell, !matches!(self.phase, Phase::Playing));
        way
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell) -> Way {
        match ui.command {
            Some(Command::Back | Command::PadUnplugged) => {
                (self.phase, ui.sound) =
                    (Phase::InMenu(Menu::default(), false), Some(&sounds::PAUSE));
            }
            Some(Command::View(_)) => self.show.next_view(0),
            Some(Command::SeekForward | Command::NextSeat) => self.watch_another(1),
            Some(Command::SeekBack) => self.watch_another(-1),
            None if self.stage != Stage::CatchingUp => {
                self.show.session.hum(&mut shell.feedback.cues)
            }
            _ => {}
        }
        self.show.draw_hud(ui.overlay, shell);
        self.show.offer_cards(ui.overlay, shell);
        if self.seat().is_none() {
            let seats = KeyHint::pair(
                &shell.input,
                Context::Viewer,
                [Command::SeekBack, Command::SeekForward],
                FOLLOW,
            );
            let mut hints = Vec::from_iter(seats);
            let camera =
                (self.show.info().views.len() > 1).then_some((Command::View(0), ui::CAMERA));
            let others = Vec::from_iter(camera.into_iter().chain([(Command::Back, MENU)]));
            hints.extend(command_hints(&shell.input, Context::Viewer, &others));
            ui.plated_key_hints(
                ui.overlay.bounds().at(Anchor::BOTTOM) - Vec2::Y * 38.0,
                560.0,
                &hints,
            );
        } else if self.stage != Stage::Waiting {
            self.hints.draw(&self.show, ui, shell);
        }
        signs::draw_status(self.session(), self.stage, self.is_handed_over, ui, shell);
        STAY
    }

    fn watch_another(&mut self, step: isize) {
        let session = &mut self.show.session;
        let before = session.view_options().viewers[0];
        let mut viewer = Viewer::of(cycled(before.seat, step, session.seats()));
        viewer.view = before.view;
        session.view(vec![viewer]);
    }

    fn offer_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Way {
        let has_seat = self.seat().is_some();
        let Phase::InMenu(menu, is_about_to_stop) = &mut self.phase else { return STAY };
        let area = ui.sidebar(GOES_ON);
        ui.footer(&command_hints(
            &shell.input,
            Context::Menu,
            &[(Command::Confirm, ui::CHOOSE), (Command::Back, RESUME)],
        ));
        let goes_back = ui.goes_back();
        let mut rows = menu.rows(ui, area);
        let resumes = rows.tall_button(RESUME, None) || goes_back;
        let to_lobby = rows.button(TO_LOBBY);
        camera_and_aids(&mut rows, &mut self.show, shell);
        if shell.can_keep_level(&*self.show.session) && rows.button(ui::KEEP_LEVEL) {
            shell.keep_level(&*self.show.session);
        }
        let to_settings = rows.button(ui::SETTINGS);
        if let Some(visit) = shell.visit.as_mut().filter(|visit| visit.client.is_host()) {
            let is_chosen = rows.button(if *is_about_to_stop { REALLY_STOP } else { STOP });
            if is_chosen && *is_about_to_stop {
                visit.order(Order::Stop);
            }
            *is_about_to_stop = is_chosen || (*is_about_to_stop && rows.is_focused());
        } else if rows.button(LEAVE) {
            return Way::Go(Go::Back);
        }
        drop(rows);
        if has_seat {
            remind_of_controls(&self.show, ui, shell);
            signs::draw_stand_in(ui);
        }
        if resumes || to_lobby {
            self.phase = Phase::Playing;
        }
        match (to_lobby, to_settings) {
            (true, _) => Way::Lobby,
            (_, true) => Way::Go(Go::Into(Box::new(SettingsScreen::default()))),
            _ => STAY,
        }
    }
}
