//! Move lists as people type them in chats, and the links that they paste there.

use super::*;

#[test]
fn numbers_colours_and_look_alike_letters_leave_the_moves_as_they_are() {
    for text in [
        "1-h8, 2-b9, 3-e7",
        "1 - H8 2 – B9 3—E7",
        "1-h8\n2-b9\n3-e7",
        "1 h8 2 b9 3 e7",
        "1\th8\n2\tb9\n3\te7",
        "black h8 white b9 black e7",
        "1. Black: h8\n2. White: b9\n3. Black: e7",
        "Black 1. h8, White 2. b9, Black 3. e7",
        "1-B h8 2-W b9 3-B e7",
        "B:h8 W:b9 B:e7",
        "Bh8 Wb9 Be7",
        "黑h8 白b9 黑e7",
        "黒：Ｈ８、白：Ｂ９、黒：Ｅ７",
        "흑 h8 백 b9 흑 e7",
        "Чёрные Н8, белые В9, черные Е7",
        "⚫\u{fe0f} h8 ⚪\u{fe0f} b9 ⚫\u{fe0f} e7",
        "h8 black b9 white e7 black",
        "н8в9е7",
    ] {
        assert_eq!(read_str(text), Ok(played(Rule::Freestyle, "h8 b9 e7")), "{text}");
    }
    assert_eq!(read_str("А1 С2 К3 М4 О5 і6 ј7"), Ok(played(Rule::Freestyle, "a1 c2 k3 m4 o5 i6 j7")));
}

#[test]
fn a_colour_before_a_move_is_that_moves_colour() {
    for text in ["white h8 black i9", "W h8\nB i9", "白 h8 黑 i9"] {
        assert_eq!(read_str(text), read_str("# first to move: white\nh8 i9"), "{text}");
    }
    for text in ["black h8 black i9", "Black: h8 j8 k8 White: i9 g7 f6", "Black: h8 j8 k8\nWhite: i9 g7 f6"] {
        assert_eq!(read_str(text).unwrap_err().problem, Problem::OutOfTurn, "{text}");
    }
    // White is chosen here, and not played.
    assert_eq!(read_str("1. h8 i9 2. j8 black 3. h12"), Ok(played(Rule::Freestyle, "h8 i9 j8 h12")));
}

#[test]
fn a_typing_error_is_not_taken_for_a_number_or_a_colour() {
    for (text, stray) in [("h1 2 i9", "2"), ("h8 b 9", "b"), ("h8 i9 3", "3"), ("h8 д9", "д9"), ("h8 passed", "passed")]
    {
        assert_eq!(read_text(text, Hints::default()).unwrap_err().problem, Problem::Unreadable(stray.into()), "{text}");
    }
}

#[test]
fn a_score_ends_a_list_however_it_is_written() {
    let won = |color| RecordedResult::Win(color, Ending::Unstated);
    for (scores, result) in [
        ("0.5-0.5|0,5:0,5|0.5 – 0.5|½-½|1/2-1/2|(draw)", RecordedResult::Draw),
        ("1-0|1:0|1 - 0", won(Color::Black)),
        ("0-1|0:1|0–1", won(Color::White)),
    ] {
        for text in scores.split('|').flat_map(|score| [format!("h8 i9 {score}"), format!("1-h8\n2-i9\n{score}")]) {
            let record = read_record(text.as_bytes(), Hints::default()).unwrap();
            assert_eq!((record.main_line().moves().len(), record.info.result), (2, Some(result)), "{text}");
        }
    }
}

#[test]
fn the_renju_tools_and_mintakas_links_are_read_on_any_host() {
    for link in [
        "https://lfz084.github.io/renju/renju.html#H8I9J10&&&15&0",
        "https://lfz084.github.io/renju/#H8I9J10",
        "https://renju.pages.dev/renju.html?v=2#H8I9J10&&&15&2",
        "www.renjutool.asia/renju.html#H8I9J10%%%15%0",
        "<https://example.org/tool#h8i9j10%26%26%2615%260>",
        "https://example.org/?moves=h8i9j10",
        "http://127.0.0.1:5173/play?viewer=&moves=h8%2Ci9%2Cj10#top",
        "renju.example.org/?MOVES=H8I9J10",
    ] {
        assert_eq!(read_str(link), Ok(played(Rule::Renju, "h8 i9 j10")), "{link}");
    }
    for link in ["https://example.org/?moves=h8i9j10passg7", "https://lfz084.github.io/renju/#H8I9J10A0G7&&&15&0"] {
        assert_eq!(read_str(link), read_str("# rule: renju\nh8 i9 j10 pass g7"), "{link}");
    }
    for link in ["https://example.org/?moves=", "https://lfz084.github.io/renju/#&&&15&0"] {
        assert_eq!(read_str(link), Err(Problem::Empty.into()), "{link}");
    }
}

#[test]
fn a_renju_tool_link_has_its_set_up_stones_and_its_size() {
    let tool = |fragment: &str| read_str(&format!("https://lfz084.github.io/renju/renju.html#{fragment}"));
    let list = "# rule: renju\n# black stones: a1 a2\n# white stones: b1\n# first to move: black\nh8";
    assert_eq!(tool("H8&A1A2&B1&15&0"), Ok(read_str(list).unwrap()));
    assert_eq!(tool("A15M3G9&&&13&0"), Ok(read_str("# size: 13\na13 m1 g7").unwrap()));
    assert_eq!(tool("A1&&&13&0"), Err(Problem::Unreadable("a1".into()).into()));
}
