//! The audio device.

use std::num::NonZero;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use super::{SoundEffect, synth};

pub struct Speaker {
    music: Player,
    device: MixerDeviceSink,
}

fn source(samples: Vec<f32>) -> SamplesBuffer {
    SamplesBuffer::new(NonZero::<u16>::MIN, const { NonZero::new(synth::RATE).unwrap() }, samples)
}

impl Speaker {
    /// None if there is no device.
    pub fn open() -> Option<Self> {
        // The default handler of errors prints over the screen.
        let mut device =
            DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
        device.log_on_drop(false);
        let music = Player::connect_new(device.mixer());
        music.pause();
        music.append(source(synth::music()).repeat_infinite());
        Some(Self { music, device })
    }

    pub fn play(&self, effect: SoundEffect) {
        self.device.mixer().add(source(if effect == SoundEffect::End { synth::tune() } else { synth::click() }));
    }

    pub fn play_music(&self, on: bool) {
        if on { self.music.play() } else { self.music.pause() }
    }
}
