mod chats;
mod formats;
mod fuzz;
mod limits;
mod rules;
mod trees;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::testing::{played, random_game, set_up};
use crate::game::{Color, Move, Position, Rule, Size};

const FORMATS: [Format; 3] = [Format::Moves, Format::Sgf, Format::Psq];
const PLAYOK: &str = "[Site \"PlayOK\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j8 white 3. -- h12 1-0\n";
const REC: &str = "a.exe\nb.exe\n8,8,9\n9,7,10\n0\n";

fn read_str(text: &str) -> Result<Position, RecordError> {
    read(text.as_bytes(), Hints::default())
}

fn complaint(text: &str) -> String {
    read_str(text).unwrap_err().to_string()
}

fn written(position: &Position, format: Format) -> String {
    String::from_utf8(write(position, format, Players::default()).unwrap()).unwrap()
}

#[test]
fn faults_are_named_with_their_place() {
    assert_eq!(complaint("h8 i9\nh8"), "move 3: h8 is taken");
    assert_eq!(complaint("h8 i9\nj"), "line 2: cannot read \"j\"");
    let typed = read_text("h8 \x1b[2J", Hints::default());
    assert_eq!(typed.unwrap_err().to_string(), "line 1: cannot read \"\u{fffd}[2j\"");
    assert_eq!(complaint("# rule: renju\ng8 a1 h7 a3 h9 a5 i8 a7 h8 a9"), "move 9: h8 is a double three");
    assert_eq!(complaint("(;SZ[15]\n;B[hh];W[h"), "line 2: the record is cut off");
    assert_eq!(complaint("(;B[hh];B[ii])"), "move 2: a stone is placed out of turn");
    assert_eq!(complaint("(;B[hh];W[pp])"), "move 2: cannot read \"pp\"");
    assert_eq!(complaint("Piskvorky 15x15, 11:11, 0\n8,8,0\n9"), "line 3: the record is cut off");
    assert_eq!(complaint("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n-1"), "line 3: cannot read \"9,x,0\"");
    assert_eq!(complaint("Piskvorky 15x15, 11:11, 0\n8,16,0\n-1"), "line 2: cannot read \"8,16,0\"");
    assert_eq!(complaint(&PLAYOK[..PLAYOK.len() - 6]), "line 4: the record is cut off");
    assert_eq!(complaint(" \r\n"), "the record is empty");
    let pos = read(&[3, 112, 97], Hints { file_name: Some("A.POS"), ..Hints::default() });
    assert_eq!(pos.unwrap_err().to_string(), "move 3: the record is cut off");
}

#[test]
fn large_and_deep_records_are_refused() {
    assert_eq!(read_str(&" ".repeat(MAX_RECORD_BYTES + 1)), Err(Problem::TooLarge.into()));
    for deep in [format!("({})", ";".repeat(200_000)), "(;".repeat(60_000) + &")".repeat(60_000)] {
        assert_eq!(read_str(&deep).unwrap_err().problem, Problem::TooDeep);
    }
    let wide = format!("(;B[hh]{})", "(;W[ii];B[jj])".repeat(5000));
    assert_eq!(read_str(&wide), Ok(played(Rule::Freestyle, "h8 i7 j6")));
}

#[test]
fn the_callers_rule_wins_and_a_clash_of_sizes_is_named() {
    let hints = Hints { rule: Some(Rule::Caro), ..Hints::default() };
    assert_eq!(read(PLAYOK.as_bytes(), hints), Ok(played(Rule::Caro, "h8 i9 j8 h12")));
    let hints = Hints { size: Size::new(20, 20).ok(), ..Hints::default() };
    assert_eq!(read(PLAYOK.as_bytes(), hints), Err(Problem::OtherSize(Size::STANDARD).into()));
}

