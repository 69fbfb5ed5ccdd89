//! Screenshots, and that every painter makes the same ones.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};
use tempfile::tempdir;

use crate::norimono;

const GAMES: [&str; 4] = ["race", "rally", "tanks", "asteroids"];

/// `backend` is wgpu's. With none, the program chooses.
fn screenshot(folder: &Path, arguments: &str, backend: Option<&str>) -> RgbImage {
    let mut command =
        norimono(folder, &format!("screenshot {arguments} --size 640x360 --out a.png"));
    command.envs(backend.map(|backend| ("WGPU_BACKEND", backend))).assert().success();
    image::open(folder.join("a.png")).unwrap().into_rgb8()
}

/// The share of pixels that differ enough to see.
fn unlike(a: &RgbImage, b: &RgbImage) -> f32 {
    let pairs = a.pixels().zip(b.pixels());
    let differing = pairs.filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 8));
    differing.count() as f32 / a.pixels().len() as f32
}

#[test]
fn a_replay_looks_as_its_run_did_and_time_changes_the_picture() {
    let folder = tempdir().unwrap();
    let shot = |arguments: String| screenshot(folder.path(), &(arguments + " --quality low"), None);
    for game in GAMES {
        let record = format!("sim {game} --seed 2 --ticks 500 --record run.nori");
        norimono(folder.path(), &record).assert().success();
        let played = shot(format!("{game} --seed 2 --tick 480"));
        assert!(unlike(&played, &shot("run.nori --tick 480".into())) < 0.01, "{game}");
        assert!(unlike(&played, &shot("run.nori --tick 300".into())) > 0.01, "{game}");
    }
}

#[test]
fn a_gif_holds_every_frame_at_the_speed_of_play() {
    let folder = tempdir().unwrap();
    let command = "screenshot asteroids --tick 1 --frames 3 --every 6 --size 64x36 --out a.gif";
    norimono(folder.path(), command).assert().success();
    let file = BufReader::new(File::open(folder.path().join("a.gif")).unwrap());
    let frames = GifDecoder::new(file).unwrap().into_frames();
    let delays = frames.map(|frame| frame.unwrap().delay().numer_denom_ms());
    assert_eq!(Vec::from_iter(delays), [(100, 1); 3]);
}

#[test]
#[ignore = "needs Vulkan and OpenGL drivers"]
fn vulkan_and_opengl_paint_what_the_cpu_painter_does() {
    let folder = tempdir().unwrap();
    for game in GAMES {
        let arguments = format!("{game} --seed 2 --tick 480 --quality low");
        let own = screenshot(folder.path(), &arguments, None);
        for backend in ["vulkan", "gl"] {
            let share = unlike(&own, &screenshot(folder.path(), &arguments, Some(backend)));
            assert!(share < 0.005, "{game} on {backend}: {share}");
        }
    }
}
