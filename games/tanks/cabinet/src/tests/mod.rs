//! The cabinet at work on whole battles, with no window.

mod campaign;
mod results;
mod viewers;

use glam::{Vec3, Vec3Swizzles, uvec2};
use norimono_cabinet::{Cabinet, Stand, ViewOptions, Viewer};
use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{Button, Controls, Game, Options, Run, Setup, Skill, math, seconds};
use norimono_tanks::{CoverKind, Event, Tanks, bearing, direction};

use crate::bank::{BLAST_LARGE, BLAST_SMALL, DIESEL_PULLING, FIRE, KILL_MARK, TRACKS, WHISTLE};
use crate::camera::Viewpoint;
use crate::viewer_state::ViewerState;
use crate::{TanksCabinet, land, words};

fn bots(options: Options, skill: Skill) -> Run<Tanks> {
    Run::with_bots(Setup::new(options).unwrap(), skill)
}

/// A run with these seats on show.
fn viewing(run: Run<Tanks>, seats: &[usize]) -> Stand<TanksCabinet> {
    let mut view_options = ViewOptions::for_players(1);
    view_options.viewers = seats.iter().copied().map(Viewer::of).collect();
    Stand::viewed(run, view_options)
}

/// With a bot in each player's seat, or else with the aim aid on.
fn battle(options: Options, bot: Option<Skill>) -> Stand<TanksCabinet> {
    let setup = Setup::new(options).unwrap();
    let Some(skill) = bot else {
        let mut stand = Stand::<TanksCabinet>::new(Run::new(setup));
        stand.view_options.aids.push(words::AIM_AID.name);
        return stand;
    };
    Stand::new(Run::with_bots(setup, skill))
}

/// Arrows and Space alone: turns roughly toward the nearest foe, drives up to it, and holds fire.
fn newcomer(game: &Tanks) -> Controls {
    let own = &game.tanks()[0];
    let foes = game.tanks()[1..].iter().filter(|tank| tank.is_alive());
    let offsets = foes.map(|foe| foe.place() - own.place());
    let Some(offset) = offsets.min_by(|a, b| a.length().total_cmp(&b.length())) else {
        return Controls::NONE;
    };
    let turn = math::wrap_angle(bearing(offset) - own.heading);
    let steer = if turn.abs() > 0.4 { turn.signum() } else { 0.0 };
    Controls::NONE.with_movement(steer, f32::from(offset.length() > 40.0)).with(Button::Fire, true)
}

#[test]
fn a_newcomer_clears_two_waves_with_arrows_and_space_alone() {
    for level in ["meadow", "dunes", "tundra"] {
        let mut battle = battle(Options::default().with_level(level), None);
        let cleared = (0..seconds(150.0)).any(|_| {
            battle.step(newcomer(battle.run().game()));
            battle.run().game().wave().unwrap().cleared == 2
        });
        assert!(cleared, "{level}");
    }
}

#[test]
fn the_chase_camera_never_enters_the_ground_or_cover() {
    let options = Options::mode("versus").with_level("dunes").with_players(2);
    let mut battle = battle(options.with_extra("bots", 4), Some(Skill::Hard));
    for _ in 0..seconds(60.0) {
        battle.step(Controls::NONE);
        let game = battle.run().game();
        for ViewerState { follower, .. } in &battle.cabinet().viewers {
            let eye = follower.camera(&battle.frame(), Viewpoint::Chase, 1.0).eye;
            assert!(eye.y > game.terrain().height(eye.xz()) + 1.0);
            for (index, cover) in (0..).zip(game.arena().cover()) {
                let (offset, along) = (eye - cover.base, direction(cover.bearing));
                let local = glam::vec3(
                    offset.xz().perp_dot(along).abs() * 2.0,
                    offset.y,
                    offset.xz().dot(along).abs() * 2.0,
                );
                let is_solid = cover.kind != CoverKind::Tree && game.is_standing(index);
                assert!(!(is_solid && local.cmplt(cover.size + 1.0).all()));
            }
        }
    }
}

