use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::draw::{self, Appearance};
use super::game_screen::{Command, GameScreen};
use super::menu::{Menu, MenuAction};
use super::*;
use crate::club::{ChannelId, GameId, Origin, Person, Player, PlayerId, StoredGame, Terms};
use crate::game::testing::{played, point};
use crate::game::{BySeat, Color, Game, Opening, Position, Rule, Size, TimeControl};
use crate::notation::parse_turn;
use crate::tcp::{Host, Request, State, View, choices};

const PLAIN: Appearance = Appearance { language: Language::English, has_color: false, is_muted: false };

const TO_TEN_FIFTHS: &str = "h8 white h9 black j10 white k11 offer a1 a2 a3 a4 a5 a6 a7 a8 a9 b10";

fn game(position: Position, you: &[&str]) -> GameScreen {
    let clock = TimeControl::Increment { base_seconds: 300, increment_seconds: 3 };
    let terms = Terms { clock, ..Terms::casual(position, Color::Black) };
    let players = BySeat([1, 2].map(|id| Player::Person(Person { id: PlayerId(id), name: String::new() })));
    let stored =
        StoredGame::new(GameId(1), Origin::Direct, Host::venue(ChannelId(0), None), players, &terms, 0).unwrap();
    let mut state = State::of_game(stored.game(), 0);
    state.choices =
        choices(&stored, you.iter().map(|color| stored.game().seat_of(color.parse().unwrap())), Language::English);
    state.game = "1".into();
    state.room = "ROOM42".into();
    state.you = you.iter().map(ToString::to_string).collect();
    state.white.name = Some("\x1b[2J五子棋\u{202e}".into());
    GameScreen::new(View::new(state).unwrap(), Language::English)
}

/// At one keyboard, after these steps of Taraguchi-10.
fn opening(steps: &str) -> GameScreen {
    let mut game = Game::with_opening(played(Rule::Renju, ""), TimeControl::Unlimited, Opening::Taraguchi10).unwrap();
    for step in steps.split_whitespace() {
        game.apply(game.to_move().unwrap(), parse_turn(step).unwrap(), 0).unwrap();
    }
    let state = State { game: "1".into(), you: vec!["black".into(), "white".into()], ..State::of_game(&game, 0) };
    GameScreen::new(View::new(state).unwrap(), Language::English)
}

fn screen((width, height): (u16, u16), draw: impl FnOnce(&mut ratatui::Frame)) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(draw).unwrap();
    terminal.backend().clone()
}

fn screenshot(game: &GameScreen, size: (u16, u16), appearance: Appearance) -> TestBackend {
    screen(size, |frame| draw::game(frame, game, None, appearance, Instant::now()))
}

fn type_in(game: &mut GameScreen, keys: &str) -> Option<Command> {
    keys.chars().map(|key| game.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) })).last()?
}

#[test]
fn the_screens_look_as_they_did() {
    let chinese = Appearance { language: Language::SimplifiedChinese, ..PLAIN };
    let mut renju = game(played(Rule::Renju, "g8 g9 h7 i9 h9 j10 i8 f6"), &["black"]);
    insta::assert_snapshot!("menu", screen((80, 24), |frame| draw::menu(frame, &Menu::new(Choices::default()), PLAIN)));
    insta::assert_snapshot!(
        "menu_chinese",
        screen((80, 24), |frame| draw::menu(frame, &Menu::new(Choices::default()), chinese))
    );
    type_in(&mut renju, "wwwj1");
    insta::assert_snapshot!("renju", screenshot(&renju, (80, 24), PLAIN));
    insta::assert_snapshot!("renju_chinese", screenshot(&renju, (80, 24), chinese));
    insta::assert_snapshot!("too_small", screenshot(&renju, (40, 4), PLAIN));
    let mut scores = game(played(Rule::Freestyle, "h8 i9 h9 i10 h10"), &["black", "white"]);
    type_in(&mut scores, "vw");
    insta::assert_snapshot!("scores", screenshot(&scores, (80, 24), PLAIN));
    insta::assert_snapshot!("ten_fifths", screenshot(&opening(TO_TEN_FIFTHS), (80, 24), PLAIN));
    let largest = game(Position::new(Rule::Caro, Size::new(20, 20).unwrap()).unwrap(), &[]);
    insta::assert_snapshot!("largest_watched", screenshot(&largest, (80, 24), PLAIN));
    insta::assert_snapshot!(
        "won",
        screenshot(&game(played(Rule::Standard, "a1 b1 a2 b2 a3 b3 a4 b4 a5"), &["white"]), (80, 24), PLAIN)
    );
}

#[test]
fn no_window_size_breaks_the_drawing_and_a_click_finds_the_point_under_it() {
    let mut game = game(played(Rule::Freestyle, "c12"), &["black", "white"]);
    for (width, height, scores) in
        (0..100).step_by(3).flat_map(|width| [0, 5, 16, 17, 20, 24, 50].map(|height| (width, height, width % 2 == 0)))
    {
        game.shows_scores = scores;
        screen((width, height), |frame| draw::menu(frame, &Menu::new(Choices::default()), PLAIN));
        let shown = screenshot(&game, (width, height), PLAIN);
        let area = Rect::new(0, 0, width, height);
        let stones = area.positions().filter(|&at| shown.buffer()[at].symbol() == "X");
        let points: Vec<_> = stones.filter_map(|at| draw::point_at(area, &game, at.into())).collect();
        assert_eq!(points, Vec::from_iter((width >= 62 && height >= 17).then(|| point("c12"))), "{width}×{height}");
    }
}

