//! What a cabinet wants heard in one frame.

use glam::Vec3;

use crate::sound::{Engine, Sound};

/// The sounds of one frame. It is only a list: filling it makes no noise and needs no device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cues {
    pub(crate) requests: Vec<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Request {
    pub sound: &'static Sound,
    /// Tells hums of one sound apart; a one-shot has none.
    pub key: Option<u32>,
    pub volume: f32,
    pub pitch: f32,
    pub pan: f32,
    /// From 1, as rendered, down to 0, as if through a wall.
    pub brightness: f32,
}

impl Cues {
    /// Plays `sound` once.
    pub fn play(&mut self, sound: &'static Sound) -> Cue<'_> {
        self.add(None, &[(sound, 1.0)])
    }

    /// Loops `sound` for as long as each frame asks for it, then fades it out. Changes of volume,
    /// pitch and place are smoothed. `key` tells apart the things that make the same sound.
    pub fn hum(&mut self, key: u32, sound: &'static Sound) -> Cue<'_> {
        self.add(Some(key), &[(sound, 1.0)])
    }

    /// Hums an engine at `rpm`, with `load` from 0, coasting, to 1, at full throttle.
    pub fn engine(&mut self, key: u32, engine: &Engine, rpm: f32, load: f32) -> Cue<'_> {
        let load = load.clamp(0.0, 1.0);
        let voices = [(engine.pulling, 0.15 + 0.85 * load), (engine.coasting, 1.0 - 0.75 * load)];
        let revs = rpm / engine.rpm;
        self.add(Some(key), &voices).pitch(revs).volume(0.55 + 0.45 * revs.min(1.3))
    }

    /// Empties the list for the next frame, keeping its memory.
    pub fn clear(&mut self) {
        self.requests.clear();
    }

    /// Whether `sound` has been asked for, which lets a cabinet's tests listen.
    pub fn contains(&self, sound: &Sound) -> bool {
        self.requests.iter().any(|request| request.sound == sound)
    }

    fn add(&mut self, key: Option<u32>, sounds: &[(&'static Sound, f32)]) -> Cue<'_> {
        let first = self.requests.len();
        for &(sound, volume) in sounds {
            let plain = Request { sound, key, volume, pitch: 1.0, pan: 0.0, brightness: 1.0 };
            self.requests.push(plain);
        }
        Cue(&mut self.requests[first..])
    }
}

/// A sound that has just been asked for, and can still be adjusted. Adjustments combine.
#[derive(Debug)]
pub struct Cue<'a>(&'a mut [Request]);

impl Cue<'_> {
    /// Multiplies its amplitude. Sounds are already balanced against each other at 1.
    pub fn volume(self, factor: f32) -> Self {
        self.adjust(|request| request.volume *= factor)
    }

    /// Multiplies its speed: 2 is an octave up.
    pub fn pitch(self, ratio: f32) -> Self {
        self.adjust(|request| request.pitch *= ratio)
    }

    /// Moves it towards the left, at -1, or the right, at 1.
    pub fn pan(self, side: f32) -> Self {
        self.adjust(|request| request.pan += side)
    }

    /// Places it at `position`: to one side, and quieter and duller with distance.
    pub fn heard_by(self, listener: &Listener, position: Vec3) -> Self {
        let offset = position - listener.position;
        let distance = offset.length().max(listener.near);
        let nearness = listener.near / distance;
        // Never wholly in one ear, which is unpleasant on headphones.
        let side = 0.8 * offset.dot(listener.right) / distance;
        self.volume(nearness).pan(side).adjust(|request| request.brightness *= nearness.sqrt())
    }

    /// As [`heard_by`](Self::heard_by), with the Doppler shift of a `velocity` in m/s.
    pub fn passing(self, listener: &Listener, position: Vec3, velocity: Vec3) -> Self {
        const SPEED_OF_SOUND: f32 = 343.0;
        let away = (position - listener.position).normalize_or_zero();
        let parting = (velocity - listener.velocity).dot(away).clamp(-150.0, 150.0);
        self.heard_by(listener, position).pitch(SPEED_OF_SOUND / (SPEED_OF_SOUND + parting))
    }

    fn adjust(self, change: impl FnMut(&mut Request)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }
}

/// Where sounds are heard from: usually the camera.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    position: Vec3,
    right: Vec3,
    velocity: Vec3,
    near: f32,
}

impl Listener {
    /// Ears at `position`, whose right one points along `right`. A sound has its full volume within
    /// the distance `near`, and half of it at twice that.
    pub fn new(position: Vec3, right: Vec3, near: f32) -> Self {
        Self { position, right: right.normalize_or_zero(), velocity: Vec3::ZERO, near }
    }

    /// Of the players' ears, those nearest to `place`, if any are within `reach` of it.
    pub fn nearest(all: impl IntoIterator<Item = Self>, place: Vec3, reach: f32) -> Option<Self> {
        let distance = |ears: &Self| ears.position.distance(place);
        let in_reach = all.into_iter().filter(|ears| distance(ears) < reach);
        in_reach.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// The same ears moving at `velocity`, in m/s, for [`Cue::passing`].
    #[must_use]
    pub fn moving(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layer::noise;

    static WIND: Sound = Sound::looped(-28.0, &[noise()]);

    #[test]
    fn a_sound_twice_as_far_as_near_is_half_as_loud_and_on_its_own_side() {
        let mut cues = Cues::default();
        cues.hum(0, &WIND).heard_by(&Listener::new(Vec3::ZERO, Vec3::X, 10.0), Vec3::X * -20.0);
        assert_eq!((cues.requests[0].volume, cues.requests[0].pan), (0.5, -0.8));
    }

    #[test]
    fn only_a_closing_speed_raises_the_pitch() {
        let mut cues = Cues::default();
        let still = Listener::new(Vec3::ZERO, Vec3::X, 10.0);
        let velocity = Vec3::Z * -49.0;
        cues.hum(0, &WIND).passing(&still, Vec3::Z * 50.0, velocity);
        cues.hum(1, &WIND).passing(&still.moving(velocity), Vec3::Z * 50.0, velocity);
        assert_eq!((cues.requests[0].pitch, cues.requests[1].pitch), (343.0 / 294.0, 1.0));
    }
}
