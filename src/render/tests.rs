use std::collections::HashSet;

use super::*;
use crate::game::testing::{played, point, random_game, set_up};
use crate::game::{Color, Rule, Size};

fn pixels(scene: Scene, overlays: board::Overlays) -> Vec<u8> {
    Canvas::of(&board::draw_list(scene, overlays), scene.theme, board::picture_bounds(scene)).pixels
}

/// Each picture of a GIF that stays long enough to be seen.
fn frames(gif: &[u8]) -> Vec<Vec<u8>> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, &pixel) in frame.buffer.iter().enumerate().filter(|(_, pixel)| Some(**pixel) != frame.transparent) {
            let (x, y) = (index % usize::from(frame.width), index / usize::from(frame.width));
            screen[(y + usize::from(frame.top)) * width + x + usize::from(frame.left)] = pixel;
        }
        if frame.delay > replay::INSTANT_DELAY {
            frames.push(screen.clone());
        }
    }
    frames
}

#[test]
fn even_a_full_board_stays_under_60_kb() {
    let mut rng = fastrand::Rng::with_seed(1);
    // Runs of one colour are too short to win, and scattered enough to compress badly.
    let (black, white): (Vec<Point>, Vec<Point>) =
        Size::STANDARD.points().filter(|_| rng.u8(..10) > 0).partition(|at| (at.column() / 2 + at.row()) % 2 == 0);
    let full = Position::with_stones(Rule::Renju, Size::STANDARD, &black, &white, Color::Black).unwrap();
    for theme in Theme::ALL {
        for position in [&full, &random_game(Rule::Caro, Size::STANDARD, 225, 3)] {
            let png = Scene::new(position).theme(theme).window(point("f6"), point("j10")).png().unwrap();
            assert!(png.len() <= 60_000, "{theme}: {} bytes", png.len());
        }
    }
}

/// The numbered boards bring more tiles than are kept, so this covers clearing the cache too.
#[test]
fn a_picture_joined_from_tiles_has_the_pixels_of_one_drawn_whole() {
    let mut rng = fastrand::Rng::with_seed(5);
    for seed in 0..120 {
        let rule = Rule::ALL[rng.usize(..Rule::ALL.len())];
        let size = Size::new(rng.u8(9..=20), rng.u8(9..=20)).ok().filter(|&size| rule.allows(size)).unwrap_or_default();
        let game = random_game(rule, size, rng.usize(..130), seed);
        let plain = Scene::new(&game);
        let corner = Point::new(rng.u8(..size.width() - 4), rng.u8(..size.height() - 4));
        let scene = match seed % 4 {
            0 => plain.ghost(corner).theme(Theme::ALL[rng.usize(..3)]),
            1 => plain
                .window(corner, Point::new(corner.column() + 4, corner.row() + 4))
                .theme(Theme::ALL[rng.usize(..3)]),
            _ => plain.numbered(),
        };
        let mut decoder = png::Decoder::new(std::io::Cursor::new(scene.png().unwrap()));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut decoded = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut decoded).and_then(|_| reader.finish()).unwrap();
        assert!(decoded == pixels(scene, board::Overlays::ALL), "seed {seed}");
    }
}

#[test]
fn each_mark_changes_the_picture() {
    let still = |scene| pixels(scene, board::Overlays::ALL);
    let moved = played(Rule::Freestyle, "h8");
    let given = set_up(Rule::Freestyle, "h8", "", Color::White);
    let plain = Scene::new(&moved);
    for marked in
        [Scene::new(&given), plain.numbered(), plain.ghost(point("a1")), plain.window(point("a1"), point("e5"))]
    {
        assert_ne!(still(marked), still(plain));
    }
    let [renju, standard] = [Rule::Renju, Rule::Standard].map(|rule| set_up(rule, "g8 h7 h9 i8", "", Color::Black));
    assert_ne!(still(Scene::new(&renju)), still(Scene::new(&standard)));
}

