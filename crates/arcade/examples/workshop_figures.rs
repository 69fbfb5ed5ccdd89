//! Measures the figures in `docs/editor-mazes-arenas.md`, with no window.
//!
//! `cargo run --release --example workshop_figures [frames|levels]`

use std::time::Instant;

use glam::{UVec2, Vec2, vec2};
use norimono_cabinet::Cabinet;
use norimono_cabinet::editing::{GameOf, Gesture, Source, Workshop};
use norimono_rally::{Cell, Drawing, Scenery, Tile};
use norimono_rally_cabinet::RallyWorkshop;
use norimono_render::{Overlay, Quality, Renderer, Scene};
use norimono_sim::{DT, Options, Rng, Setup};
use norimono_tanks::{Blueprint, CoverKind, Item, ItemKind};
use norimono_tanks_cabinet::TanksWorkshop;

#[path = "../tests/workshops/bench.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod bench;

use bench::{Bench, WINDOW, code_length, level, trial};

const FRAMES: u16 = 300;
const SEEDS: u64 = 300;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f64() * 1000.0, result)
}

/// The median, the 99th percentile and the greatest.
fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let [median, high, most] = [50, 99, 100].map(|share| values[(values.len() - 1) * share / 100]);
    format!("median {median:.1}, 99th percentile {high:.1}, most {most:.1}")
}

/// Times the frames of one long stroke, with the camera at a share of its first distance.
fn stroke(name: &str, bench: &mut Bench, nearness: f32) {
    let (mut renderer, mut scene, mut overlay) =
        (Renderer::on_cpu(), Scene::default(), Overlay::default());
    let (editor, lens) = (&mut bench.editor, &mut bench.lens);
    lens.camera.eye = lens.camera.target.lerp(lens.camera.eye, nearness);
    let mut frames = Vec::new();
    for frame in 0..FRAMES {
        let time = f32::from(frame) * DT;
        let at =
            WINDOW / 2.0 + vec2((time * 2.3).sin(), (time * 1.7).sin()) * Vec2::new(150.0, 220.0);
        let (taken, drawn) = milliseconds(|| {
            editor.gesture(if frame == 0 { Gesture::Press } else { Gesture::Drag }, at, lens);
            editor.update(DT, Quality::Low);

            scene.begin(UVec2::new(1280, 720), Quality::Low);
            overlay.begin(scene.size());
            editor.draw(lens.camera, &mut scene);
            editor.draw_marks(lens, &mut overlay);
            renderer.draw(&scene, &overlay)
        });
        drawn.expect("the CPU painter needs no device");
        // The first frames build the models.
        if frame >= 10 {
            frames.push(taken);
        }
    }
    println!("{name}, {} triangles, ms: {}", renderer.workload().0, spread(frames));
}

fn built_in<W: Workshop>(name: &str) -> String {
    let setup =
        Setup::<GameOf<W>>::new(Options::default().with_level(name)).expect("it is built in");
    W::design_of(&setup.level, Source::BuiltIn(name)).expect("a built-in has a design")
}

fn vast_maze() -> String {
    Drawing::streets([512; 2], Scenery::Garden, &mut Rng::new(1, 0)).to_string()
}

/// One road that winds through the largest grid, which is as far as the bot can be made to go.
fn winding_maze() -> String {
    let is_road = |Cell { x, y }| y % 2 == 0 || x == if y % 4 == 1 { 511 } else { 0 };
    Drawing::from_fn(
        [512; 2],
        Scenery::Garden,
        |cell| if is_road(cell) { Tile::Road } else { Tile::Wall },
    )
    .to_string()
}

/// As much cover as an arena may have.
fn full_arena() -> String {
    let mut blueprint = Blueprint::generated(1);
    for index in 0..512_u16 {
        let place = vec2(f32::from(index % 23), f32::from(index / 23)) * 9.0 - 99.0;
        blueprint.add(Item::new(ItemKind::Cover(CoverKind::Tree), place));
    }
    blueprint.to_string()
}

fn frames() {
    for (name, design, nearness) in [
        ("32×56 maze, all in view", built_in::<RallyWorkshop>("hedgerow"), 1.0),
        ("32×56 maze, close up", built_in::<RallyWorkshop>("hedgerow"), 0.4),
        ("512×512 maze, all in view", vast_maze(), 1.0),
        ("512×512 maze, close up", vast_maze(), 0.05),
    ] {
        stroke(name, Bench::new::<RallyWorkshop>(&design).tool("Road").row("Mirror", 1), nearness);
    }
    let meadow = || Bench::new::<TanksWorkshop>(&built_in::<TanksWorkshop>("meadow"));
    stroke("Arena, a 40 m brush", &mut meadow(), 1.0);
    stroke("Arena, a 40 m brush, close up", &mut meadow(), 0.35);
    stroke("Arena with 512 pieces of cover", &mut Bench::new::<TanksWorkshop>(&full_arena()), 1.0);
    stroke("Arena, a 96 m brush in both mirrors", meadow().row("Brush", 7).row("Mirror", 3), 1.0);
}

fn levels<W: Workshop>(name: &str, designs: impl Iterator<Item = String>) {
    let (mut columns, mut failures): ([Vec<f64>; 5], _) = (Default::default(), 0);
    for design in designs {
        let setup = trial::<W>(&design);
        let (proof, verdict) = milliseconds(|| W::prove(&setup.level));
        let (medals, targets) = milliseconds(|| W::Cabinet::targets(&setup));
        let (drive, _) = milliseconds(|| {
            let setup = W::test_drive(level::<W>(&design), Some(glam::Vec3::splat(9.0)));
            W::Cabinet::new(&setup.expect("it builds"), Quality::Low)
        });
        failures += u32::from(verdict.is_err());
        let row = [
            code_length(&design) as f64,
            proof,
            medals,
            drive,
            targets.map_or(0, |it| it[3]) as f64,
        ];
        columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
    }
    println!("{name}: the bot failed in {failures} of {}", columns[0].len());
    let labels =
        ["code, characters", "proof, ms", "medals, ms", "test drive, ms", "platinum, points"];
    labels
        .iter()
        .zip(columns)
        .for_each(|(label, column)| println!("  {label}: {}", spread(column)));
}

fn main() {
    let wants = |part: &str| std::env::args().nth(1).is_none_or(|wanted| wanted == part);
    if wants("frames") {
        frames();
    }
    if wants("levels") {
        levels::<RallyWorkshop>(
            "Generated mazes",
            (1..=SEEDS).map(RallyWorkshop::STARTERS[1].design),
        );
        levels::<RallyWorkshop>("512×512 maze", [vast_maze()].into_iter());
        levels::<RallyWorkshop>("512×512 maze of one road", [winding_maze()].into_iter());
        levels::<TanksWorkshop>("Arena with 512 pieces of cover", [full_arena()].into_iter());
        levels::<TanksWorkshop>(
            "Generated arenas",
            (1..=SEEDS).map(TanksWorkshop::STARTERS[1].design),
        );
        levels::<TanksWorkshop>(
            "Flat arena",
            [0].map(TanksWorkshop::STARTERS[0].design).into_iter(),
        );
        levels::<TanksWorkshop>(
            "Built-in arenas",
            ["meadow", "dunes", "tundra"].map(built_in::<TanksWorkshop>).into_iter(),
        );
    }
}
