//! A game in progress, as the screens and the command line see it.

use std::sync::Arc;

use norimono_audio::Cues;
use norimono_cabinet::cards::Card;
use norimono_cabinet::{Action, Feedback, Moment, Phrase, Results, ViewOptions, Viewer};
use norimono_net::{Client, Hands, Progress};
use norimono_render::{Color, Overlay, Quality, Scene};
use norimono_sim::{
    Controls, Entrant, Look, Marks, Measure, Mode, Options, Outcome, Packer, Pick, ReplayError,
    Report, SeatResult, Ticks,
};
use norimono_store::{Initials, Record, Table};
use norimono_tour::{Event, Medal, Standing};
use serde_json::{Value, json};

use super::{GameListing, OwnLevel};

/// A run to beat.
#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    /// Whose it is.
    pub name: String,
    pub result: i64,
}

/// Someone's run from a board.
pub(crate) struct Rival {
    pub challenge: Challenge,
    /// Its file, and their seat in it.
    pub replay: Vec<u8>,
    pub seat: usize,
}

/// A game's rules and its cabinet, with their types erased. `GameSession` is the one implementation.
pub(crate) trait Session: Send {
    fn game(&self) -> GameListing;
    fn options(&self) -> &Options;
    fn mode(&self) -> &'static Mode;
    /// Its level, unless that is built in.
    fn own_level(&self) -> Option<OwnLevel>;
    /// The event that it is a run of, and how it stands by that event's goal, which ends it.
    fn event(&self) -> Option<(&Arc<Event>, Standing)>;
    /// The table of records that it belongs in.
    fn table(&self) -> &Table;
    fn marks(&self) -> Marks;
    /// Who is in each player's seat.
    fn entrants(&self) -> &[Entrant];
    /// Paints the players' vehicles, in a live run at this machine.
    fn dress(&mut self, looks: &[Look]);
    fn seats(&self) -> usize;
    fn seat_result(&self, seat: usize) -> SeatResult;
    /// What a seat is called in reports, whoever is watching and in whatever language.
    fn seat_name(&self, seat: usize) -> String;
    fn tick(&self) -> Ticks;
    fn score(&self) -> i64;
    fn outcome(&self) -> Option<Outcome>;
    fn is_settled(&self) -> bool;
    fn report(&self) -> Report;
    /// A replay's length; `None` in a live run.
    fn length(&self) -> Option<Ticks>;
    /// A replay's key moments.
    fn moments(&self) -> &[(Ticks, Moment)];
    /// The figure for the records: the whole replay's, or the live run's so far. A lap that was
    /// begun before a take-over is not the run's own.
    fn result(&self) -> Option<i64>;
    fn challenge(&self) -> Option<&Challenge>;
    /// The run so far, or the whole replay, under a name if it has none.
    fn packer(&self, signature: Option<Initials>) -> Packer;
    /// A session of its own for the run so far, at its start and seen in the same way.
    fn as_replay(&self) -> Box<dyn Session>;
    /// A live run's record. There is none after a panic in mid-tick, as its replay wouldn't verify.
    fn record(&self, initials: Initials) -> Option<Record>;

    /// Builds the cabinet, unless it is built for this quality. Until then only the rules run.
    fn build_cabinet(&mut self, quality: Quality);
    fn view_options(&self) -> &ViewOptions;
    /// For all but the viewers' seats, which [`view`](Self::view) changes.
    fn view_options_mut(&mut self) -> &mut ViewOptions;
    /// Shows other seats.
    fn view(&mut self, viewers: Vec<Viewer>);
    /// Plays a tick, with what the people in the first seats press. False at the end of a replay.
    fn step(&mut self, pressed: &[Controls], out: &mut Feedback) -> bool;
    /// In a room, plays the ticks that are due, in place of `step`. Gives how far to draw between the last two.
    fn follow(
        &mut self,
        client: &mut Client,
        hands: &mut dyn FnMut() -> Hands,
        out: &mut Feedback,
    ) -> f32;
    /// In a room, how the game stands on this machine.
    fn progress(&self) -> Option<Progress>;
    /// Goes to a tick of a replay, or back to one of a practice run.
    fn seek(&mut self, tick: Ticks);
    /// Starts the same setup again, live, with a new seed unless the player named this one.
    fn retry(&mut self);
    /// Starts another setup of the same game, with a new seed. False if it can't be played.
    fn play_instead(&mut self, options: Options) -> bool;
    /// Turns a replay back into the live run that it is of, at its end.
    fn resume(&mut self);
    /// Turns a replay into a practice run from this tick.
    fn take_over(&mut self);
    /// Starts a live run of the same setup, with this run's result as the one to beat.
    fn set_out_to_beat(&mut self, challenge: Challenge);
    /// Starts a live run of the same setup for one player, with the first rival's result as the one to beat,
    /// and all of them as ghosts. This session is the first one's replay.
    fn chase(&mut self, rivals: &[Rival]) -> Result<(), ReplayError>;
    fn wants_ghost(&self) -> bool;
    /// Shows a replay file as the ghost, if it is on this level. It is the player's own, or a `pacer`'s.
    fn set_ghost(&mut self, bytes: &[u8], pacer: Option<&str>);

