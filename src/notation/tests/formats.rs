//! Each format's particulars, and files with several games.

use super::*;
use crate::game::NodeId;

fn record_of(bytes: impl AsRef<[u8]>) -> Record {
    read_record(bytes.as_ref(), Hints::default()).unwrap()
}

fn moves_of(record: &Record) -> String {
    joined(record.main_line().moves())
}

fn names_of(record: &Record) -> [&str; 2] {
    Color::BOTH.map(|color| record.info.name(color).unwrap_or_default())
}

fn problem_of(bytes: impl AsRef<[u8]>) -> Problem {
    read(bytes.as_ref(), Hints::default()).unwrap_err().problem
}

pub fn library(nodes: &[u8]) -> Vec<u8> {
    [&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10], nodes].concat()
}

fn encoded(text: &str, label: &str) -> Vec<u8> {
    encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into_owned()
}

#[test]
fn the_same_game_is_read_from_every_kind_of_text() {
    for text in [
        "[h8, i9, j8]",
        "(H8; I9; J8)",
        "{\"h8\",\n \"i9\",\n \"j8\"\n}",
        "h8-i9-j8",
        "h8 i9! j8?? ½-½",
        "(h8, i9) (j8)",
        "h8 → i9 -> j8 1-0",
        "h8/i9|j8.",
        "1:h8 2:i9 3:j8",
        "1、Ｈ８，２、Ｉ９，３、Ｊ８。",
        "h8 i9\nj8",
        "1. h8 i9\n2. j8",
        "https://www.gomocalc.com/#/h8i9j8",
        "<gomocalc.com/#/H8I9J8>",
        "https://renjuportal.com/board?x=1&mvs=778697",
        "http://v1.renjuportal.com/board/?mv=778697",
        "https://renju-note.com/#gid:12,g:H8I9J8,c:2,p:A1",
        "https://renju-note.com/#g%3AH8I9J8%2Cc%3A2",
        "15\r\n15\r\n3\r\n7 7\r\n6 8\r\n7 9\r\n",
        "{[C5][a][b][][][];B(H,8)MARK[1];W(I,9);\r\nb(j, 8);}",
        "[Event \"Club night\"]\n1. h8 i9 2. j8",
    ] {
        assert_eq!(read_str(text).map(|game| joined(game.moves())), Ok("h8 i9 j8".into()), "{text}");
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(moves_of(&record_of(utf16)), "h8 i9 j8", "{text}");
    }
}

#[test]
fn boards_and_rules_are_those_that_the_format_implies() {
    let board = |bytes: &[u8]| {
        let game = record_of(bytes).main_line().clone();
        format!("{} {} {}", game.rule(), game.size(), joined(game.moves()))
    };
    assert_eq!(board(b"13\n14\n1\n0 13\n"), "freestyle 14×13 n13");
    assert_eq!(board(b"a\nb\n10,10,0\n16,10,0\n-1"), "freestyle 20×20 j11 p11");
    assert_eq!(board(&[4, 112, 113, 111, 0xf0]), "renju 15×15 h8 i8 g8 pass");
    assert_eq!(board(&library(&[0, 0, 0x78, 0, 0, 0, 0x79, 0])), "renju 15×15 h8 pass i8");
    let foul = played(Rule::Freestyle, "g8 a1 h7 a3 h9 a5 i8 a7 h8");
    let nodes =
        foul.moves().iter().filter_map(|next| next.point()).flat_map(|at| [(14 - at.row()) * 16 + at.column() + 1, 0]);
    assert_eq!(record_of(library(&Vec::from_iter(nodes))).main_line(), &foul);
    let mut set_up = set_up(Rule::Renju, "a1 a2", "b1", Color::White);
    set_up.play(Move::Place(parse_point("h8").unwrap())).unwrap();
    assert_eq!(read_str("https://renju-note.com/#g:H8,o:i,b:A1A2,w:B1"), Ok(set_up));
}

#[test]
fn a_library_keeps_its_variations_comments_and_labels() {
    let nodes = b"\x78\x08Title\x08Body\0\0\x68\x81\0\x01A\0\x69\x60Ol\xe4\0\x11\xc3\0\x01B\0\x79\x80\x78\x40\x7a\x40";
    let reading = Games::in_file(&library(nodes), Hints::default()).unwrap().chosen().unwrap();
    let sgf = "(;RU[renju];B[hh]C[Title\nBody]LB[hg:A][ab:B](;W[hg];B[ig]C[Old])(;W[ih])(;W[jh]))";
    assert_eq!((reading.record, reading.dropped_variations), (record_of(sgf), 1));
    assert_eq!(problem_of(library(b"\x78\x08Title")), Problem::CutOff);
    assert_eq!(problem_of(library(b"\x78\0\xf0\0")), Problem::Damaged);
}

