//! How long pictures take, beside a plain encoding of the same pixels.

#![allow(missing_docs, clippy::unwrap_used)]

use criterion::{Criterion, criterion_group, criterion_main};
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

fn pictures(criterion: &mut Criterion) {
    let game = game();
    let scene = Scene::new(&game).window(Point::new(5, 5), Point::new(9, 9));
    let png = scene.png().unwrap();
    let gif = Scene::new(&game).gif().unwrap();
    println!("PNG: {} bytes; GIF: {} bytes", png.len(), gif.len());
    criterion.bench_function("png", |bencher| bencher.iter(|| scene.png()));
    criterion.bench_function("gif", |bencher| bencher.iter(|| Scene::new(&game).gif()));

    let mut reader = png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    criterion.bench_function("the same pixels by the png crate's defaults", |bencher| {
        bencher.iter(|| {
            png::Encoder::new(Vec::new(), frame.width, frame.height).write_header()?.write_image_data(&pixels)
        });
    });
}

criterion_group!(benches, pictures);
criterion_main!(benches);
