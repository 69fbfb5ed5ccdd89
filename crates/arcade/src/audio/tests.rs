//! Listens to the whole chain, from cues to the samples that a device would get.

use std::cell::{Cell, RefCell};

use kira::backend::{Backend, Renderer};
use web_time::Instant;

use super::band::MOST_VOICES;
use super::instruments::{FLUTE, STRINGS};
use super::layer::sine;
use super::limiter::CEILING;
use super::output::{CHECK_EVERY, Output, Shared};
use super::score::Section;
use super::sound::{RATE, loudness, peak};
use super::sounds::{asteroids, jingles, menu, race, rally, tanks};
use super::{Cues, Sound, Tune, tunes};

static BANKS: [(&str, &[&Sound]); 6] = [
    ("menu", menu::ALL),
    ("jingles", jingles::ALL),
    ("race", race::ALL),
    ("rally", rally::ALL),
    ("tanks", tanks::ALL),
    ("asteroids", asteroids::ALL),
];
static TUNES: [(&str, &Tune); 5] = [
    ("menu", &tunes::MENU),
    ("race", &tunes::RACE),
    ("rally", &tunes::RALLY),
    ("tanks", &tunes::TANKS),
    ("asteroids", &tunes::ASTEROIDS),
];
static TONE: Sound = Sound::looped(-20.0, &[sine(200.0)]);

thread_local! {
    /// The sample rate of the device that is plugged in.
    static SOCKET: Cell<Option<u32>> = const { Cell::new(None) };
    static RENDERER: RefCell<Option<Renderer>> = const { RefCell::new(None) };
}

struct Recorder;

impl Backend for Recorder {
    type Settings = ();
    type Error = &'static str;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self, SOCKET.get().ok_or("no device")?))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        RENDERER.set(Some(renderer));
        Ok(())
    }
}

struct Studio {
    shared: Shared,
    output: Output<Recorder>,
    now: Instant,
}

impl Studio {
    fn new(rate: usize) -> Self {
        let shared = Shared::new();
        let output = Output::new(shared.clone(), || ());
        let mut studio = Self { shared, output, now: Instant::now() };
        studio.plug(Some(rate));
        studio
    }

    fn plug(&mut self, rate: Option<usize>) {
        SOCKET.set(rate.map(|rate| rate as u32));
        for _ in 0..2 {
            self.now += CHECK_EVERY;
            self.output.tend(self.now);
        }
    }

    /// Interleaved stereo for so many sixtieths of a second, in which the game posts nothing.
    fn wait(&self, frames: usize) -> Vec<f32> {
        let frame_length = 2 * SOCKET.get().unwrap() as usize / 60;
        let mut heard = vec![0.0; frames * frame_length];
        RENDERER.with_borrow_mut(|renderer| {
            let renderer = renderer.as_mut().unwrap();
            for frame in heard.chunks_mut(frame_length) {
                renderer.on_start_processing();
                renderer.process(frame, 2);
            }
        });
        heard
    }

    fn record(&self, frames: usize, mut cabinet: impl FnMut(&mut Cues, usize)) -> Vec<f32> {
        let frame = |index| {
            let mut cues = Cues::default();
            cabinet(&mut cues, index);
            self.shared.orders().post(&cues);
            self.wait(1)
        };
        (0..frames).flat_map(frame).collect()
    }
}

fn every_sound() -> impl Iterator<Item = &'static Sound> {
    BANKS.iter().flat_map(|(_, bank)| bank.iter().copied())
}

fn samples(sound: &Sound) -> Vec<f32> {
    sound.clip().samples.iter().map(|&sample| f32::from(sample) * sound.clip().scale).collect()
}

fn left(stereo: &[f32]) -> Vec<f32> {
    stereo.iter().copied().step_by(2).collect()
}

fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

/// A click is a step between samples that is bigger than the sound's own.
fn biggest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

#[test]
fn every_sound_is_as_loud_as_its_recipe_says_and_ends_without_a_click() {
    for sound in every_sound() {
        let samples = samples(sound);
        let level = decibels(loudness(&samples));
        assert!((level - sound.loudness).abs() < 1.0, "{sound:?} is at {level} dB");
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        if sound.is_loop() {
            let nearby = biggest_step(&samples[..RATE / 50]);
            assert!((first - last).abs() <= nearby, "{sound:?} has a seam");
        } else {
            assert!(first.abs() < 0.02 && last == 0.0, "{sound:?}: from {first} to {last}");
        }
    }
}

#[test]
fn the_worst_pile_up_stays_under_the_ceiling() {
    let studio = Studio::new(RATE);
    studio.shared.orders().tune = Some(&tunes::RACE);
    let heard = studio.record(40, |cues, _| {
        for (key, sound) in (0..).zip(every_sound()) {
            cues.play(sound).volume(1000.0);
            cues.hum(key, sound).volume(1000.0).pan(-1.0);
        }
    });
    let peak = peak(&heard);
    assert!(peak > 0.8 && peak < CEILING + 1e-4, "{peak}");
}

#[test]
fn absurd_numbers_do_not_spoil_the_mix() {
    let heard = Studio::new(RATE).record(10, |cues, _| {
        for (key, x) in (0..).zip([f32::NAN, f32::INFINITY, -1e30, 1e30, 0.0]) {
            cues.hum(key, &TONE).pitch(x);
            cues.hum(key + 10, &TONE).pan(x);
            cues.play(&menu::MOVE).volume(x);
        }
    });
    assert!(heard.iter().all(|sample| sample.abs() < CEILING + 1e-4));
    assert!(peak(&heard) > 0.1);
}