#[test]
fn a_replay_opens_on_the_end_flashes_and_shows_every_move() {
    let game = played(Rule::Freestyle, "a1 o15 b2 o1 c3 h8 d4 a15 e5");
    let frames = frames(&Scene::new(&game).gif().unwrap());
    let expected =
        |moves, winning_line| pixels(Scene::new(&game.after(moves)), board::Overlays { winning_line, hints: false });
    assert!(frames[0] == expected(9, true) && frames[1] == expected(9, false) && frames[0] != frames[1]);
    for (moves, frame) in frames[frames.len() - 10..].iter().enumerate() {
        assert!(*frame == expected(moves, true), "move {moves}");
    }
}

#[test]
fn a_replay_of_sixty_moves_stays_under_300_kb() {
    let games = (0..).map(|seed| random_game(Rule::Standard, Size::STANDARD, 60, seed));
    for game in games.filter(|game| game.moves().len() == 60).take(3) {
        assert!(Scene::new(&game).gif().unwrap().len() <= 300_000);
    }
}

#[test]
fn every_size_is_drawn_with_stones_in_its_corners() {
    for (width, height) in [(9, 9), (20, 20), (9, 20), (14, 13)] {
        let size = Size::new(width, height).unwrap();
        let position =
            Position::with_stones(Rule::Caro, size, &[point("a1")], &[size.top_right()], Color::Black).unwrap();
        let png = Scene::new(&position).png().unwrap();
        let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        assert_eq!(reader.info().width.cmp(&reader.info().height), width.cmp(&height));
    }
}

#[test]
fn charts_take_flat_short_and_long_series() {
    let is_chart = |png: Result<Vec<u8>, EncodeError>| image::load_from_memory(&png.unwrap()).unwrap().width() == 800;
    for ratings in [&[][..], &[1500.0], &[1500.0; 3], &[100.0, 3000.0]] {
        assert!(is_chart(rating_chart(ratings, Theme::Wood)));
    }
    for chances in [&[][..], &[0], &[0, 0], &[100; 400]] {
        assert!(is_chart(chances_chart(chances, &[0, 1, 500], Theme::Night)));
    }
}

#[test]
fn the_chances_chart_is_black_below_its_line_and_white_above() {
    let chart = image::load_from_memory(&chances_chart(&[25, 25, 75, 75], &[], Theme::Contrast).unwrap()).unwrap();
    let brightness = [(100, 200), (100, 300), (700, 60), (700, 150)].map(|(x, y)| chart.to_luma8()[(x, y)][0]);
    assert_eq!(brightness, [255, 0, 255, 0]);
}

#[test]
fn a_picture_over_a_pad_is_wider_than_it_is_tall_and_clear_beside_the_board() {
    for size in [Size::STANDARD, Size::new(9, 20).unwrap()] {
        let position = Position::new(Rule::Freestyle, size).unwrap();
        let png = Scene::new(&position).window(point("a1"), point("e5")).png().unwrap();
        let picture = image::load_from_memory(&png).unwrap().into_rgba8();
        assert_eq!(picture.width(), picture.height() * 13 / 10);
        let board_width = board::frame(size).right as u32;
        assert!(picture.enumerate_pixels().all(|(x, _, pixel)| (pixel[3] == 0) == (x >= board_width)));
    }
}

#[test]
fn each_tile_has_its_own_name_and_look_and_stones_tell_apart_at_a_keys_size() {
    let mut names = HashSet::new();
    let mut looks = HashSet::new();
    for tile in Tile::all() {
        let png = tile.png().unwrap();
        let picture = image::load_from_memory(&png).unwrap();
        assert_eq!((picture.width(), picture.height()), (128, 128));
        let brightness = picture.thumbnail(20, 20).into_luma8()[(13, 13)][0];
        match tile.kind {
            TileKind::Black => assert!(brightness < 40, "{tile:?}"),
            TileKind::White => assert!(brightness > 215, "{tile:?}"),
            _ => {}
        }
        assert!(tile.name().len() <= 32 && names.insert(tile.name()) && looks.insert(png), "{tile:?}");
    }
}

#[test]
fn a_free_points_tile_shows_the_boards_edge() {
    let kinds = ["a1", "o15", "a15", "o1", "h1", "h15", "a8", "o8", "d4", "e4"]
        .map(|name| <&str>::from(TileKind::free(point(name), Size::STANDARD)));
    assert_eq!(kinds.join(" "), "bottom_left top_right top_left bottom_right bottom top left right star empty");
}
