//! Synthesised sounds with the `sound` feature and an audio device; otherwise the terminal bell.

#[cfg(feature = "sound")]
mod speaker;
#[cfg(any(feature = "sound", test))]
mod synth;

use std::io::{Write, stdout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundEffect {
    OwnStone,
    TheirStone,
    End,
}

pub struct Sound {
    is_muted: bool,
    #[cfg(feature = "sound")]
    speaker: Option<speaker::Speaker>,
}

impl Sound {
    pub fn new(is_muted: bool) -> Self {
        Self {
            is_muted,
            #[cfg(feature = "sound")]
            speaker: speaker::Speaker::open().inspect(|speaker| speaker.play_music(!is_muted)),
        }
    }

    /// Returns whether it is muted now.
    pub fn toggle(&mut self) -> bool {
        self.is_muted = !self.is_muted;
        #[cfg(feature = "sound")]
        self.speaker.iter().for_each(|speaker| speaker.play_music(!self.is_muted));
        self.is_muted
    }

    pub fn play(&self, effect: SoundEffect) {
        #[cfg(feature = "sound")]
        if let Some(speaker) = self.speaker.as_ref().filter(|_| !self.is_muted) {
            return speaker.play(effect);
        }
        // A bell for one's own move would only annoy.
        if !self.is_muted && effect != SoundEffect::OwnStone {
            stdout().write_all(b"\x07").and_then(|()| stdout().flush()).ok();
        }
    }
}