#[test]
fn a_hum_has_the_pitch_asked_for_at_any_sample_rate() {
    for rate in [44_100, 96_000] {
        let heard = Studio::new(rate).record(60, |cues, _| _ = cues.hum(0, &TONE).pitch(1.5));
        let last_half = &left(&heard)[rate / 2..];
        let cycles = last_half.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(cycles.abs_diff(150) <= 1, "{cycles} cycles in half a second at {rate} Hz");
    }
}

#[test]
fn a_hum_starts_jumps_loops_and_stops_without_a_click() {
    let studio = Studio::new(RATE);
    let heard = left(&studio.record(210, |cues, frame| {
        if frame < 150 {
            cues.hum(7, &TONE).volume(if frame % 20 < 10 { 1.0 } else { 0.1 });
        }
    }));
    let own_step = peak(&heard) * std::f32::consts::TAU * 200.0 / RATE as f32;
    assert!(biggest_step(&heard) < 1.1 * own_step);
    assert!(peak(&heard) > 0.1 && peak(&heard[heard.len() - 800..]) < 0.001);
}

#[test]
fn hums_stop_when_frames_do() {
    let studio = Studio::new(RATE);
    studio.record(1, |cues, _| _ = cues.hum(0, &TONE));
    assert!(peak(&studio.wait(20)) > 0.1);
    studio.wait(70);
    assert!(peak(&studio.wait(1)) < 0.001);
}

#[test]
fn sound_returns_with_the_device() {
    let mut studio = Studio::new(RATE);
    studio.shared.orders().tune = Some(&tunes::MENU);
    assert!(peak(&studio.wait(20)) > 0.1);
    studio.plug(None);
    assert!(studio.shared.is_silent());
    RENDERER.set(None);
    studio.plug(Some(44_100));
    assert!(!studio.shared.is_silent());
    assert!(peak(&studio.wait(20)) > 0.1);
}

#[test]
fn every_tune_is_written_correctly_and_has_voices_enough() {
    for (name, tune) in TUNES {
        let score = tune.score();
        assert!(score.seconds > 60.0, "{name} repeats after {} s", score.seconds);
        let mut ends = Vec::new();
        for note in &score.notes {
            ends.retain(|&end| end > note.start);
            ends.extend(note.voices(0).map(|voice| note.start + voice.seconds_left()));
            assert!(ends.len() < MOST_VOICES, "{name} at {} s", note.start);
        }
    }
}

#[test]
fn tunes_are_alike_in_level_and_leave_room_for_effects() {
    for (name, tune) in TUNES {
        let studio = Studio::new(RATE);
        studio.shared.orders().tune = Some(tune);
        let heard = left(&studio.wait(120));
        let level = decibels(loudness(&heard));
        assert!((-24.0..-15.0).contains(&level) && peak(&heard) < 0.7, "{name}: {level} dB");
    }
}

#[test]
fn music_makes_way_for_a_jingle() {
    let music_level = |sound: &'static Sound| {
        let studio = Studio::new(RATE);
        studio.shared.orders().tune = Some(&tunes::MENU);
        studio.record(1, |cues, _| _ = cues.play(sound).volume(0.003));
        decibels(loudness(&left(&studio.wait(30))))
    };
    let ducking = music_level(&jingles::WIN) - music_level(&menu::MOVE);
    assert!((ducking + 20.0).abs() < 1.0, "{ducking} dB");
}

#[test]
fn a_tune_comes_round_in_time_without_a_gap_or_a_click() {
    const BAR: Section =
        Section { chords: "C", melody: &[(&FLUTE, "C4 G4")], backing: &[(&STRINGS, "1")] };
    static ONE_SECOND: Tune = Tune::new(240.0, &[BAR]);
    let studio = Studio::new(RATE);
    studio.shared.orders().tune = Some(&ONE_SECOND);
    let heard = left(&studio.wait(130));
    let around = |sample: usize| &heard[sample - 1000..sample + 1000];
    assert!(biggest_step(around(2 * RATE)) <= biggest_step(&heard[..RATE]) * 1.2);
    assert!(around(2 * RATE).chunks(200).all(|moment| peak(moment) > 0.01));
    let second_round = decibels(loudness(&heard[RATE..]) / loudness(&heard[..RATE]));
    assert!(second_round.abs() < 2.0, "{second_round} dB");
}

#[test]
#[ignore = "writes every sound and tune to target/sounds, to be listened to"]
fn write_wav_files() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/sounds");
    std::fs::create_dir_all(&folder).unwrap();
    let write = |name: String, channels: u32, samples: &[f32]| {
        let (bytes, rate) = (2 * samples.len() as u32, RATE as u32);
        let word = u32::to_le_bytes;
        let format = [16, 1 | channels << 16, rate, 2 * channels * rate, (2 * channels) | 16 << 16];
        let mut file = [*b"RIFF", word(36 + bytes), *b"WAVE", *b"fmt "].concat();
        file.extend(format.map(word).concat());
        file.extend([*b"data", word(bytes)].concat());
        file.extend(samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
        std::fs::write(folder.join(name), file).unwrap();
    };
    for (bank, sounds) in BANKS {
        sounds.iter().for_each(|sound| write(format!("{bank}-{sound:?}.wav"), 1, &samples(sound)));
    }
    for (name, tune) in TUNES {
        let studio = Studio::new(RATE);
        studio.shared.orders().tune = Some(tune);
        write(
            format!("tune-{name}.wav"),
            2,
            &studio.wait(60 * (tune.score().seconds as usize + 4)),
        );
    }
}
