//! Telling a run that has been sent again from another player's own.
//!
//! A hash of the file would miss a copy with one byte changed, and equal results prove nothing: two
//! players who find the same way through a maze finish on the same tick. What two people never share is
//! the very ticks on which they pressed. So a run is cut into *shingles*, as texts are to find
//! plagiarism: each is a few presses in a row on one control. A server keeps the lowest hashes of them,
//! which are a fair sample (MinHash), and knows a copy by its having half of some run's sample.

use norimono_sim::{Button, Checksum, Controls, Ticks};

/// The changes of one control in a shingle.
const SHINGLE: usize = 10;
/// A shingle with fewer different gaps than this may be a pad's turbo button, which many share.
const LEAST_GAPS: usize = 4;
/// The shingles that are kept of a run.
const SAMPLE: usize = 8;
/// A stick counts as pushed past this share of its travel, so a copy can't hide by nudging it.
const PUSHED: f32 = 0.25;

/// For each axis and button, the ticks on which it changed, and to what.
fn changes(pressed: &[Controls]) -> [Vec<(Ticks, i8)>; 6] {
    let mut all: [Vec<_>; 6] = Default::default();
    for (controls, tick) in pressed.iter().zip(0..) {
        let (movement, aim) = (controls.movement(), controls.aim());
        let lean = |axis: f32| i8::from(axis > PUSHED) - i8::from(axis < -PUSHED);
        let axes = [movement.x, movement.y, aim.x, aim.y].map(lean);
        let buttons = [Button::Fire, Button::Special].map(|it| i8::from(controls.holds(it)));
        for (changes, value) in all.iter_mut().zip(axes.into_iter().chain(buttons)) {
            if changes.last().map_or(0, |&(_, last)| last) != value {
                changes.push((tick, value));
            }
        }
    }
    all
}

fn hash(control: u8, changes: &[(Ticks, i8)]) -> i64 {
    let mut hash = Checksum::default();
    hash.integer(control);
    for &(tick, value) in changes {
        hash.integer(tick);
        hash.integer(value);
    }
    hash.value().cast_signed()
}

fn is_uneven(shingle: &[(Ticks, i8)]) -> bool {
    let mut gaps: [Ticks; SHINGLE - 1] =
        std::array::from_fn(|at| shingle[at + 1].0 - shingle[at].0);
    gaps.sort_unstable();
    gaps.chunk_by(Ticks::eq).count() >= LEAST_GAPS
}

/// What a run can be known by. Its hashes are stored, so they never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    /// Of all its presses and its result, for a run with too few presses to sample.
    whole: i64,
    /// Lowest first.
    shingles: Vec<i64>,
}

impl Fingerprint {
    /// The weight of a kept run's hashes that another run must have to be a copy of it.
    pub const COPY: u32 = SAMPLE as u32 / 2;

    /// That of one seat's controls, tick by tick, and of what they earned.
    pub fn of(game: &str, result: i64, pressed: &[Controls]) -> Self {
        let mut whole = Checksum::default();
        whole.bytes(game.as_bytes());
        whole.integer(result);
        let mut shingles = Vec::new();
        for (changes, control) in changes(pressed).iter().zip(0..) {
            whole.integer(hash(control, changes));
            let uneven = changes.windows(SHINGLE).filter(|shingle| is_uneven(shingle));
            shingles.extend(uneven.map(|shingle| hash(control, shingle)));
        }
        shingles.sort_unstable();
        Self { whole: whole.value().cast_signed(), shingles }
    }

    /// The hashes to keep of this run, each with its weight.
    pub fn kept(&self) -> impl Iterator<Item = (i64, u32)> {
        let sample = self.shingles.iter().take(SAMPLE).map(|&shingle| (shingle, 1));
        sample.chain([(self.whole, Self::COPY)])
    }

    /// The hashes to look for among those that are kept.
    pub fn sought(&self) -> impl Iterator<Item = i64> {
        self.shingles.iter().copied().chain([self.whole])
    }
}

#[cfg(test)]
mod tests {
    use norimono_sim::RandomPresses;

    use super::*;

    fn pressed(seed: u64, ticks: usize) -> Vec<Controls> {
        let mut hands = RandomPresses::new(seed);
        (0..ticks).map(|_| hands.press()).collect()
    }

    fn of(run: &[Controls]) -> Fingerprint {
        Fingerprint::of("game", 100, run)
    }

    fn is_copy(run: &[Controls], original: &[Controls]) -> bool {
        let sought = Vec::from_iter(of(run).sought());
        let original = of(original);
        let shared = original.kept().filter(|(hash, _)| sought.contains(hash));
        shared.map(|(_, weight)| weight).sum::<u32>() >= Fingerprint::COPY
    }

    #[test]
    fn a_copy_is_known_through_noise_a_changed_press_and_a_longer_end() {
        for seed in 0..50 {
            let run = Vec::from_iter(pressed(seed, 3600).iter().map(|it| it.with_aim(0.0, 0.0)));
            let noise = pressed(seed + 100, 3600);
            let with_noise =
                run.iter().zip(&noise).map(|(it, noise)| it.with_aim(noise.aim().x, 1.0));
            let mut copy = Vec::from_iter(with_noise.chain(noise.iter().copied()));
            copy[1800] = copy[1800].with(Button::Fire, !copy[1800].holds(Button::Fire));
            assert!(is_copy(&copy, &run), "{seed}");
        }
    }

    #[test]
    fn two_players_are_told_apart_though_both_have_turbo_buttons() {
        let turbo = |seed| {
            let run = pressed(seed, 3600).into_iter().enumerate();
            Vec::from_iter(run.map(|(tick, it)| it.with(Button::Fire, tick % 2 == 0)))
        };
        assert!((1..50).all(|seed| !is_copy(&turbo(seed), &turbo(0))));
    }

    #[test]
    fn a_run_of_one_press_is_a_copy_only_of_the_very_same() {
        let held_from = |tick| {
            [vec![Controls::NONE; tick], vec![Controls::NONE.with_movement(0.0, 1.0); 600]].concat()
        };
        assert!(is_copy(&held_from(5), &held_from(5)) && !is_copy(&held_from(6), &held_from(5)));
    }
}