#[test]
fn an_sgf_variation_is_dropped_from_its_first_fault() {
    let sgf = b"(;C[root];C[first]B[hh](;W[ii];C[more\\\n of it])(;W[hh];B[aa])(;B[aa])(;W[jj];AB[aa];B[bb])(;W[zz]))";
    let reading = Games::in_file(sgf, Hints::default()).unwrap().chosen().unwrap();
    assert_eq!(reading.record, record_of("(;C[root];B[hh]C[first](;W[ii]C[more of it])(;W[jj]))"));
    assert_eq!(reading.dropped_variations, 4);
    assert_eq!(moves_of(&record_of("(;B[hh](;)(;W[ii]))")), "h8");
}

#[test]
fn names_and_results_are_those_of_the_final_colours() {
    let won = |color| Some(RecordedResult::Win(color, Ending::Unstated));
    let tags = "[Black \"Ann\"]\n[White \"Bo\"]\n[Date \"2021.11.07\"]\n[TimeControl \"600\"]\n";
    let kept = record_of(format!("{tags}1. h8 i9 2. j8 white 3. -- h12 1-0"));
    assert_eq!((names_of(&kept), kept.info.result), (["Ann", "Bo"], won(Color::Black)));
    assert_eq!((kept.info.date.as_deref(), kept.info.clock), (Some("2021-11-07"), parse_clock("10").ok()));
    let swapped = record_of(format!("{tags}1. h8 i9 2. j8 black 3. h12 1-0"));
    assert_eq!((names_of(&swapped), swapped.info.result), (["Bo", "Ann"], won(Color::White)));
    let contest = record_of(encoded("{[C5][甲乚][乙][后手胜][2024.08.01 14:00 某地][赛];B(H,8)}", "gbk"));
    assert_eq!((names_of(&contest), contest.info.result), (["甲乚", "乙"], won(Color::White)));
    assert_eq!(names_of(&record_of(REC)), ["a.exe", "b.exe"]);
    // Gomocup's number is not the winner's colour.
    let moves: String = (1..=5).map(|x| format!("{x},1,0\n{x},3,0\n")).collect();
    let gomocup =
        record_of(format!("Piskvorky 15x15, 11:11, 0\n{}A\nB\n-1\n2,Freestyle1", moves.trim_end_matches("5,3,0\n")));
    assert_eq!((names_of(&gomocup), gomocup.info.result), (["A", "B"], won(Color::Black)));
}

#[test]
fn a_wrong_encoding_spoils_a_comment_and_never_a_move() {
    const LABELS: [&str; 5] = ["utf-8", "shift_jis", "big5", "gbk", "windows-1251"];
    // In one encoding or another, these end in the byte of a backslash or a closing bracket, or in half a character.
    for (label, comment) in [
        ("shift_jis", "表"),
        ("shift_jis", "評価"),
        ("big5", "功"),
        ("big5", "也好也"),
        ("gbk", "乗"),
        ("gbk", "乚"),
        ("utf-8", "好"),
        ("windows-1251", "Ход"),
    ] {
        let sgf = encoded(&format!("(;C[{comment}];B[hh]C[{comment}];W[ig]C[{comment}])"), label);
        let contest = encoded(&format!("{{[C5][{comment}][{comment}][][][{comment}];B(H,8);W(I,9)}}"), label);
        let list = encoded(&format!("# black: {comment}\nh8 i9"), label);
        for asked in LABELS {
            let hints = Hints::default().with_encoding(parse_encoding(asked).unwrap());
            let [sgf, contest, list] = [&sgf, &contest, &list].map(|bytes| read_record(bytes, hints).unwrap());
            assert_eq!([&sgf, &contest, &list].map(moves_of), ["h8 i9"; 3], "{comment} in {label} as {asked}");
            let texts =
                [sgf.tree().comment(NodeId::ROOT), contest.info.name(Color::White), list.info.name(Color::Black)];
            assert!(asked != label || texts == [Some(comment); 3], "{texts:?}");
        }
    }
    assert_eq!(moves_of(&record_of("(;CA[gb2312];B[hh]C[好];W[ig])")), "h8 i9");
}

