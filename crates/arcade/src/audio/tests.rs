//! Listens to every sound and tune of the arcade.

use super::signal::{RATE, biggest_step, decibels, left, loudness, peak};
use super::sounds::{asteroids, jingles, menu, race, rally, tanks};
use super::{CEILING, MOST_VOICES, Sound, Studio, Tune, tunes};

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

fn every_sound() -> impl Iterator<Item = &'static Sound> {
    BANKS.iter().flat_map(|(_, bank)| bank.iter().copied())
}

#[test]
fn every_sound_is_as_loud_as_its_recipe_says_and_ends_without_a_click() {
    for sound in every_sound() {
        let samples = sound.samples();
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
    studio.music(&tunes::RACE);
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
fn every_tune_is_written_correctly_and_has_voices_enough() {
    for (name, tune) in TUNES {
        assert!(tune.seconds() > 60.0, "{name} repeats after {} s", tune.seconds());
        assert!(tune.polyphony() < MOST_VOICES, "{name}");
    }
}

#[test]
fn tunes_are_alike_in_level_and_leave_room_for_effects() {
    for (name, tune) in TUNES {
        let studio = Studio::new(RATE);
        studio.music(tune);
        let heard = left(&studio.wait(120));
        let level = decibels(loudness(&heard));
        assert!((-24.0..-15.0).contains(&level) && peak(&heard) < 0.7, "{name}: {level} dB");
    }
}

#[test]
fn music_makes_way_for_a_jingle() {
    let music_level = |sound: &'static Sound| {
        let studio = Studio::new(RATE);
        studio.music(&tunes::MENU);
        studio.record(1, |cues, _| _ = cues.play(sound).volume(0.003));
        decibels(loudness(&left(&studio.wait(30))))
    };
    let ducking = music_level(&jingles::WIN) - music_level(&menu::MOVE);
    assert!((ducking + 20.0).abs() < 1.0, "{ducking} dB");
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
        sounds.iter().for_each(|sound| write(format!("{bank}-{sound:?}.wav"), 1, &sound.samples()));
    }
    for (name, tune) in TUNES {
        let studio = Studio::new(RATE);
        studio.music(tune);
        write(format!("tune-{name}.wav"), 2, &studio.wait(60 * (tune.seconds() as usize + 4)));
    }
}
