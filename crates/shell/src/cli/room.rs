//! The `host` and `join` commands: in a window, or with a bot and none.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use norimono_cabinet::Feedback;
use norimono_net::protocol::Order;
use norimono_net::{Change, Fault, Hands, Stage};
use norimono_sim::{Skill, Ticks};
use serde_json::json;

use super::args::{HostArgs, JoinArgs, MemberArgs};
use super::boards::server_url;
use super::destination::Destination;
use super::invocation::Invocation;
use super::launch::window_on;
use super::output::{bad_usage, say, say_json};
use super::sim::in_words;
use crate::online::{Invitation, Venue, Visit, words};
use crate::screens::RoomScreen;
use crate::session::{Catalogue, Session};

/// A bot's frame.
const FRAME: Duration = Duration::from_millis(4);

pub(super) fn host(invocation: &Invocation, args: &HostArgs) -> Result<()> {
    let (catalogue, member) = (&invocation.catalogue, &args.member);
    let mut request = invocation.request_with_level(&args.game, &args.setup)?;
    request.keeps_seed = args.setup.seed.is_some();
    catalogue.start(&request).map_err(bad_usage)?;
    let server = args.server.as_deref().map(server_url).transpose()?;
    let open = |name: &str, is_public| {
        let venue = server.map_or(Venue::Here { address: args.listen, is_public }, Venue::Server);
        let mut visit =
            Visit::host(catalogue, venue, name, &request).map_err(|cause| anyhow!(cause))?;
        visit.wait_for = args.wait_for.or(args.setup.players).or(member.bot.map(|_| 1));
        anyhow::Ok(visit)
    };
    let Some(skill) = member.bot else {
        return window_on(invocation, None, |settings| {
            let name = member.name.as_deref().unwrap_or(&settings.online_name.0);
            Ok(Some(Box::new(RoomScreen::new(open(name, settings.home_network)?))))
        });
    };
    let record = destination(member, args.setup.level.as_deref(), catalogue)?;
    let mut bot = RoomBot { visit: open(bot_name(member), false)?, catalogue, skill };
    let invitation = bot.until(Visit::invitation)?;
    if member.json {
        say_json(&json!({ "link": invitation.to_string(), "code": invitation.code.to_string() }))
    } else {
        say(invitation)
    }?;
    bot.play_and_report(false, args.ticks, record, member.json)
}

pub(super) fn join(invocation: &Invocation, args: &JoinArgs) -> Result<()> {
    let (catalogue, member) = (&invocation.catalogue, &args.member);
    let invitation = Invitation::parse(&args.link).ok_or_else(|| {
        bad_usage(format!(
            "{:?} is not a room's link, which ends as /?room=ABCD-1234 does",
            args.link
        ))
    })?;
    let Some(skill) = member.bot else {
        let screen = RoomScreen::joining(invitation, member.name.clone(), args.watch);
        return window_on(invocation, None, |_| Ok(Some(Box::new(screen))));
    };
    let record = destination(member, None, catalogue)?;
    let mut visit = Visit::join(catalogue, &invitation, bot_name(member), args.watch, None);
    visit.on_arrival(Change::Ready(true));
    RoomBot { visit, catalogue, skill }.play_and_report(args.watch, None, record, member.json)
}

fn bot_name(member: &MemberArgs) -> &str {
    member.name.as_deref().unwrap_or("Bot")
}

fn destination(
    member: &MemberArgs,
    input: Option<&std::path::Path>,
    catalogue: &Catalogue,
) -> Result<Option<Destination>> {
    member.record.clone().map(|path| Destination::new(path, input, catalogue)).transpose()
}

/// A member of a room with no window.
struct RoomBot<'a> {
    visit: Visit,
    catalogue: &'a Catalogue,
    skill: Skill,
}

impl RoomBot<'_> {
    /// Lets a frame pass. A game that has all come can be played to its end with no server.
    fn frame(&mut self, is_in_game: bool) -> Result<()> {
        std::thread::sleep(FRAME);
        if let Some(objection) =
            self.visit.update(true).pop().filter(|_| self.visit.client.is_host())
        {
            bail!(objection);
        }
        let has_all = is_in_game && self.visit.client.feed().is_some_and(|feed| feed.is_complete());
        self.visit.farewell().filter(|_| !has_all).map_or(Ok(()), |farewell| Err(anyhow!(farewell)))
    }

    fn until<T>(&mut self, look: impl Fn(&Visit) -> Option<T>) -> Result<T> {
        loop {
            if let Some(found) = look(&self.visit) {
                return Ok(found);
            }
            self.frame(false)?;
        }
    }

    /// Plays the first game in which it has a seat, or as a watcher the first of all.
    fn play_and_report(
        mut self,
        is_watcher: bool,
        limit: Option<Ticks>,
        record: Option<Destination>,
        as_json: bool,
    ) -> Result<()> {
        let (number, setup, seat) = self.until(|visit| {
            let feed = visit.client.feed().filter(|feed| is_watcher || feed.seat.is_some())?;
            Some((feed.number, feed.setup.clone(), feed.seat))
        })?;
        let mut session =
            self.catalogue.follow(number, &setup, seat).context("the server's game is refused")?;
        let net = self.play(&mut *session, limit)?;
        if let Some(record) = record {
            record.write(&session.packer(None).finish())?;
        }
        if !as_json {
            let figures = net
                .as_object()
                .into_iter()
                .flatten()
                .map(|(name, value)| format!("; {name} {value}"));
            return say(format_args!("{}{}", in_words(&*session), String::from_iter(figures)));
        }
        let mut summary = session.summary();
        (summary["net"], summary["seat"]) = (net, json!(seat.map(|seat| seat + 1)));
        say_json(&summary)
    }

    /// Gives the figures of its link.
    fn play(
        &mut self,
        session: &mut dyn Session,
        mut limit: Option<Ticks>,
    ) -> Result<serde_json::Value> {
        loop {
            session.follow(
                &mut self.visit.client,
                &mut || Hands::Bot(self.skill),
                &mut Feedback::default(),
            );
            if limit.take_if(|limit| session.tick() >= *limit).is_some() {
                self.visit.order(Order::Stop);
            }
            let progress = session.progress().expect("it is a room's game");
            match progress.stage {
                Stage::Ended(ending) => {
                    return Ok(json!({
                        "rtt_ms": self.visit.client.rtt_ms(), "late_ticks": ending.late_ticks,
                        "stalled_ticks": progress.stalled_ticks, "resyncs": progress.resyncs,
                    }));
                }
                Stage::Failed(Fault::Astray) => bail!(words::ASTRAY),
                Stage::Failed(Fault::Overtaken) => {
                    bail!("the room went on to another game before this one had all come")
                }
                _ => self.frame(true)?,
            }
        }
    }
}
