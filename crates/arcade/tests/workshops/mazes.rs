//! The maze editor's tools and faults, and the maze's design.

use glam::Vec3;
use norimono_cabinet::Cabinet;
use norimono_cabinet::editing::{Source, Workshop};
use norimono_rally::{Cell, Drawing, Inspection, Mark, Phase, Rally, Scenery, Tile};
use norimono_rally_cabinet::{RallyCabinet, RallyWorkshop};
use norimono_sim::{Game, Rng, content_key};

use crate::bench::{Bench, code_length, level};

fn design(rows: &[&str]) -> String {
    format!("rows = \"\"\"\n{}\n\"\"\"", rows.join("\n"))
}

fn bench(rows: &[&str]) -> Bench {
    Bench::new::<RallyWorkshop>(&design(rows))
}

fn rows(bench: &Bench) -> Vec<String> {
    let design = bench.editor.design();
    design.lines().filter(|line| !line.contains('"')).map(String::from).collect()
}

fn noise(size: [usize; 2], tiles: &[Tile], rng: &mut Rng) -> Drawing {
    Drawing::from_fn(size, Scenery::Orchard, |_| *rng.pick(tiles).unwrap())
}

#[test]
fn the_sample_design_keeps_its_content_key() {
    let sample = "scenery = \"snow\"\nrows = \"\"\"\n#########\n#F..O..F#\n#.##.##.#\n#...S...#\n#.##.##.#\n#...R..#.\n\"\"\"\n";
    assert_eq!(content_key(&level::<RallyWorkshop>(sample)), "#3410ad6174a63446");
    assert_eq!(RallyWorkshop::editor(sample).unwrap().design(), sample);
    assert_eq!(
        RallyWorkshop::build(sample).unwrap().warnings,
        ["1 road cell can't be reached, and became wall"]
    );
}

#[test]
fn an_imported_file_has_a_design_with_the_same_records() {
    let files: [(_, &[u8]); 3] = [
        ("courtyard.txt", include_bytes!("../../../../levels/courtyard.txt")),
        ("hedges.tmx", include_bytes!("../../../../levels/hedges.tmx")),
        ("no start.txt", b"..#......\n..#.#O#..\n..#..F..R\n"),
    ];
    for (name, bytes) in files {
        let imported = RallyCabinet::import(name, bytes).unwrap().unwrap();
        let design = RallyWorkshop::design_of(&imported.level, Source::File(name, bytes)).unwrap();
        let built = RallyWorkshop::build(&design).unwrap();
        assert_eq!((built.level, built.figures), (imported.level, imported.figures), "{name}");
    }
}