#[test]
fn passes_and_set_up_stones_read_back() {
    let mut passed = played(Rule::Renju, "h8 h9 h7");
    passed.play(Move::Pass).unwrap();
    for format in FORMATS {
        assert_eq!(read_str(&written(&passed, format)).as_ref(), Ok(&passed));
    }
    let given = set_up(Rule::Caro, "h8 a1", "o15", Color::Black);
    for format in [Format::Moves, Format::Sgf] {
        assert_eq!(read_str(&written(&given, format)).as_ref(), Ok(&given));
    }
    assert_eq!(write(&given, Format::Psq, Players::default()), Err(Unwritable::Psq));
    assert_eq!(read_str("(;AB[aa:ba]AW[oo])"), Ok(set_up(Rule::Freestyle, "a15 b15", "o1", Color::White)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn exports_read_back_whatever_the_names(
        seed: u64, rule in 0..4usize, width in 9..=20u8, height in 9..=20u8, length in 0..90usize,
        black in r"[\]\[\\;()#:,\r\n0-9a-cB-]{0,12}|1,2,3|-1|\PC{0,8}", white in r"[0-9,\n]{0,8}",
    ) {
        let rule = Rule::ALL[rule];
        let size = Size::new(width, height).ok().filter(|&size| rule.allows(size)).unwrap_or_default();
        let game = random_game(rule, size, length, seed);
        for format in FORMATS {
            let text = write(&game, format, Players { black: &black, white: &white, outcome: None }).unwrap();
let text = String::from_utf8(text).unwrap();
            let resaved = format!("\u{feff}\n{}\n", text.to_uppercase().replace('\n', "\r\n\r\n"));
            for variant in [&text, &text.to_lowercase(), &resaved] {
                prop_assert_eq!(read_str(variant), Ok(game.clone()), "{}", variant);
            }
        }
    }



    #[test]
    fn a_cut_record_never_passes_for_a_shorter_game(seed: u64, cut: prop::sample::Index) {
        let game = random_game(Rule::Freestyle, Size::STANDARD, 12, seed);
        for format in [Format::Sgf, Format::Psq] {
            let text = written(&game, format);
            if let Ok(position) = read_str(&text[..cut.index(text.len())]) {
                prop_assert_eq!(position.moves(), game.moves());
            }
        }
    }
}

#[test]
fn an_sgf_is_decoded_by_its_own_charset() {
    // The second byte of each of these characters is a backslash or a closing bracket.
    for (charset, comment) in [("Shift_JIS", "表"), ("shift_jis", "評;W[aa"), ("Big5", "功"), ("GBK", "乗")] {
        let text = format!("(;GM[4]CA[{charset}];B[hh]C[{comment}];W[ii])");
        let (bytes, ..) = encoding_rs::Encoding::for_label(charset.as_bytes()).unwrap().encode(&text);
        let expected = read(b"h8 i7", Hints::default());
        assert_eq!(read(&bytes, Hints::default()), expected, "{charset}");
        assert_eq!(read_text(&text, Hints::default()), expected, "{charset}");
    }
}

#[test]
fn long_sgf_property_names_are_read_in_any_case() {
    let text = "(;GaMe[4]SiZe[13]PlayerBlack[x]AddWhite[am];Black[gg]Comment[y];White[hh])";
    let expected = read(b"(;SZ[13]AW[am];B[gg];W[hh])", Hints::default()).unwrap();
    for text in [text.into(), text.to_uppercase(), text.to_lowercase()] {
        assert_eq!(read(text.as_bytes(), Hints::default()).as_ref(), Ok(&expected), "{text}");
    }
}

/// A reader that keeps every point that is named needs minutes for the first of these.
#[test]
fn sgf_set_up_that_repeats_itself_is_read() {
    let flood = format!("(;SZ[20]{}{})", "AB[aa:tt]".repeat(17_000), "AE[aa]".repeat(17_000));
    assert_eq!(read(flood.as_bytes(), Hints::default()).unwrap().board().stones().count(), 399);
    let replaced = read(b"(;AB[aa][bb];AW[aa];AE[bb])", Hints::default()).unwrap();
    assert_eq!(Vec::from_iter(replaced.board().stones()), [(parse_point("a15").unwrap(), Color::White)]);
}