#[test]
fn an_instruction_is_whole_and_inside_the_window_in_every_language() {
    let steps: Vec<&str> = TO_TEN_FIFTHS.split(' ').collect();
    for (language, count) in Language::ALL.iter().flat_map(|&each| (0..=steps.len()).map(move |count| (each, count))) {
        let game = opening(&steps[..count].join(" "));
        for width in 77..=84 {
            let shown = screenshot(&game, (width, 24), Appearance { language, ..PLAIN });
            let rows = shown.buffer().content.chunks(width.into());
            assert!(rows.clone().all(|row| Line::from(row[row.len() - 1].symbol()).width() < 2), "{shown}");
            let beside = rows.flat_map(|row| &row[48..]).map(|cell| cell.symbol().trim()).collect::<String>();
            let status: String = words::status(&game.view, language).split_whitespace().collect();
            assert!(beside.contains(&status), "{status}\n{shown}");
        }
    }
}

#[test]
fn in_an_opening_a_word_is_a_choice_a_point_is_a_stone_and_a_number_is_a_fifth() {
    let choose = |word: &str| Request::Choose { choice: word.into(), position: None };
    let place = |point: &str| Request::Move { point: point.into(), position: None };
    for (steps, keys, request) in [
        ("h8", "w\n", choose("white")),
        ("h8", "h7\n", place("h7")),
        (TO_TEN_FIFTHS, "10\n", place("b10")),
        (TO_TEN_FIFTHS, "1 3\n", place("a3")),
        (TO_TEN_FIFTHS, "11\n", choose("11")),
    ] {
        assert_eq!(type_in(&mut opening(steps), keys), Some(Command::Send(request)), "{keys}");
    }
}

#[test]
fn a_point_is_reached_by_keys_or_typed_even_if_its_letter_is_a_key() {
    for (keys, expected) in [
        ("wwa ", "g10"),
        ("SD\n", "i7"),
        ("j11\n", "j11"),
        ("a3\n", "a3"),
        ("dd12\n", "d12"),
        ("8 9\n", "h9"),
        ("Ｈ８\n", "h8"),
    ] {
        let command = type_in(&mut game(played(Rule::Freestyle, ""), &["black"]), keys);
        assert_eq!(command, Some(Command::Send(Request::Move { point: expected.into(), position: Some(0) })), "{keys}");
    }
}

#[test]
fn help_is_refused_against_a_person_and_resigning_asks_first() {
    let mut game = game(played(Rule::Freestyle, "h8"), &["white"]);
    assert_eq!((type_in(&mut game, "?v"), game.shows_scores), (None, false));
    let intent = game.view.choice("resign").unwrap().intent.clone();
    assert_eq!(
        (type_in(&mut game, "!n"), type_in(&mut game, "!y")),
        (None, Some(Command::Send(Request::Press { intent })))
    );
}

#[test]
fn the_winning_line_flashes_and_the_replay_runs_by_itself_or_by_steps() {
    let mut game = game(played(Rule::Standard, "a1 b1 a2 b2 a3 b3 a4 b4 a5"), &["white"]);
    let start = Instant::now();
    let appearance = Appearance { has_color: true, ..PLAIN };
    let frame = |game: &GameScreen, millis| {
        screen((80, 24), |frame| draw::game(frame, game, None, appearance, start + Duration::from_millis(millis)))
    };
    let frames: Vec<_> = (0..4).map(|step| frame(&game, step * 350)).collect();
    assert!(frames[0] != frames[1] && frames[0] == frames[2] && frame(&game, 9000) == frame(&game, 9350));

    type_in(&mut game, "r");
    (1..=3).for_each(|minutes| game.tick(start + Duration::from_secs(60 * minutes)));
    assert_eq!(game.shown().moves().len(), 3);
    type_in(&mut game, "a");
    game.tick(start + Duration::from_secs(600));
    assert_eq!(type_in(&mut game, "p"), Some(Command::PlayOn(played(Rule::Standard, "a1 b1").into())));
}

#[test]
fn the_menu_sets_up_a_game_and_keeps_renju_on_its_own_board() {
    let mut menu = Menu::new(Choices::default());
    let mut press = |keys: &str| keys.chars().map(|key| menu.press(KeyCode::Char(key))).last().flatten();
    let mut start = |keys| match press(keys) {
        Some(MenuAction::Start(Start::Local(Request::Create(game)))) => {
            [game.level, game.rule, game.size].map(Option::unwrap)
        }
        _ => panic!("no game was started"),
    };
    assert_eq!(start("wwwwawwwdsssssss "), ["4", "freestyle", "14×13"]);
    assert_eq!(start("wwwwwddsdssss "), ["4", "renju", "15×15"]);
}
