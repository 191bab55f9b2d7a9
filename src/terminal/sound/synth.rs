//! Every sound, as decaying sine waves.

use std::f32::consts::TAU;

pub const RATE: u32 = 22_050;

/// The pentatonic scale on which nothing clashes, in semitones.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];

/// The pitch of a step of the scale, counted from middle C.
fn pitch(step: i32) -> f32 {
    261.63 * 2f32.powf((12 * step.div_euclid(5) + SCALE[step.rem_euclid(5) as usize]) as f32 / 12.0)
}

/// Adds a plucked note. What rings past the end comes in at the start, so a loop has no seam.
fn pluck(samples: &mut [f32], start: f32, hertz: f32, seconds: f32, volume: f32) {
    let rate = RATE as f32;
    for index in 0..(seconds * rate) as usize {
        let time = index as f32 / rate;
        let envelope = (time / 0.002).min(1.0) * (1.0 - time / seconds).powi(4);
        let wave = (TAU * hertz * time).sin() + 0.3 * (2.0 * TAU * hertz * time).sin();
        samples[((start * rate) as usize + index) % samples.len()] += volume * envelope * wave;
    }
}

fn silence(seconds: f32) -> Vec<f32> {
    vec![0.0; (seconds * RATE as f32) as usize]
}

/// A stone on wood.
pub fn click() -> Vec<f32> {
    let mut samples = silence(0.1);
    for (hertz, seconds) in [(410.0, 0.08), (1130.0, 0.04), (2470.0, 0.02)] {
        pluck(&mut samples, 0.0, hertz, seconds, 0.2);
    }
    samples
}

pub fn tune() -> Vec<f32> {
    let mut samples = silence(2.0);
    for (beat, step) in [(0.0, 5), (1.0, 7), (2.0, 8), (3.0, 10), (5.0, 8), (6.0, 10), (6.0, 12)] {
        pluck(&mut samples, beat * 0.13, pitch(step), 1.1, 0.17);
    }
    samples
}

/// A slow walk along the scale over a bass note, to be looped.
pub fn music() -> Vec<f32> {
    const BEATS: u8 = 48;
    const BEAT: f32 = 0.8;
    let mut samples = silence(f32::from(BEATS) * BEAT);
    let mut rng = fastrand::Rng::with_seed(5);
    let mut step = 3;
    for beat in 0..BEATS {
        step = (step + rng.i32(-2..=2)).clamp(0, 8);
        if beat % 4 == 0 {
            pluck(&mut samples, f32::from(beat) * BEAT, pitch([-5, -6, -7, -2][usize::from(beat / 4 % 4)]), 5.0, 0.03);
        }
        if rng.u8(..4) > 0 {
            pluck(&mut samples, f32::from(beat) * BEAT, pitch(step), 2.5, 0.025);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_clips_and_the_music_stays_under_the_clicks() {
        let [click, tune, music] = [click(), tune(), music()]
            .map(|samples| samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak)));
        assert!(click < 1.0 && tune < 1.0 && music > 0.01 && music < click / 3.0, "{click} {tune} {music}");
    }
}
