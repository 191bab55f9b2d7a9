//! The pad's tiles, and their upload.

use gomoku::internal::tile_names;

use crate::support::*;

const UPLOAD: &str = "POST /applications/{application_id}/emojis";

pub fn has_tiles(message: &Message) -> bool {
    message.controls().into_iter().any(|key| tile(key).is_some())
}

/// Asks for the board until it has tiles, which the bot looks up in the background.
pub async fn tiled_board(user: User<'_>) -> Message {
    let asking = async {
        while !has_tiles(&user.say("/board").await.public()) {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(PATIENCE, asking).await.expect("the pad never had tiles");
    user.board()
}

fn tile_at(board: &Message, point: &str) -> String {
    let key = board.controls().into_iter().find(|key| button(key)["tap"][1] == point).unwrap();
    assert!(key["label"].is_null() && key["disabled"] == false, "{key}");
    tile(key).unwrap().into()
}

#[tokio::test(flavor = "multi_thread")]
async fn tiles_go_up_in_the_background_once_and_keys_have_names_until_then() {
    let mut rig = Rig::empty().await;
    rig.discord.world().emojis.clear();
    rig.inject(UPLOAD, Effect::Status(400));
    rig.start_binary().await;
    let (black, _) = rig.game("", "").await;
    assert_eq!(control(&black.board(), "H8")["label"].as_str().unwrap().trim(), "H8");
    tiled_board(black).await;
    rig.until("every tile", |world| (world.emojis.len() == tile_names().count()).then_some(())).await;
    assert!(rig.discord.world().emojis.iter().all(|emoji| emoji.bytes().starts_with(b"\x89PNG")));

    rig.stop().await;
    rig.discord.world().emojis.remove(3);
    rig.discord.world().requests.clear();
    rig.start_binary().await;
    tiled_board(rig.user(ONE)).await;
    assert_eq!(rig.discord.world().requests.iter().filter(|request| *request == UPLOAD).count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_key_is_a_bare_tile_of_what_its_point_holds() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("rule:renju", "g8 g9 h7 i9 h9 j10 i8 g7").await;
    let board = tiled_board(black).await;
    let tiles = ["g8", "g9", "g7", "h8", "h10"].map(|point| tile_at(&board, point));
    assert_eq!(tiles, ["black", "white", "white_last", "foul", "empty"]);
    let keys = board.controls();
    let [first, last] = [0, 24].map(|key| button(keys[key])["tap"][1].as_str().unwrap().to_uppercase());
    says(&board, &format!("Framed: {first} to {last}"));
    black.press(&board, "⚪").await.refused("is already taken");

    black.say("/server settings theme:night").await.private();
    assert!(black.say("/board").await.public().controls()[0]["emoji"]["name"].as_str().unwrap().starts_with("night_"));
    assert!(has_tiles(&white.say("/puzzle").await.private()));
}

#[tokio::test(flavor = "multi_thread")]
async fn tiles_show_an_openings_zone_and_its_offered_fifths() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("opening:rif", "h8").await;
    let board = tiled_board(one).await;
    assert_eq!(["h9", "h10"].map(|point| tile_at(&board, point)), ["empty", "closed"]);
    one.press(&board, "H10").await.refused("inside the central 3×3");
    one.play_out(one, "h9 j10").await;
    two.play_out(two, "white i9").await;
    assert_eq!(tile_at(&one.tap("i8").await.public(), "i8"), "offered");
}

#[tokio::test(flavor = "multi_thread")]
async fn named_keys_are_on_a_private_board_of_whoever_asks_or_reads_a_text_board() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8").await;
    let own_board = async |text: &str| {
        let is_it = |board: &Message| board.private_to.is_some() && board.text().contains(text);
        rig.until(text, |world| white.find_board(world).filter(is_it)).await
    };
    for (option, moves, shown) in
        [("named_keys", ["h9", "g8"], ["Move 1", "Move 3"]), ("text_board", ["i9", "i8"], ["Move 3", "Move 5"])]
    {
        tiled_board(black).await;
        white.say(&format!("/settings {option}:true")).await.private();
        assert!(has_tiles(&white.say("/board").await.public()) && !has_tiles(&white.say("/puzzle").await.private()));
        let own = own_board(shown[0]).await;
        assert_eq!(white.press(&own, &moves[0].to_uppercase()).await.private().id, own.id);
        assert!(has_tiles(&black.board_showing(&moves[0].to_uppercase()).await));
        black.tap(moves[1]).await.public();
        assert!(!has_tiles(&own_board(shown[1]).await));
        white.say(&format!("/settings {option}:false")).await.private();
    }
    black.say("/resign").await.public();
    rig.until("the copies to go", |world| {
        world.seen_by(TWO, GENERAL).all(|each| each.private_to.is_none() || !is_board(each)).then_some(())
    })
    .await;

    // Nobody else plays on this board.
    white.say("/settings named_keys:true").await.private();
    assert!(!has_tiles(&white.say("/challenge level:1 color:black").await.public()));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_named_layout_uploads_nothing() {
    let rig = Rig::with(NAMED_KEYS).await;
    let (black, _) = rig.game("", "h8").await;
    assert!(!has_tiles(&black.board()) && !rig.discord.world().requests.iter().any(|each| each.contains("emojis")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_that_is_written_at_a_start_keeps_its_tiles() {
    let mut rig = Rig::timed().await;
    rig.game("clock:5+3", "h8 h9").await;
    rig.settle().await;
    rig.stop().await;
    let before = rig.user(ONE).board().text();
    rig.jump(MINUTE);
    rig.inject("/emojis", Effect::Delay(std::time::Duration::from_millis(500)));
    rig.start_inside().await;
    let board = rig
        .until("the new deadline", |world| rig.user(ONE).find_board(world).filter(|board| board.text() != before))
        .await;
    assert!(tile(board.controls()[0]).is_some());
}
