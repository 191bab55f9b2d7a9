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
        says(&shown, "Caro · 14×13");
        assert_eq!(rig.user(ONLOOKER).moves().await, WIN);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_kind_of_outside_record_imports() {
    let rig = Rig::new().await;
    for row in table("records/expected.tsv").unwrap_or_default() {
        let bytes = std::fs::read(data_file(&format!("records/{}", row["file"])).unwrap()).unwrap();
        assert_eq!(import(rig.user(ONE), &row["file"], bytes).await.private().attachments.len(), 1, "{}", row["file"]);
        assert_eq!(rig.user(ONE).moves().await, row["moves"]);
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
    import(user, "a.txt", vec![b' '; 256 * 1024 + 1]).await.refused("256 KB");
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
    says(&board, "-# Freestyle · 15×15 · Pad F10–J6\n⚫ <@1002> · ⚪ <@1001>\nMove 3: H9");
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
