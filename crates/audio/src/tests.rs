//! Listens to the whole chain, from cues to the samples that a device would get.

use crate::instruments::{FLUTE, STRINGS};
use crate::layer::sine;
use crate::signal::{RATE, biggest_step, decibels, left, loudness, peak};
use crate::{CEILING, Section, Sound, Studio, Tune};

const BAR: Section =
    Section { chords: "C", melody: &[(&FLUTE, "C4 G4")], backing: &[(&STRINGS, "1")] };
static ONE_SECOND: Tune = Tune::new(240.0, &[BAR]);
static BEEP: Sound = Sound::shot(-25.0, &[sine(880.0).fade(0.08)]);
static TONE: Sound = Sound::looped(-20.0, &[sine(200.0)]);

#[test]
fn absurd_numbers_do_not_spoil_the_mix() {
    let heard = Studio::new(RATE).record(10, |cues, _| {
        for (key, x) in (0..).zip([f32::NAN, f32::INFINITY, -1e30, 1e30, 0.0]) {
            cues.hum(key, &TONE).pitch(x);
            cues.hum(key + 10, &TONE).pan(x);
            cues.play(&BEEP).volume(x);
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
    studio.music(&ONE_SECOND);
    assert!(peak(&studio.wait(20)) > 0.1);
    studio.plug(None);
    assert!(studio.is_silent());
    studio.plug(Some(44_100));
    assert!(!studio.is_silent());
    assert!(peak(&studio.wait(20)) > 0.1);
}

#[test]
fn a_tune_comes_round_in_time_without_a_gap_or_a_click() {
    let studio = Studio::new(RATE);
    studio.music(&ONE_SECOND);
    let heard = left(&studio.wait(130));
    let around = |sample: usize| &heard[sample - 1000..sample + 1000];
    assert!(biggest_step(around(2 * RATE)) <= biggest_step(&heard[..RATE]) * 1.2);
    assert!(around(2 * RATE).chunks(200).all(|moment| peak(moment) > 0.01));
    let second_round = decibels(loudness(&heard[RATE..]) / loudness(&heard[..RATE]));
    assert!(second_round.abs() < 2.0, "{second_round} dB");
}