#[test]
fn shots_blasts_and_kills_are_heard_in_their_own_tick_over_engine_tracks_and_shells() {
    let mut battle = battle(Options::default(), Some(Skill::Expert));
    let mut unheard = vec![&FIRE, &BLAST_SMALL, &BLAST_LARGE, &DIESEL_PULLING, &TRACKS, &WHISTLE];
    for _ in 0..seconds(30.0) {
        battle.step(Controls::NONE);
        let cues = &battle.feedback.cues;
        unheard.retain(|sound| !cues.contains(sound));
        for event in battle.run().events() {
            match event {
                Event::Fired { seat: 0, .. } => {
                    assert!(cues.contains(&FIRE) && battle.feedback.jolt(0) > 0.0)
                }
                Event::Destroyed { by: 0, .. } => assert!(cues.contains(&KILL_MARK)),
                _ => {}
            }
        }
    }
    assert!(unheard.is_empty(), "{unheard:?}");
}

#[test]
fn a_player_who_is_out_rides_with_their_comrade() {
    let mut battle = battle(Options::default().with_players(2), None);
    let mut out_since = None;
    while battle.run().game().outcome().is_none()
        && out_since.is_none_or(|tick| battle.run().tick() < tick + seconds(4.0))
    {
        let game = battle.run().game();
        let out = (0..2).find(|&seat| game.lives(seat) == Some(0));
        out_since = out_since.or(out.map(|_| game.tick()));
        battle.step(Controls::NONE);
    }
    let [first, second] = [0, 1].map(|seat| battle.cabinet().viewers[seat].follower.subject());
    assert_eq!(first, second);
}

#[test]
fn both_views_show_the_landing_mark_of_a_shot_at_a_foe() {
    let mut battle = battle(Options::default(), Some(Skill::Expert));
    let (mut scene, mut overlay, mut shots) = (Scene::default(), Overlay::default(), 0);
    for _ in 0..seconds(40.0) {
        battle.step(Controls::NONE);
        if !battle.run().events().iter().any(|it| matches!(it, Event::Fired { seat: 0, .. })) {
            continue;
        }
        let Some(mark) = battle.run().game().forecast(0, |_| ()) else { continue };
        shots += 1;
        for view in [0, 1] {
            battle.view_options.viewers[0].view = view;
            scene.begin(uvec2(1280, 720), Quality::Low);
            overlay.begin(uvec2(1280, 720));
            let (cabinet, frame) = battle.parts();
            cabinet.draw(&frame, &mut scene);
            cabinet.hud(&frame, &mut overlay);
            let at = battle.cabinet().viewers[0].camera.project(mark.at, overlay.bounds());
            assert!(
                at.is_some_and(|at| overlay.bounds().contains(at)),
                "view {view}, shot {shots}"
            );
        }
    }
    assert!(shots > 10);
}

#[test]
fn the_busy_scene_has_eight_tanks_firing() {
    let (mode, seed, tick) = words::INFO.busy_scene.unwrap();
    // For each of 600 ticks the tanks on the field, and how many seats fired in that time.
    let watch = |players| {
        let setup = Setup::<Tanks>::new(Options::mode(mode).with_seed(seed).with_players(players));
        let mut run = Run::with_bots(setup.unwrap(), Skill::Expert);
        run.play_out(tick);
        let before = run.game().clone();
        let crowds = Vec::from_iter((0..600).map(|_| {
            run.step(&[]);
            assert!(run.game().tanks()[0].is_alive());
            run.game().tanks().iter().filter(|tank| tank.is_alive()).count()
        }));
        let tanks = before.tanks().iter().zip(run.game().tanks());
        (crowds, tanks.filter(|(then, now)| now.tally.shots > then.tally.shots).count())
    };
    let (crowds, guns) = watch(1);
    assert!(crowds.iter().sum::<usize>() >= 8 * 600 && guns >= 8, "{guns} of {crowds:?}");
    let (crowds, guns) = watch(2);
    assert!(crowds.contains(&8) && guns >= 7, "{guns} of {crowds:?}");
}

#[test]
fn a_tree_thins_only_while_its_crown_hides_a_tank() {
    let game = Tanks::new(&Setup::new(Options::default()).unwrap());
    let tree = game.arena().cover().iter().find(|it| it.kind == CoverKind::Tree).unwrap();
    let crown = tree.base + Vec3::Y * tree.size.y * 0.7;
    let hiding = |offset: Vec3| land::hiding(tree, crown + Vec3::Z * 30.0, crown + offset);
    assert_eq!(hiding(Vec3::NEG_Z * 20.0), 1.0);
    assert_eq!([hiding(Vec3::Z * 5.0), hiding(Vec3::new(15.0, 0.0, -20.0))], [0.0; 2]);
}