#[test]
fn a_file_of_several_games_gives_each() {
    let second_in_playok = "[Site \"PlayOK\"]\n\n1. h8 g7 2. f6 0-1\n";
    for text in [
        "(;B[hh];W[ig])\n--- (no game)\n(;B[hh];W[gi];B[fj])",
        &format!("{PLAYOK}\n{second_in_playok}"),
        "h8 i9 j8\nh8 g7 f6",
        "h8 i9 j8\na1 b2 c3\r\n\r\nh8 g7\nf6",
        "1. h8 i9 j8 a1\n2. h8 g7 f6",
        "[a1, b2, c3] 1-0\n[h8, g7, f6] 0-1",
        "1. a1 b2\n2. c3\n\n1. h8 g7\n2. f6",
        "# rule: caro\na1\n# rule: renju\nh8 g7 f6",
        "{[C5][a][b][][][C5];B(A,1)}\n{[C5][a][b];B(H,8);W(G,7);B(F,6)}",
        "https://www.gomocalc.com/#/a1\nhttps://www.gomocalc.com/#/h8g7f6",
    ] {
        let game = |number| read(text.as_bytes(), Hints::default().with_game(number));
        assert_eq!(count_games(text.as_bytes(), Hints::default()), Ok(2), "{text}");
        assert_eq!((game(1), joined(game(2).unwrap().moves())), (read_str(text), "h8 g7 f6".into()), "{text}");
        assert_eq!(
            [game(0), game(3)].map(|none| none.unwrap_err().problem),
            [Problem::NoSuchGame(2), Problem::NoSuchGame(2)]
        );
    }
    let cut_later = "(;B[hh])\n(;B[hh];W[";
    assert_eq!(moves_of(&record_of(cut_later)), "h8");
    assert_eq!(read(cut_later.as_bytes(), Hints::default().with_game(2)), Err(Problem::CutOff.at(Place::Line(2))));
}

#[test]
fn lines_that_could_be_one_game_or_two_are_not_guessed_at() {
    let text = "# rule: caro\nh8 i9 j8\na1 b2 c3";
    assert_eq!(problem_of(text), Problem::OneGameOrSeveral(2));
    assert_eq!(read(text.as_bytes(), Hints::default().with_game(2)), Ok(played(Rule::Caro, "a1 b2 c3")));
    for one_game in ["[h8, i9, j8,\na1, b2, c3]", "1. h8 i9 2. j8 a1\n3. b2 c3", "h8 i9\nj8 a1\nb2 c3"] {
        assert_eq!(moves_of(&record_of(one_game)), "h8 i9 j8 a1 b2 c3");
    }
}

#[test]
fn moves_that_would_be_lost_or_joined_to_the_game_refuse_it() {
    for stray_bracket in ["(;B[hh];W[ig]);B[jf];W[gg])", "(;B[hh];W[ig]C[a [b] ) c];B[jf])(;B[aa])"] {
        assert_eq!(problem_of(stray_bracket), Problem::Malformed);
    }
    assert_eq!(problem_of("h8 i9 (j9 j8) j10 g7"), Problem::Unreadable("(j9 j8)".into()));
}

#[test]
fn what_the_fuzzer_found() {
    for clock in ["TM[33300]OT[3 fischer]", "TM[1]OT[999 fischer]", "TM[0]OT[8640000 simple]"] {
        let record = record_of(format!("(;{clock};B[hh])"));
        assert!(
            record.info.clock.is_some() && record_of(write_record(&record, Format::RenLib).unwrap()) == record,
            "{clock}"
        );
    }
    assert!(read(b"[\rSite \"P[GameType \"61,", Hints::default()).is_err());
}

#[test]
fn what_is_no_record_is_said_to_be_none_and_is_not_quoted() {
    for bytes in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        b"%PDF-1.4 secret",
        b"PK\x03\x04\x14\0\0\0h8 i9",
        b"[section]\nkey = value",
        b"(define x 1)",
        b"{\"name\": \"value\"}",
        b"# Notes\nDear all, we meet at 8.",
        b"x,y,z\n1,2,3\n4,5,6",
        b"<html><h1>Not found</h1></html>",
        b"https://example.com/#/h8i9",
    ] {
        for name in ["a.txt", "a.pos"] {
            let problem = read(bytes, Hints::default().with_file_name(name)).unwrap_err().problem;
            assert_eq!(problem, Problem::UnknownFormat, "{}", String::from_utf8_lossy(bytes));
        }
    }
    for link in
        ["https://www.renju.net/game/12345/", "renjuoffline.com/showboard.php?game=7", "https://renju-note.com/#gid:9"]
    {
        assert_eq!(problem_of(link), Problem::OnlyGameNumber, "{link}");
    }
}
