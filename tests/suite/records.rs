//! Replays, the history, exports and imports.

use gomoku::internal::sandbox::{Upload, direct_channel};

use crate::support::*;

const WIN: &str = "h8 g8 h9 g9 h10 g10 h7 g7 h6";

async fn import(user: User<'_>, name: &str, bytes: Vec<u8>) -> Answer {
    user.act(Act::Command("/import".into(), Some(Upload { name: name.into(), bytes }))).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_game_rests_on_its_final_position_and_can_be_stepped_through() {
    let rig = Rig::new().await;
    rig.user(ONE).say("/replay").await.refused("no game in this channel");
    let (black, _) = rig.game("", WIN).await;
    let replay = black.say("/replay").await.public();
    let final_position = gomoku::notation::read(WIN.as_bytes(), Default::default()).unwrap();
    assert!(black.board().attachments[0].bytes() == gomoku::render::Scene::new(&final_position).png().unwrap());
    assert!(replay.attachments[0].filename.ends_with(".gif") && replay.attachments[0].bytes().starts_with(b"GIF89a"));
    let onlooker = rig.user(ONLOOKER);
    let mut steps = onlooker.press(&replay, "Step through").await.private();
    assert_eq!(control(&steps, "▶")["disabled"], true);
    for (label, shown) in
        [("◀", "`8/9` Move 8: G7"), ("−5", "`3/9`"), ("|◀", "`0/9`"), ("▶", "Move 1: H8"), ("▶|", "wins with five")]
    {
        let next = onlooker.press(&steps, label).await.private();
        says(&next, shown);
        assert!(next.id == steps.id && next.attachments[0].bytes() != steps.attachments[0].bytes());
        steps = next;
    }
    onlooker.at(direct_channel(ONLOOKER)).press(&replay, "Step through").await.refused("not your game");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_history_pages_through_a_players_games() {
    let rig = Rig::new().await;
    says(&rig.user(ONE).say("/history").await.private(), "no games here yet");
    let (black, white) = rig.game("size:9", "a1 a2").await;
    white.say("/resign").await;
    for _ in 0..4 {
        rig.game("", "").await.0.say("/resign").await;
    }
    rig.game("rule:caro", "h8").await;
    let newest = black.at(LOUNGE).say("/history").await.private();
    says(&newest, "`1` ⚫ Playing **Player 2** in <#2001>\n-# Caro");
    let running = black.at(LOUNGE).press(&newest, "1").await.private();
    assert!(is_board(&black.at(LOUNGE).press(&running, "Resume here").await.public()));
    let oldest = black.at(LOUNGE).press(&newest, "Older").await.private();
    says(&oldest, "`6` ⚫ Won against **Player 2**\n-# Freestyle · 9×9");
    assert_eq!(control(&oldest, "Older")["disabled"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_export_imports_as_the_same_game() {
    let rig = Rig::new().await;
    rig.discord.world().names.insert(TWO, "]\\;W[aa]) 1,2,3".into());
    let (black, _) = rig.game("rule:caro size:14x13", WIN).await;
    for format in ["moves", "sgf", "psq"] {
        let file = black.say(&format!("/export format:{format}")).await.private().attachments.remove(0);
        let shown = import(rig.user(ONLOOKER), &file.filename, file.bytes()).await.private();
        ["Caro · 14×13", "**Player 1** wins", "\\]\\\\;W\\[aa\\]\\) 1"].into_iter().for_each(|text| says(&shown, text));
        assert_eq!(rig.user(ONLOOKER).moves().await, WIN);
        let formats = rig.user(ONLOOKER).press(&shown, "Save").await.private();
        assert!(!labels(&formats).contains(&"Save RenLib".into()) && links(&formats).is_empty());
    }
    black.say("/export format:renlib").await.refused("empty 15×15 board");
}

#[tokio::test(flavor = "multi_thread")]
async fn every_kind_of_outside_record_imports() {
    let rig = Rig::new().await;
    for folder in ["records", "reported"] {
        let user = rig.user(if folder == "records" { ONE } else { TWO });
        for row in table(&format!("{folder}/expected.tsv")).unwrap_or_default() {
            let bytes = std::fs::read(data_file(&format!("{folder}/{}", row["file"])).unwrap()).unwrap();
            assert_eq!(import(user, &row["file"], bytes).await.private().attachments.len(), 1, "{}", row["file"]);
            assert_eq!(user.moves().await, row["moves"]);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_import_is_refused_with_its_place() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/import").await.refused("either a file or a list");
    user.say("/import moves:h8 i9 h8").await.refused("Move 3: H8 is already taken");
    user.say(&format!("/import moves:{WIN} a1")).await.refused("Move 10: The game had already ended");
    import(user, "a.sgf", b"(;GM[4]\n;B[hh];W[".into()).await.refused("Line 2: The record is cut off");
    import(user, "a.sgf", "(;".repeat(5000).into()).await.refused("nested too deeply");
    import(user, "a.txt", vec![b' '; 8 * 1024 * 1024 + 1]).await.refused("8 MB");
    import(user, "a.pdf", b"%PDF-1.4".into()).await.refused("not a record that I can read. I read move lists");
    import(user, "a.txt", b"h8 i9 j8\na1 b2 c3".into()).await.refused("could be one game");
    user.say("/import moves:https://www.renju.net/game/12345/").await.refused("only a game's number");
    user.say("/import moves:h8 game:2").await.refused("The last is game 1");
    for nothing in ["black", "*"] {
        user.say(&format!("/import moves:{nothing}")).await.refused("no move and no stone");
    }
    assert_eq!(rig.count("SELECT COUNT(*) FROM games").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_record_is_played_on_from_any_move_unrated() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    let end = one.say(&format!("/import moves:{WIN}")).await.private();
    one.press(&end, "Play on from here").await.refused("game is over");
    let earlier = one.press(&one.press(&end, "−5").await.private(), "◀").await.private();
    let whom = one.press(&earlier, "Play on from here").await.private();
    says(&whom, "as White");
    let challenge = one.act(choosing(&whom, "Or challenge a person", Some("1002"))).await.public();
    let board = two.press(&challenge, "Accept").await.public();
    says(&board, "-# Freestyle · 15×15 · Framed: F10 to J6\n⚫ <@1002> · ⚪ <@1001>\nMove 3: H9");
    one.play_out(two, "a1 a2").await;
    assert_eq!(one.moves().await, "h8 g8 h9 a1 a2");
    one.say("/resign").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM ratings").await, 0);
    says(&one.act(choosing(&whom, "Or choose the bot's level", Some("2"))).await.public(), "Level 2");
}

#[tokio::test(flavor = "multi_thread")]
async fn files_that_are_costly_to_read_are_answered_and_so_is_everyone_else() {
    let rig = Rig::new().await;
    let flood = format!("(;SZ[20]{}{})", "AB[aa:tt]".repeat(17_000), "AE[aa]".repeat(17_000));
    let imports = [ONE, TWO].map(|id| import(rig.user(id), "flood.sgf", flood.clone().into()));
    let (_, help) = tokio::join!(futures_util::future::join_all(imports), rig.user(ONLOOKER).say("/help"));
    says(&help.private(), "Five in a row");
    rig.user(ONE).sees("20×20").await;
}

fn option_labels(message: &Message, select: &str) -> Vec<String> {
    let options = control(message, select)["options"].as_array().unwrap();
    options.iter().map(|option| option["label"].as_str().unwrap().into()).collect()
}

fn choice(message: &Message, select: &str, index: usize) -> Act {
    choosing(message, select, control(message, select)["options"][index]["value"].as_str())
}

const STUDY: &str = "(;PB[**Ann** @everyone]PW[Bo]RE[W+R]DT[2024-05-06]EV[Cup]TM[300]OT[3 fischer]ON[swap2]
    ;B[hh](;W[ig];B[jh])(;W[hg]C[# Direct <@1002>\nsecond line];B[aa];W[bb])(;W[hh]))";

#[tokio::test(flavor = "multi_thread")]
async fn an_import_keeps_its_names_result_variations_and_comments_through_a_kill() {
    let mut rig = Rig::new().await;
    let end = import(rig.user(ONE), "a.sgf", STUDY.into()).await.private();
    for text in ["**\\*\\*Ann\\*\\* @\u{200b}everyone** resigned", "Swap2 · 5+3", "Cup · 2024", "cannot be read: 1"] {
        says(&end, text);
    }
    rig.stop().await;
    rig.start_binary().await;
    let user = rig.user(ONE);
    let fork = user.press(&user.press(&end, "◀").await.private(), "◀").await.private();
    assert_eq!(option_labels(&fork, "Branches from here"), ["I9 (in the game)", "H9 · # Direct <@1002> second line"]);
    let inside = user.act(choice(&fork, "Branches from here", 1)).await.private();
    says(&inside, "`2/4` Move 2: H9 · variation\n> \\# Direct \\<@\u{200b}1002\\>\n> second line");
    says(&user.press_until(&inside, "Analyse", "Analysis").await, "`2/4` Move 2: H9 · variation\n> \\# Direct");
    let deepest = user.press(&inside, "▶|").await.private();
    says(&deepest, "`4/4` Move 4: B14");
    says(&user.press(&deepest, "Back to the game").await.private(), "`1/3` Move 1: H8");
    says(&user.say("/history").await.private(), "⚪ **Bo**");

    let original = gomoku::notation::read_record(STUDY.as_bytes(), Default::default());
    for format in ["SGF", "RenLib"] {
        let formats = user.press(&end, "Save").await.private();
        let file = user.press(&formats, &format!("Save {format}")).await.private().attachments.remove(0);
        assert_eq!(gomoku::notation::read_record(&file.bytes(), Default::default()), original);
    }
    user.press(&user.say("/forget").await.private(), "Erase my data").await;
    assert_eq!(rig.count("SELECT (SELECT COUNT(*) FROM imports) + (SELECT COUNT(*) FROM games)").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_of_several_games_has_a_menu_and_an_option() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let games: String = (1..=40).map(|number| format!("(;PB[No {number}]RE[B+];B[hh];W[ig])\n")).collect();
    let first = user.act(upload("/import", "a.sgf", &*games)).await.private();
    says(&first, "The file holds 40 games, and this is game 1.");
    const MENU: &str = "Open another game of the file";
    assert_eq!(option_labels(&first, MENU)[24], "25. No 25 – White · 1–0 · 2 moves");
    rig.user(TWO).act(choice(&first, MENU, 24)).await.refused("someone else's");
    let later = user.act(choice(&first, MENU, 24)).await.private();
    says(&later, "**No 25** won, by the record.");
    assert!(option_labels(&user.press(&later, "◀").await.private(), MENU)[24].starts_with("40. "));
    says(&user.act(upload("/import game:33", "a.sgf", &*games)).await.private(), "**No 33**");
    user.act_until(upload("/analyse game:7", "a.sgf", &*games), "40 games, and this is game 7.").await;
    user.press(&user.say("/forget").await.private(), "Erase my data").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM uploads").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_library_is_cut_to_what_is_stored_and_its_comments_follow_the_encoding_option() {
    let rig = Rig::new().await;
    let points = || ('a'..='o').flat_map(|column| ('a'..='o').map(move |row| format!("{column}{row}")));
    let replies = |first: &str| {
        points().filter(|second| second != first).map(|second| format!("(;W[{second}])")).collect::<String>()
    };
    let branches: String = points().map(|first| format!("(;B[{first}]{})", replies(&first))).collect();
    let library = [b"(;C[\x95\x5c]", branches.as_bytes(), b")"].concat();
    let shown =
        rig.user(ONE).act_until(upload("/import encoding:shift-jis", "a.sgf", library), "was cut to 256 KB").await;
    says(&shown, "of its 50625 moves");
    assert!(rig.count("SELECT CAST(MAX(LENGTH(record)) AS BIGINT) FROM imports").await <= 256 * 1024);
    let start = rig.user(ONE).press_until(&shown, "|◀", "> 表").await;
    assert_eq!(option_labels(&start, "Branches from here (25/225)").len(), 25);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_is_not_posted_in_place_of_the_last_game_and_only_a_finished_game_links_to_an_engine() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", WIN).await;
    black.say("/import moves:https://www.gomocalc.com/#/a1b2").await.private();
    says(&black.say("/replay").await.public(), "Player 2");
    let formats = black.press_in_menu("Save").await.private();
    assert_eq!(links(&formats), [format!("https://www.gomocalc.com/#/{}", WIN.replace(' ', ""))]);
    rig.game("", "h8").await;
    assert!(links(&black.press_in_menu("Save").await.private()).is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn an_sgf_carries_the_terms_the_openings_choices_a_review_and_an_analysis() {
    let rig = Rig::new().await;
    let (opener, other) = rig.game("opening:rif clock:5+3", "").await;
    opener.play_out(opener, "h8 h9 j10").await;
    other.say("/play white").await;
    other.say("/play a1").await;
    opener.play_out(opener, "i9 g7").await;
    other.play_out(other, "i9 a3").await;
    opener.play_out(other, "g7 a5").await;
    other.say("/resign").await;
    let text = |answer: Message| String::from_utf8(answer.attachments[0].bytes()).unwrap();
    other.say_until("/review", "does not stop it").await;
    let sgf = text(other.say("/export format:sgf").await.private());
    for part in [
        "RE[B+R]DT[20",
        "TM[300]OT[3 fischer]ON[rif]",
        "Player 2's choice: Play White.",
        "Player 1 offers I9 G7.\nPlayer 2 keeps I9.",
        "Black had an open three",
    ] {
        assert!(sgf.contains(part), "{part}: {sgf}");
    }
    let record = gomoku::notation::read_record(sgf.as_bytes(), Default::default()).unwrap();
    assert!(record.main_line().moves().len() == 8 && record.tree().move_count() > 10, "{sgf}");

    let board = other.say_until("/analyse", "Analysis").await;
    let sgf = text(other.press_until(&board, "Save SGF", "Here is the record").await);
    assert!(sgf.contains("C[The engine, for Black: forced win]"), "{sgf}");
    assert_eq!(gomoku::notation::read(sgf.as_bytes(), Default::default()).as_ref(), Ok(record.main_line()));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_analysis_boards_sgf_names_the_players_until_they_are_forgotten() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", WIN).await;
    let board = black.say_until("/analyse", "Analysis").await;
    let saved = async || {
        let file = black.press_until(&board, "Save SGF", "Here is the record").await.attachments.remove(0);
        String::from_utf8(file.bytes()).unwrap()
    };
    assert!(saved().await.contains("PB[Player 1]PW[Player 2]"));
    white.press(&white.say("/forget").await.private(), "Erase my data").await;
    assert!(saved().await.contains("PB[Player 1]PW[Former player]"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_with_an_unknown_rule_asks_for_the_rule() {
    let rig = Rig::new().await;
    let sgf = "(;RU[**Pente**];B[hh])";
    rig.user(ONE).act(upload("/import", "a.sgf", sgf)).await.refused("rule, “\\*\\*Pente\\*\\*”. Choose");
    says(&rig.user(ONE).act(upload("/import rule:caro", "a.sgf", sgf)).await.private(), "Caro");
}