#[test]
fn a_faulty_design_names_its_line_and_cause() {
    for (text, cause) in [
        (design(&["....", "..x."]), "line 3: 'x' in column 3 is not"),
        (design(&["....", "", "..."]), "line 4: this row has 3 cells, but the first has 4"),
        (design(&["S...", "...S"]), "line 3: a second start"),
        (
            design(&["S......", "......#", ".....#F"]),
            "line 4: the flag at column 7, row 3 can't be reached",
        ),
        (design(&[&".".repeat(513)]), "line 2: the maze is over the limit of 512×512"),
        (design(&[".."; 513]), "line 514: the maze is over the limit"),
        (design(&[]), "there is no maze"),
        (format!("\nscenery = 'moon'\n{}", design(&["."])), "line 2: the scenery is garden"),
        (format!("\nlook = 'snow'\n{}", design(&["."])), "line 2: unknown field `look`"),
        ("#".repeat(2 << 20), "at most 1 MiB"),
    ] {
        let error = RallyWorkshop::build(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_code_of_the_noisiest_32_by_56_maze_is_at_most_2000_characters() {
    let tiles = [Tile::Wall, Tile::Road, Tile::Marked(Mark::Flag), Tile::Marked(Mark::Rock)];
    let rng = &mut Rng::new(1, 0);
    let mut drawing = noise([32, 56], &tiles, rng);
    for mark in [Mark::RedCar; 8].into_iter().chain([Mark::Start]) {
        drawing.set(drawing.cell(rng.below(32 * 56) as usize), Tile::Marked(mark));
    }
    assert!(code_length(&drawing.to_string()) <= 2000);
}

#[test]
fn an_inspection_finds_an_error_exactly_when_the_maze_has_one() {
    let (rng, mut sound) = (&mut Rng::new(2, 0), 0);
    for _ in 0..3000 {
        let mut drawing =
            noise([1 + rng.below(9) as usize, 6], &[Tile::Wall, Tile::Road, Tile::Road], rng);
        for _ in 0..rng.below(8) {
            let mark = *rng
                .pick(&[Mark::Start, Mark::RedCar, Mark::Flag, Mark::Rock, Mark::Rock])
                .unwrap();
            drawing.set(drawing.cell(rng.below(54) as usize), Tile::Marked(mark));
        }
        let errors =
            Vec::from_iter(Inspection::of(&drawing).errors.into_iter().map(|(error, _)| error));
        match drawing.maze() {
            Ok(_) => {
                assert_eq!(errors, [], "in\n{drawing}");
                sound += 1;
            }
            Err(error) => assert!(errors.contains(&error), "{error} in\n{drawing}"),
        }
    }
    assert!((500..2500).contains(&sound), "{sound}");
}

#[test]
fn a_fast_stroke_leaves_a_road_with_no_gap() {
    let mut bench = bench(&["S########", "#########", "#########", "#########", "#########"]);
    bench.tool("Road").drag(&[(0.0, 0.0), (8.0, 4.0)]);
    assert_eq!(bench.faults(), []);
    assert_eq!(bench.editor.summary(false), "9×5, 13 cells of road");
}

#[test]
fn a_mirror_repeats_a_stroke_but_never_the_start() {
    let expected = [
        ["#....", "#....", ".....", "..S.."],
        ["#...#", "#...#", ".....", "..S.."],
        ["#....", "#....", "#....", "#.S.."],
        ["#...#", "#...#", "#...#", "#.S.#"],
        ["#....", "#....", "....#", "..S.#"],
    ];
    for (steps, expected) in (0..).zip(expected) {
        let mut bench = bench(&["....."; 4]);
        bench
            .row("Mirror", steps)
            .drag(&[(0.0, 0.0), (0.0, 1.0)])
            .tool("Start")
            .drag(&[(2.0, 3.0)]);
        assert_eq!(rows(&bench), expected);
    }
}

#[test]
fn a_shape_follows_the_pointer_and_leaves_no_trail() {
    let expected = [
        ["......", ".####.", "......", "......"],
        ["......", ".####.", ".#..#.", ".####."],
        ["......", ".####.", ".####.", ".####."],
    ];
    for (steps, expected) in (1..).zip(expected) {
        let mut bench = bench(&["......"; 4]);
        bench.row("Shape", steps).drag(&[(1.0, 1.0), (5.0, 0.0), (4.0, 3.0)]);
        assert_eq!(rows(&bench), expected);
    }
}

#[test]
fn a_mark_is_placed_dragged_and_removed_by_its_own_tool() {
    let mut bench = bench(&["S...", "...."]);
    bench.tool("Flag").drag(&[(1.0, 0.0)]).drag(&[(2.0, 0.0)]).drag(&[(1.0, 0.0), (1.0, 1.0)]);
    assert_eq!(rows(&bench), ["S.F.", ".F.."]);
    bench.drag(&[(2.0, 0.0)]).drag(&[(1.0, 1.0), (0.0, 1.0), (0.0, 0.0)]);
    assert_eq!(rows(&bench), ["S...", "F..."]);
    bench.tool("Wall").drag(&[(0.0, 0.0), (0.0, 1.0)]);
    assert_eq!(rows(&bench), ["S...", "#..."]);
}

#[test]
fn a_mark_that_just_misses_a_street_lands_on_it() {
    let mut bench = bench(&["S.......", "########", "########"]);
    bench.tool("Flag").drag(&[(5.2, 1.8)]);
    assert_eq!(rows(&bench), ["S....F..", "########", "########"]);
}

#[test]
fn every_mark_that_is_cut_off_is_a_fault_at_its_cell() {
    let mut bench = bench(&["S.....F", ".......", "......R"]);
    bench.drag(&[(4.0, 0.0), (4.0, 2.0)]);
    assert_eq!(bench.editor.summary(false), "7×3, 6 cells cut off");
    assert_eq!(
        bench.faults(),
        [
            (Some((6.0, 0.0)), "Flag: no road leads here from the start"),
            (Some((6.0, 2.0)), "Red car: no road leads here from the start")
        ]
    );
    bench.tool("Road").drag(&[(4.0, 1.0)]).tool("Rock").drag(&[(4.0, 1.0)]);
    assert_eq!(bench.faults()[0], (Some((6.0, 0.0)), "Flag: rocks block every way here"));
}

#[test]
fn a_new_size_keeps_the_border_and_the_start() {
    let mut bench = Bench::starting::<RallyWorkshop>(0, 0);
    bench.row("Width", -30).row("Height", -14).row("Width", 1);
    assert_eq!(
        rows(&bench),
        ["########", "#......#", "#......#", "#......#", "#......#", "#....S.#", "########"]
    );
}

#[test]
fn new_streets_suit_any_size() {
    for (width, height) in (1..40).zip((1..40).rev()).chain([(512, 512), (511, 23)]) {
        let drawing =
            Drawing::streets([width, height], Scenery::Snow, &mut Rng::new(width as u64, 0));
        let roads = drawing.tiles().iter().filter(|&&tile| tile != Tile::Wall).count();
        assert_eq!(drawing.maze().unwrap().road_cells(), roads);
    }
}

#[test]
fn the_bot_cannot_pass_a_red_car_in_a_dead_end() {
    let corridor = level::<RallyWorkshop>(&design(&["S.........RRRRRRRR..........FFFFFFFFFF"]));
    let fault = RallyWorkshop::prove(&corridor).unwrap_err();
    assert!(fault.reason.contains("caught the bot") && fault.place.unwrap().x >= 28.0, "{fault:?}");
}

#[test]
fn a_test_drive_sets_off_at_once_from_the_road_nearest_the_spot() {
    let level = level::<RallyWorkshop>(&design(&["S......", ".#####.", "....F.."]));
    let game =
        Rally::new(&RallyWorkshop::test_drive(level, Some(Vec3::new(9.0, 0.0, 1.2))).unwrap());
    assert_eq!((game.car_of(0).cell(), game.phase()), (Cell::new(6, 1), Phase::Driving));
}

#[test]
fn a_test_drive_from_a_rock_leaves_room_to_react() {
    let level =
        level::<RallyWorkshop>(&design(&["S...........O..", ".#############.", "..............."]));
    let game = Rally::new(&RallyWorkshop::test_drive(level, Some(Vec3::X * 12.0)).unwrap());
    assert_eq!(game.car_of(0).cell(), Cell::new(6, 0));
}
