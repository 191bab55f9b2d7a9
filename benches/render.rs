//! How long pictures take, beside a plain encoding of the same pixels.

#![allow(missing_docs, clippy::unwrap_used)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use gomoku::game::{Move, Point, Position, Rule, Size};
use gomoku::render::Scene;

/// Sixty moves scattered around the centre.
fn game() -> Position {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut position = Position::new(Rule::Renju, Size::STANDARD).unwrap();
    while position.moves().len() < 60 {
        position.play(Move::Place(Point::new(rng.u8(2..13), rng.u8(2..13)))).ok();
        if position.outcome().is_some() {
            position.undo();
        }
    }
    position
}

/// The median of as many runs as fit in two seconds.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let (began, mut times) = (Instant::now(), Vec::new());
    while began.elapsed() < Duration::from_secs(2) {
        let started = Instant::now();
        black_box(work());
        times.push(started.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

fn main() {
    let game = game();
    let scene = Scene::new(&game).window(Point::new(5, 5), Point::new(9, 9));
    let (png, gif) = (scene.png().unwrap(), || Scene::new(&game).gif().unwrap());
    let tiled = time(|| scene.png());
    println!("PNG: {} bytes in {tiled:.2?}", png.len());
    println!("GIF: {} bytes in {:.2?}", gif().len(), time(gif));

    let mut reader = png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let plain =
        time(|| png::Encoder::new(Vec::new(), frame.width, frame.height).write_header()?.write_image_data(&pixels));
    println!(
        "The same pixels by the png crate's defaults: {plain:.2?}, {:.1} times as long",
        plain.div_duration_f64(tiled)
    );
}
