//! The arena editor's tools and faults, and the arena's design.

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::Cabinet;
use norimono_cabinet::editing::{Gesture, Source, Workshop};
use norimono_sim::{Game, Options, Rng, Run, Setup, Skill, content_key};
use norimono_tanks::{Blueprint, CoverKind, Item, ItemKind, Tanks, Terrain};
use norimono_tanks_cabinet::{TanksCabinet, TanksWorkshop};

use crate::bench::{Bench, code_length, level, trial};

const STARTS: &str = "starts = [[-60, 60], [60, 60], [-60, -60], [60, -60], [-90, 0], [90, 0]]\n";

fn flat() -> Bench {
    Bench::new::<TanksWorkshop>(STARTS)
}

fn blueprint(bench: &Bench) -> Blueprint {
    Blueprint::parse(&bench.editor.design()).unwrap()
}

/// Each piece of cover's place and bearing.
fn cover(bench: &Bench) -> Vec<((f32, f32), i16)> {
    let all = blueprint(bench);
    all.all(ItemKind::Cover(CoverKind::Rock))
        .map(|(_, it)| (it.at.place().into(), it.bearing))
        .collect()
}

fn hold(bench: &mut Bench, place: Vec2, frames: u32) {
    bench.gesture(Gesture::Press, place);
    (0..frames).for_each(|_| _ = bench.wait(0.1));
    bench.gesture(Gesture::Cancel, place);
}

#[test]
fn the_sample_design_keeps_its_content_key() {
    let mut rows = vec![".".repeat(73); 73];
    rows[8].replace_range(8..13, "(40).a.B");
    rows[9].replace_range(..1, "(-27)");
    let ground = rows.join("\n") + "\n";
    let sample = format!(
        "theme = \"desert\"\nflags = [[0, 58], [0, -58]]\n{STARTS}crates = [[0.25, -9.99]]\ncover = [\n  \
         {{ kind = \"rock\", at = [20, 0] }},\n  {{ kind = \"tower\", at = [-20, 0] }},\n  \
         {{ kind = \"tree\", at = [0, 20] }},\n  {{ kind = \"wall\", at = [0, -20] }},\n  \
         {{ kind = \"wall\", at = [9, -20], bearing = -45, size = [1, 2.5, 8] }},\n]\n\
         ground-step = 20\nground = \"\"\"\n{ground}\"\"\"\n"
    );
    assert_eq!(content_key(&level::<TanksWorkshop>(&sample)), "#01b33a42061400c7");
    assert_eq!(
        Blueprint::parse(&sample).unwrap().heights[8 * 73 + 8..][..5],
        [800, 764, 676, 549, 410]
    );
    assert_eq!(TanksWorkshop::editor(&sample).unwrap().design(), sample);
}

#[test]
fn the_wildest_arena_of_a_replay_has_an_exact_design() {
    let rng = &mut Rng::new(1, 0);
    let mut wild = Blueprint::flat();
    wild.heights.fill_with(|| rng.below(12_001) as i16 - 6000);
    for _ in 0..512 {
        let place = vec2(rng.range(-112.0, 112.0), rng.range(-112.0, 112.0));
        let size = [(); 3].map(|()| 20 + rng.below(1581) as i16);
        let bearing = rng.below(721) as i16 - 360;
        wild.add(Item { bearing, size, ..Item::new(ItemKind::Cover(CoverKind::Tower), place) });
    }
    let wild = wild.level().unwrap();
    assert_eq!(
        *level::<TanksWorkshop>(&TanksWorkshop::design_of(&wild, Source::Unknown).unwrap()),
        wild
    );
}

