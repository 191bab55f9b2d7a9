//! A Discord that refuses the emojis, the pad, pictures or names.

use gomoku::internal::sandbox::{Channel, Refuses};

use crate::support::*;
use crate::tiles::{has_tiles, tiled_board};

const ELSEWHERE: Id = 60;

fn refuse(rig: &Rig, refuses: Refuses) {
    let mut world = rig.discord.world();
    world.refuses = refuses;
    world.requests.clear();
}

fn requests(rig: &Rig, matching: &str) -> usize {
    rig.discord.world().requests.iter().filter(|request| request.contains(matching)).count()
}

async fn type_in(user: User<'_>, point: &str) -> Message {
    let board = user.board();
    let modal = user.press(&board, "Type a move").await.data;
    user.act(Act::Submit { message: Some(board), modal, text: point.into(), upload: None }).await.public()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_is_finished_though_discord_refuses_the_emojis_and_then_the_pad() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 g8").await;
    let first = tiled_board(black).await;

    refuse(&rig, Refuses { emojis: true, ..Refuses::default() });
    let named = black.tap("h9").await.public();
    assert!(named.id == first.id && !has_tiles(&named));
    white.tap("g9").await.public();
    // Each of the first two answers is tried three times with tiles. The next ones go without at once.
    assert_eq!(requests(&rig, "callback"), 8);
    black.say("/board").await.public();
    assert_eq!(requests(&rig, "callback"), 9);

    refuse(&rig, Refuses { pad: true, ..Refuses::default() });
    let simple = black.tap("h10").await.public();
    assert_eq!((simple.flags, labels(&simple)), (0, vec!["Type a move".into(), "⋯".into()]));
    assert!(!simple.text().contains("Pad"));
    for (player, point) in [(white, "g10"), (black, "h7"), (white, "g7"), (black, "h6")] {
        assert_eq!(type_in(player, point).await.id, simple.id);
    }
    rig.settle().await;
    assert_eq!((black.count_seen("<@1001>"), black.count_seen("wins with five")), (1, 1));
    for error in ["BUTTON_COMPONENT_INVALID_EMOJI", "UNION_TYPE_CHOICES"] {
        assert_eq!(rig.log().matches(error).count(), 1, "{}", rig.log());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bots_own_edits_fall_back_too_and_tiles_are_tried_again_later() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("", "h8 h9").await;
    tiled_board(black).await;
    rig.settle().await;
    refuse(&rig, Refuses { pad: true, ..Refuses::default() });
    white.say("/draw").await.public();
    assert_eq!(black.board_showing("offered a draw").await.flags, 0);
    rig.advance(MINUTE).await;
    assert_eq!(black.count_seen("to play"), 1);
    assert_eq!(labels(&white.say("/puzzle").await.private()), ["Type a move", "Hint", "Give up"]);

    refuse(&rig, Refuses::default());
    rig.advance(HOUR).await;
    assert!(has_tiles(&type_in(black, "h7").await));
    rig.settle().await;
    assert_eq!(black.count_seen("to play"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tile_that_was_deleted_is_uploaded_again() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "").await;
    tiled_board(black).await;
    rig.discord.world().emojis.retain(|emoji| !emoji.filename.starts_with("wood_black_last"));
    assert!(!has_tiles(&black.tap("h8").await.public()));
    tiled_board(black).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_refuses_pictures_or_names_gets_a_text_board_and_others_do_not() {
    for refuses in [Refuses { uploads: true, ..Refuses::default() }, Refuses { names: true, ..Refuses::default() }] {
        let rig = Rig::new().await;
        refuse(&rig, refuses);
        let (black, white) = rig.game("", "h8").await;
        let board = white.tap("h9").await.public();
        assert!(board.attachments.is_empty() && !has_tiles(&board) && !board.text().contains("Player"));
        for text in [" 9 . . . . . . .(O). ", "<@1001> to play", "Black stones: H8"] {
            says(&board, text);
        }
        white.press(&black.say("/draw").await.public(), "Accept").await.public();
        black.board_showing("A draw by agreement").await;

        refuse(&rig, Refuses::default());
        rig.discord.world().channels.insert(ELSEWHERE, Channel { server: Some(7), ..Channel::default() });
        assert_eq!(black.at(ELSEWHERE).say("/challenge level:1 color:black").await.public().attachments.len(), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_file_comes_as_text_and_an_answer_with_no_plainer_form_is_replaced_by_its_reason() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "h8").await;
    refuse(&rig, Refuses { uploads: true, ..Refuses::default() });
    says(&black.say("/export").await.private(), "\nh8\n```");
    rig.inject("callback", Effect::Code(400, 50035));
    black.say("/history").await.refused("Discord would not take my answer");
    rig.inject("callback", Effect::Code(400, 200000));
    black.say("/play rude").await.refused("would not let me repeat");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_answer_that_was_deferred_falls_back_by_an_edit() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "").await;
    let first = tiled_board(black).await;
    refuse(&rig, Refuses { emojis: true, ..Refuses::default() });
    rig.inject("callback", Effect::Hang(PATIENCE));
    assert_eq!(black.tap("h8").await.kind, 6);
    assert_eq!(black.board_showing("Move 1").await.id, first.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_whose_edits_are_all_refused_is_posted_again_once() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("", "h8 h9").await;
    // A recheck left by a race among the first moves would rightly post the board once more.
    rig.advance(MINUTE).await;
    rig.discord.world().fault_generator =
        Some(Box::new(|request| request.starts_with("PATCH").then_some(Effect::Status(400))));
    white.say("/draw").await.public();
    let posted = black.board_showing("offered a draw").await;
    rig.advance(MINUTE).await;
    assert_eq!(black.board().id, posted.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refusal_at_random_costs_no_tiles_and_one_bad_message_costs_only_its_own() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    tiled_board(black).await;
    for (player, point, refusals) in
        [(black, "h8", 1), (white, "h9", 3), (black, "g8", 2), (white, "g9", 3), (black, "i8", 0)]
    {
        (0..refusals).for_each(|_| rig.inject("callback", Effect::Code(400, 50035)));
        assert_eq!(has_tiles(&player.tap(point).await.public()), refusals < 3, "{point}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_button_that_discord_refuses_becomes_text_and_the_other_buttons_stay() {
    for (site, links, callbacks) in [("http://nas:7118", false, 2), ("https://gomoku.example.org", true, 3)] {
        let rig = Rig::with(&format!("{WEB}\npublic_url = '{site}'")).await;
        let (black, _) = rig.game("", "h8 h9").await;
        refuse(&rig, Refuses { links, ..Refuses::default() });
        for _ in 0..2 {
            let answer = black.press(&black.board(), "Open board").await.private();
            says(&answer, &format!("Full board: <{site}/#"));
            control(&answer, "Link for spectators");
        }
        assert_eq!(requests(&rig, "callback"), callbacks);
        let doctor = rig.command().args(["doctor", "--channel", &GENERAL.to_string()]).output().unwrap();
        assert!(String::from_utf8_lossy(&doctor.stdout).contains("FAILED link button: cannot post"));
    }
}
