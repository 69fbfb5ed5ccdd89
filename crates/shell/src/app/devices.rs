//! The pads and the speaker, behind a trait so that tests can stand in for them.

use norimono_audio::{Cues, Sound, Speaker, Tune};

use crate::input::{Gamepads, Input};

pub(crate) trait Devices {
    /// Passes on all that the pads have done since the last call, and rumble back to them.
    fn pump(&mut self, input: &mut Input);
    /// Takes a frame's music and sounds.
    fn play(&mut self, tune: Option<&'static Tune>, cues: &Cues);
    /// Takes the master, music and effects volumes, from 0 to 1.
    fn set_volumes(&mut self, volumes: [f32; 3]);
    /// Prepares sounds before they are needed.
    fn warm(&mut self, _sounds: &'static [&'static Sound]) {}
    fn has_no_sound(&self) -> bool {
        false
    }
}

pub(crate) struct RealDevices {
    pub speaker: Speaker,
    /// They are opened in the first frame.
    pads: Option<Option<Gamepads>>,
}

impl RealDevices {
    pub fn new() -> Self {
        Self { speaker: Speaker::new(), pads: None }
    }
}

impl Devices for RealDevices {
    fn pump(&mut self, input: &mut Input) {
        let open = || Gamepads::open(input).map_err(|cause| log::info!("no pads: {cause}")).ok();
        if let Some(pads) = self.pads.get_or_insert_with(open) {
            pads.pump(input);
        }
    }

    fn play(&mut self, tune: Option<&'static Tune>, cues: &Cues) {
        self.speaker.music(tune);
        self.speaker.play(cues);
    }

    fn set_volumes(&mut self, [master, music, effects]: [f32; 3]) {
        self.speaker.set_volumes(master, music, effects);
    }

    fn warm(&mut self, sounds: &'static [&'static Sound]) {
        self.speaker.warm(sounds);
    }

    fn has_no_sound(&self) -> bool {
        self.speaker.is_silent()
    }
}
