//! Measures the table in `docs/editor-roads.md`: the editor's frames, painted by the CPU at
//! 1280×720, on a circuit of 3 km, on one of 44 km and on your files.
//!
//! `cargo run --release -p norimono-race-cabinet --example road_figures -- [FILE...]`

use std::error::Error;
use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::Instant;

use glam::{UVec2, Vec2, Vec3, uvec2, vec3};
use norimono_cabinet::editing::{Editor, Gesture, Lens, Source, Workshop};
use norimono_cabinet::{Cabinet, Stand, horizontal};
use norimono_race::circuit::{Circuit, Sketch, Theme, Waypoint};
use norimono_race_cabinet::{RaceCabinet, RaceWorkshop};
use norimono_render::{Camera, Overlay, Quality, Rect, Renderer, Scene};
use norimono_sim::Run;

const SIZE: UVec2 = uvec2(1280, 720);
/// The frames of a drag, and those after it in which the scenery is made anew.
const DRAG: usize = 180;
const AFTER: usize = 40;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Screen {
    renderer: Renderer,
    scene: Scene,
    overlay: Overlay,
}

impl Screen {
    /// The milliseconds that it takes to fill a frame and to paint it.
    fn time(&mut self, fill: impl FnOnce(&mut Scene, &mut Overlay) -> Result<()>) -> Result<f64> {
        let began = Instant::now();
        self.scene.begin(SIZE, Quality::Low);
        self.overlay.begin(SIZE);
        fill(&mut self.scene, &mut self.overlay)?;
        self.renderer.draw(&self.scene, &self.overlay)?;
        Ok(began.elapsed().as_secs_f64() * 1000.0)
    }

    fn edit(
        &mut self,
        editor: &mut dyn Editor,
        lens: &Lens,
        gesture: Gesture,
        at: Vec2,
    ) -> Result<f64> {
        self.time(|scene, overlay| {
            editor.gesture(gesture, at, lens);
            editor.update(1.0 / 60.0, Quality::Low);
            editor.draw(lens.camera, scene);
            editor.draw_marks(lens, overlay);
            Ok(())
        })
    }
}

/// A winding, hilly lap of about some metres, with a corner every few hundred.
fn winding(metres: f32, theme: Theme) -> Result<Circuit> {
    let bends = (metres / 500.0).round();
    let waypoint = |step: u16| {
        let angle = f32::from(step) / 20_000.0 * TAU;
        let reach = metres / 8.3 * (1.0 + 0.2 * (2.0 * angle).sin()) + 70.0 * (bends * angle).sin();
        let height = 10.0 + metres / 500.0 * (3.0 * angle).sin();
        Waypoint { position: Vec2::from_angle(angle) * reach, height, road: [6.0; 2] }
    };
    Ok(Circuit::bake(&Vec::from_iter((0..20_000).map(waypoint)), theme)?)
}

fn lens(target: Vec3, distance: f32) -> Lens {
    let camera = Camera::perspective(target + vec3(0.0, 0.88, 0.47) * distance, target, 34.0);
    Lens { camera, area: Rect::new(Vec2::ZERO, SIZE.as_vec2()) }
}

fn print_row(screen: &mut Screen, name: &str, circuit: &Circuit, source: Source) -> Result<()> {
    let design = RaceWorkshop::design_of(circuit, source)?;
    let began = Instant::now();
    let mut editor = RaceWorkshop::editor(&design)?;
    editor.update(0.0, Quality::Low);
    let (extent, opening) = (editor.extent(), began.elapsed().as_millis());
    print!("| {name} | {:.1} km | {opening} |", circuit.course_length() / 1000.0);
    let points = Sketch::of(circuit).points;
    let point =
        horizontal(points[points.len() / 2].position).with_y(points[points.len() / 2].height);
    let whole = 2.1 * extent.size.y.max(0.6 * extent.size.x);
    let mut slowest = 0.0_f64;
    for lens in [lens(extent.centre, whole), lens(point, 500.0)] {
        editor.restore(&design);
        let at = lens.project(point).ok_or("the point is out of sight")?;
        let mut frame = |gesture, at| screen.edit(&mut *editor, &lens, gesture, at);
        (0..AFTER).try_for_each(|_| frame(Gesture::Hover, at).map(drop))?;
        frame(Gesture::Press, at)?;
        let path = |step: usize| at + Vec2::from_angle(step as f32 / 20.0) * 14.0;
        let drag = (0..DRAG).map(|step| frame(Gesture::Drag, path(step)));
        let mut drag = drag.collect::<Result<Vec<_>>>()?;
        drag.sort_by(f64::total_cmp);
        print!(" {:.1} / {:.1} |", drag[DRAG / 2], drag[DRAG * 99 / 100]);
        slowest = slowest.max(frame(Gesture::Release, path(DRAG))?);
        for _ in 0..AFTER {
            slowest = slowest.max(frame(Gesture::Hover, at)?);
        }
    }
    let drive = screen.time(|scene, overlay| {
        let level = Arc::new(RaceWorkshop::build(&editor.design())?.level);
        let setup = RaceWorkshop::test_drive(level, editor.spot())?;
        let mut stand = Stand::<RaceCabinet>::new(Run::new(setup));
        let (cabinet, frame) = stand.parts();
        cabinet.draw(&frame, scene);
        cabinet.hud(&frame, overlay);
        Ok(())
    })?;
    println!(" {slowest:.0} | {drive:.0} |");
    Ok(())
}

fn main() -> Result<()> {
    let (scene, overlay) = Default::default();
    let screen = &mut Screen { renderer: Renderer::on_cpu(), scene, overlay };
    println!("| Road | Length | Opening | Drag, whole | Drag, near | Slowest after | Test drive |");
    for (metres, theme) in [
        (3_000.0, Theme::Parkland),
        (3_000.0, Theme::Forest),
        (3_000.0, Theme::City),
        (44_000.0, Theme::Mountain),
    ] {
        print_row(screen, &format!("{theme:?}"), &winding(metres, theme)?, Source::Unknown)?;
    }
    for name in std::env::args().skip(1) {
        let bytes = std::fs::read(&name)?;
        let imported = RaceCabinet::import(&name, &bytes)?.ok_or("it is no road")?;
        print_row(screen, &name, &imported.level, Source::File(&name, &bytes))?;
    }
    Ok(())
}