#[test]
fn settling_moves_the_field_by_half_a_grain_at_most_and_only_once() {
    let mut meadow = Blueprint::from(&*Setup::<Tanks>::new(Options::default()).unwrap().level);
    let before = meadow.clone();
    meadow.settle(&before.metres());
    for ((post, now), was) in Terrain::posts().zip(&meadow.heights).zip(&before.heights) {
        assert!(
            now.abs_diff(*was) <= if post.abs().max_element() > 112.0 { 150 } else { 10 },
            "{post}"
        );
    }
    let settled = meadow.clone();
    meadow.settle(&settled.metres());
    assert!(
        meadow == settled
            && code_length(&meadow.to_string()) < code_length(&before.to_string()) * 2 / 3
    );
}

#[test]
fn a_faulty_design_names_its_line_and_cause() {
    let ground = |row: &str, rows| format!("ground = '''\n{}'''", format!("{row}\n").repeat(rows));
    for (more, cause) in [
        ("theme = 'moon'".into(), "line 2: expected meadow, desert, snow or autumn"),
        (
            "crates = [[0, 113]]".into(),
            "line 2: a place is [east, south], in metres from -112 to 112",
        ),
        ("crates = [[0, 1, 2]]".into(), "line 2: a place is [east, south]"),
        ("crates = [[0, nan]]".into(), "line 2: a place is [east, south]"),
        ("flags = [[0, 50]]".into(), "two flags or none"),
        (format!("crates = [{}]", "[0, 0],".repeat(17)), "line 2: an arena has at most 16 crates"),
        (
            "cover = [\n{ kind = 'rock', at = [0, 0], size = [1, 17, 1] }]".into(),
            "line 3: a size is",
        ),
        (
            format!("cover = [{}]", "{ kind = 'tree', at = [0, 0] },".repeat(33)),
            "cover in one place is 33",
        ),
        (ground("...", 73), "line 3: this row of the ground has 3 posts, and needs 73"),
        (ground(&".".repeat(73), 72), "line 2: the ground has 72 rows, and needs 73"),
        (ground(&"(301)".repeat(73), 73), "line 3: the ground goes over 60 m"),
        ("#".repeat(300 << 10), "at most 256 KiB"),
    ] {
        let error = TanksWorkshop::build(&(STARTS.to_owned() + &more)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_generated_arena_has_a_code_of_a_few_thousand_characters() {
    for seed in 0..10 {
        assert!(code_length(&Blueprint::generated(seed).to_string()) < 4000, "seed {seed}");
    }
}

#[test]
fn a_built_in_arena_is_exact_until_it_is_changed_and_short_after() {
    let meadow = Blueprint::from(&*Setup::<Tanks>::new(Options::default()).unwrap().level);
    let start = meadow.items[0].at.place();
    let mut bench = Bench::new::<TanksWorkshop>(&meadow.to_string());
    assert!(blueprint(bench.tool("Start").drag(&[start.into()])) == meadow);
    bench.drag(&[start.into(), (start * 0.97).into()]);
    assert!(code_length(&bench.editor.design()) < 4500);
}

#[test]
fn an_own_arena_plays_in_every_mode_that_can_take_it() {
    let (pitch, bare) = (
        level::<TanksWorkshop>(&Blueprint::generated(1).to_string()),
        level::<TanksWorkshop>(STARTS),
    );
    for mode in Tanks::MODES {
        for (level, players) in [(&pitch, 1), (&pitch, mode.max_players), (&bare, mode.max_players)]
        {
            match Setup::<Tanks>::on_level(
                Options::mode(mode.name).with_players(players),
                level.clone(),
            ) {
                Ok(setup) => {
                    assert!(setup.can_be_chosen());
                    let mut run = Run::with_bots(setup, Skill::Hard);
                    let report = run.play_out(1500);
                    assert!(report.stats.get("shots") > Some(0), "{}", mode.name);
                    assert_eq!(run.replay().verify().unwrap(), report);
                }
                Err(cause) if mode.name == "campaign" => {
                    assert!(cause.to_string().contains("its own ground"))
                }
                Err(cause) => {
                    assert!(level == &bare && cause.to_string().contains("no flags"), "{cause}")
                }
            }
        }
    }
}

#[test]
fn a_brush_that_is_held_still_goes_on_working_inside_its_circle() {
    let mut bench = flat();
    hold(&mut bench, Vec2::ZERO, 2);
    let early = bench.editor.ground(Vec2::ZERO);
    hold(&mut bench, Vec2::ZERO, 60);
    let heights = [0.0, 4.0, 20.0].map(|east| bench.editor.ground(Vec2::X * east));
    assert!(early > 1.0 && heights[0] > 10.0, "{early} and {heights:?}");
    assert!(heights[0] - heights[1] <= Terrain::CELL + 0.01 && heights[2] == 0.0, "{heights:?}");
    hold(bench.tool("Smooth"), Vec2::ZERO, 5);
    assert!(bench.editor.ground(Vec2::ZERO) < heights[0] - 1.0);
}

#[test]
fn a_fast_stroke_digs_an_even_trench_and_flattening_fills_it() {
    let mut bench = flat();
    bench.tool("Lower").drag(&[(-60.0, 0.0), (60.0, 0.0)]);
    let depths =
        |bench: &Bench| [-30.0, -10.0, 12.0, 30.0].map(|east| bench.editor.ground(Vec2::X * east));
    assert!(
        depths(&bench).iter().all(|depth| (-4.4..-3.6).contains(depth)),
        "{:?}",
        depths(&bench)
    );
    bench.tool("Flatten").drag(&[(-60.0, 30.0), (-60.0, 0.0), (60.0, 0.0)]);
    assert!(depths(&bench).iter().all(|depth| depth.abs() <= 0.11), "{:?}", depths(&bench));
}

#[test]
fn a_mirror_makes_both_halves_the_same_to_the_centimetre() {
    for (steps, sign) in
        [(1, vec2(-1.0, 1.0)), (2, vec2(1.0, -1.0)), (3, vec2(-1.0, 1.0)), (4, Vec2::NEG_ONE)]
    {
        let mut bench = Bench::starting::<TanksWorkshop>(1, 4);
        bench.drag(&[(30.0, 40.0), (70.0, 20.0)]).row("Mirror", steps).row("Mirror it all now", 1);
        bench.drag(&[(-5.0, -3.0), (40.0, 60.0)]).tool("Smooth").drag(&[(9.0, 0.0), (0.0, 30.0)]);
        bench.tool("Cover").row("Kind", 1).drag(&[(100.0, 100.0), (80.0, 90.0)]);
        let Blueprint { heights, items, .. } = blueprint(&bench);
        let fold = |post: usize, sign: f32| if sign < 0.0 { 72 - post } else { post };
        let image = |post: usize| fold(post / 73, sign.y) * 73 + fold(post % 73, sign.x);
        assert!((0..heights.len()).all(|post| heights[post] == heights[image(post)]), "{sign}");
        for item in &items {
            assert!(
                items
                    .iter()
                    .any(|it| it.kind == item.kind && it.at.place() == item.at.place() * sign),
                "{item:?}"
            );
        }
    }
}

#[test]
fn cover_is_placed_dragged_turned_and_removed_with_its_twin() {
    let mut bench = flat();
    bench.tool("Cover").row("Kind", 2).row("Mirror", 1).drag(&[(20.0, 10.0)]);
    assert_eq!(cover(&bench), [((20.0, 10.0), 0), ((-20.0, 10.0), 0)]);
    bench.drag(&[(-20.0, 10.0), (-30.0, -5.0)]).row("Turn", 2);
    assert_eq!(cover(&bench), [((30.0, -5.0), -30), ((-30.0, -5.0), 30)]);
    let reach = 1.5 + 42.0 * bench.lens.scale_at(Vec3::new(-30.0, 0.0, -5.0));
    bench.drag(&[(-30.0 + reach * 0.5, -5.0 - reach * 0.866), (-10.0, -5.0)]);
    assert_eq!(cover(&bench), [((30.0, -5.0), -90), ((-30.0, -5.0), 90)]);
    bench.editor.erase();
    assert_eq!(cover(bench.drag(&[(1.0, 30.0)])), [((0.0, 30.0), 0)]);
}

#[test]
fn a_row_of_wall_goes_on_from_another_and_only_a_selected_wall_moves() {
    let mut bench = flat();
    bench
        .tool("Cover")
        .row("Kind", 1)
        .drag(&[(0.0, 0.0), (4.0, 0.0)])
        .drag(&[(4.0, 0.0), (4.0, -8.0)]);
    let corner = [((0.0, 0.0), 90), ((4.0, 0.0), 90), ((4.0, -2.0), 0), ((4.0, -6.0), 0)];
    assert_eq!(cover(bench.drag(&[(0.0, 0.0)])), corner);
    assert_eq!(cover(bench.drag(&[(0.0, 0.0), (-20.0, 0.0)]))[0], ((-20.0, 0.0), 90));
}

#[test]
fn a_start_that_is_walled_in_covered_or_on_a_cliff_is_a_fault_there() {
    let mut bench = flat();
    bench
        .tool("Cover")
        .row("Kind", 1)
        .drag(&[(30.0, 110.0), (30.0, 30.0)])
        .drag(&[(110.0, 30.0), (34.0, 30.0)]);
    assert_eq!(
        bench.faults(),
        [(Some((60.0, 60.0)), "Start: walled in, with no gap that a tank fits")]
    );
    let fault = TanksWorkshop::prove(&level::<TanksWorkshop>(&bench.editor.design())).unwrap_err();
    assert_eq!(fault, bench.editor.faults()[0]);
    assert_eq!(TanksCabinet::targets(&trial::<TanksWorkshop>(&bench.editor.design())), None);

    bench.row("Clear the cover", 1).drag(&[(40.0, 60.0), (70.0, 60.0)]);
    assert_eq!(
        bench.faults(),
        [(Some((60.0, 60.0)), "Start: cover leaves no room for a tank here")]
    );
    hold(bench.row("Clear the cover", 1).tool("Raise"), vec2(52.0, 60.0), 40);
    assert_eq!(bench.faults(), [(Some((60.0, 60.0)), "Start: the ground here is too steep")]);
}

#[test]
fn starts_and_flags_must_be_enough_and_apart() {
    let mut bench = flat();
    bench.tool("Flag").drag(&[(0.0, 10.0)]);
    assert_eq!(
        bench.faults(),
        [(Some((0.0, 10.0)), "Add the other team's flag, or remove this one")]
    );
    assert_eq!(
        bench.drag(&[(0.0, -20.0)]).faults(),
        [(Some((0.0, -20.0)), "The flags are too near each other")]
    );
    assert_eq!(bench.drag(&[(0.0, -70.0)]).faults(), []);
    assert_eq!(
        bench.drag(&[(0.0, -70.0), (0.0, -100.0)]).drag(&[(0.0, -44.0)]).faults()[0].1,
        "This team has no start on its own side"
    );
    bench.tool("Start").drag(&[(60.0, 60.0)]).editor.erase();
    assert_eq!(bench.wait(0.0).faults(), [(None, "An arena needs at least 6 starts")]);
}

#[test]
fn a_test_drive_begins_at_the_spot() {
    let level = level::<TanksWorkshop>(&Blueprint::generated(5).to_string());
    for spot in [Vec3::ZERO, Vec3::new(-70.0, 0.0, 33.0), Vec3::new(104.0, 0.0, -104.0)] {
        let game = Tanks::new(&TanksWorkshop::test_drive(level.clone(), Some(spot)).unwrap());
        assert!(game.tanks()[0].place().distance(vec2(spot.x, spot.z)) < 9.0, "{spot}");
    }
}