    fn draw(&mut self, blend: f32, scene: &mut Scene);
    fn hud(&mut self, blend: f32, overlay: &mut Overlay);
    /// A control that a viewer seems to need now.
    fn prompt(&self, viewer: usize) -> Option<(Action, Phrase)>;
    /// The choice that a viewer has before them, as it is shown.
    fn pick(&self, viewer: usize) -> Option<Pick>;
    /// What the first viewer's seat has gathered.
    fn inventory(&self) -> Vec<Card>;
    fn hum(&self, cues: &mut Cues);
    /// The results of the best placed of the seats on show.
    fn results(&self) -> Results;
    /// What a seat is called on the screen.
    fn name(&self, seat: usize) -> String;
    /// The colour that goes with that name, if one does.
    fn color(&self, seat: usize) -> Option<Color>;
}

impl dyn Session + '_ {
    /// Plays on to `tick` or the end, unheard, with `press` in the first seat. Only the
    /// last seconds are shown to the cabinet, which is enough for smoke and marks to gather.
    pub fn fast_forward(
        &mut self,
        tick: Ticks,
        quality: Quality,
        mut press: impl FnMut() -> Controls,
    ) {
        const SHOWN: Ticks = 40 * norimono_sim::TICKS_PER_SECOND;
        let mut unheard = Feedback::default();
        for next in self.tick()..tick {
            if tick - next <= SHOWN {
                self.build_cabinet(quality);
            }
            unheard.clear();
            if !self.step(&[press()], &mut unheard) {
                break;
            }
        }
        self.build_cabinet(quality);
    }

    /// What its result counts.
    pub fn measure(&self) -> Measure {
        self.event().map_or(self.mode().measure, |(event, _)| event.goal.measure)
    }

    /// In an event, the medal that the run has won.
    pub fn event_medal(&self) -> Option<Medal> {
        let (event, standing) = self.event().filter(|_| !self.marks().practice)?;
        event.goal.medal(standing.result?)
    }

    /// The quickest lap of any player.
    pub fn best_lap_ms(&self) -> Option<u32> {
        (0..self.entrants().len()).filter_map(|seat| self.seat_result(seat).best_lap_ms).min()
    }

    /// What `sim` and `verify` print: the report, the setup that it is of, and each seat's result.
    pub fn summary(&self) -> Value {
        let seat = |seat| {
            let mut result = json!(self.seat_result(seat));
            result["name"] = self.seat_name(seat).into();
            result
        };
        let mut summary = json!(self.report());
        summary["options"] = json!(self.options());
        summary["marks"] = json!(self.marks());
        summary["changed_tuning"] = self.table().changed_tuning.into();
        summary["seats"] = (0..self.seats()).map(seat).collect();
        if let Some((event, standing)) = self.event() {
            summary["event"] = json!(event.name);
            summary["finished"] = standing.outcome.is_some().into();
            summary["outcome"] = json!(standing.outcome);
            summary["result"] = json!(standing.result);
            summary["measure"] = json!(event.goal.measure);
            summary["targets"] = json!(event.goal.targets);
            summary["medal"] = json!(self.event_medal());
        }
        summary
    }
}
