//! Tournament openings in Discord.

use futures_util::future::join_all;
use gomoku::internal::sandbox::PLAYERS;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn swap2_keeps_results_ratings_and_records_with_the_players_across_a_swap_and_a_restart() {
    let mut rig = Rig::new().await;
    let (one, two) = rig.game("opening:swap2 clock:5+0", "").await;
    says(&one.board(), "**Player 1** to place stone 1, a black one, anywhere");
    one.tap("h8").await.public();
    two.tap("h9").await.refused("not your turn");
    one.play_out(one, "a1 h9").await;
    two.say("/play a2").await.refused("asks for a choice");
    for wrong in ["/play a2", "/play offer", "/play swap"] {
        two.say(wrong).await.refused("or use `/play` with black / white / add.");
    }
    assert_eq!(labels(&two.board()), ["Play Black", "Play White", "Add two stones", "⋯"]);
    one.press(&one.board(), "Play Black").await.refused("not your turn");
    two.press(&two.board(), "Add two stones").await.public();
    two.play_out(two, "a2 h10").await;
    let swapped = one.press(&one.board(), "Play White").await.public();
    ["**Player 1** chose White.", "⚪ **Player 1** to play"].into_iter().for_each(|text| says(&swapped, text));

    rig.stop().await;
    rig.start_binary().await;
    let (one, two) = rig.pair();
    one.play_out(two, "a3 h11 a4 h12").await;
    let end = one.board();
    ["⚫ <@1002>", "**Player 2** wins with five", "**Player 2** 1500 → 16"]
        .into_iter()
        .for_each(|text| says(&end, text));
    let record = String::from_utf8(one.say("/export format:sgf").await.private().attachments[0].bytes()).unwrap();
    assert!(record.contains("PB[Player 2]") && record.contains("RE[B+"), "{record}");
    says(&two.say("/history").await.private(), "⚫ Won against **Player 1**");

    // The rematch changes who opens, whatever the colours became.
    let offer = one.press(&end, "Rematch").await.public();
    says(&two.press(&offer, "Accept").await.public(), "**Player 2** to place stone 1");
}

#[tokio::test(flavor = "multi_thread")]
async fn renju_openings_name_the_pattern_bound_the_zone_and_number_the_fifths() {
    let rig = Rig::with(NAMED_KEYS).await;
    rig.user(ONE).say("/challenge opening:yamaguchi rule:standard").await.refused("the other openings for renju");
    let (one, two) = rig.game("opening:yamaguchi", "h8").await;
    says(&one.board(), "Renju · 15×15 · Yamaguchi");
    assert_eq!([&control(&one.board(), "H9")["disabled"], &control(&one.board(), "H10")["disabled"]], [false, true]);
    one.say("/play h10").await.refused("inside the central 3×3 (G9–I7)");
    one.say("/play black").await.refused("asks for a stone now");
    one.say("/play nine").await.refused("is not a point");
    one.play_out(one, "h9 h7").await;
    one.say("/play 21")
        .await
        .refused("not one of the choices now.\nTap a button under the board, or use `/play` with 1–20.");
    says(&one.press(&one.board(), "3").await.public(), "D8 Shōgetsu");
    says(&two.board(), "Fifth moves to be offered: 3");
    two.play_out(two, "white h6").await;
    says(&one.board(), "**Player 2** chose White.");
    assert!(!one.tap("g8").await.public().text().contains("chose"));
    assert_eq!(control(&one.board(), "①")["style"], 1);
    one.tap("i7").await.refused("I7 is the same move as G8");
    one.say("/pass").await.refused("until the opening is over");
    one.play_out(one, "g9 a1").await;
    assert_eq!(labels(&two.board()), ["1 · G8", "2 · G9", "3 · A1", "⋯"]);
    two.say("/play b1").await.refused("not one of the fifth moves");
    for wrong in ["/play b1", "/play 0", "/play 4", "/play white"] {
        two.say(wrong).await.refused("or use `/play` with 1–3.");
    }

    two.press(&one.say("/undo").await.public(), "Accept").await;
    one.board_showing("offer fifth move 3 of 3").await;
    one.say("/play a2").await.public();
    says(&two.press(&two.board(), "3 · A2").await.public(), "Move 5: A2 · ⚪ **Player 2** to play");
    assert_eq!(two.moves().await, "h8 h9 h7 h6 a2");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_fifth_is_kept_by_its_number_but_not_offered_by_one() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("opening:rif", "h8").await;
    one.play_out(one, "h9 j10").await;
    two.play_out(two, "white a1").await;
    one.play_out(one, "g8").await;
    one.say("/play 1").await.refused("asks for a stone now");
    one.play_out(one, "g9").await;
    one.say("/play 1").await.refused("not your turn");
    says(&two.say("/play ２").await.public(), "Move 5: G9");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_with_no_middle_point_names_its_centre() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("opening:pro size:10", "").await;
    says(&one.board(), "on the centre point (F5)");
    one.say("/play e5").await.refused("must go on the centre point (F5)");
    one.play_out(two, "f5 a1").await;
    one.say("/play h7").await.refused("outside the central 5×5 (D7–H3)");
}

#[tokio::test(flavor = "multi_thread")]
async fn every_opening_can_be_played_against_the_bot_from_both_seats_by_buttons_alone() {
    let rig = Rig::new().await;
    let openings = ["pro", "long-pro", "swap", "swap2", "rif", "yamaguchi", "soosorv-8", "taraguchi-10"];
    let play = async |(player, opening)| {
        let user = rig.user(player);
        let mut rng = fastrand::Rng::with_seed(player);
        for color in ["black", "white"] {
            user.say(&format!("/challenge level:2 opening:{opening} color:{color}")).await.public();
            for step in 0.. {
                let my_turn =
                    |world: &World| user.find_board(world).filter(|board| !board.text().contains("is thinking"));
                let board = rig.until("my turn", my_turn).await;
                if board.text().contains("to play") {
                    break;
                }
                assert!(step < 80, "{opening}: {}", board.text());
                let choices: Vec<String> = labels(&board).into_iter().filter(|label| label != "⋯").take(4).collect();
                let is_pad = labels(&board).iter().any(|label| label == "▶");
                user.act(if is_pad {
                    random_tap(board, &mut rng).0
                } else {
                    pressing(&board, rng.choice(&choices).unwrap())
                })
                .await;
            }
            user.say("/resign").await.public();
        }
    };
    join_all(PLAYERS.into_iter().zip(openings).map(play)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_simple_layout_has_room_for_every_choice() {
    let mut rig = Rig::empty().await;
    rig.configure("[discord]\nlayout = 'simple'");
    rig.start_binary().await;
    let (one, _) = rig.game("opening:yamaguchi", "h8").await;
    one.play_out(one, "h9 j10").await;
    let board = one.board();
    assert_eq!(one.press(&board, "20").await.public().id, board.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_words_for_a_board_name_who_must_act_and_how_the_game_ended() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("opening:rif", "h8").await;
    let words = async || {
        let text_board = two.say("/board text:true").await.private().text();
        [text_board, two.say("/board").await.public().attachments.remove(0).description.unwrap()]
    };
    for text in words().await {
        assert!(text.contains("Black to place stone 2, a white one") && !text.contains("to play"), "{text}");
    }
    one.play_out(one, "h9 j10").await;
    two.say("/play 白").await.public();
    two.say("/resign").await.public();
    for text in words().await {
        assert!(text.contains("Black wins: White resigned") && !text.contains("to play"), "{text}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_board_says_which_fifth_it_kept() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("opening:rif", "h8").await;
    one.play_out(one, "h9 j10").await;
    two.play_out(two, "white a1").await;
    one.play_out(one, "g8 g9").await;
    two.play_out(two, "2 a2").await;
    says(&one.board(), "**Player 2** kept G9 as the fifth move.");
    assert!(!one.say("/play a3").await.public().text().contains("kept"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_pad_stays_where_it_was_panned_while_fifths_are_offered() {
    let rig = Rig::new().await;
    let (one, two) = rig.game("opening:yamaguchi", "h8").await;
    one.play_out(one, "h9 h7 3").await;
    two.play_out(two, "white g6").await;
    let board = one.tap("a1").await.public();
    assert!(labels(&board).contains(&"E5".into()), "{:?}", labels(&board));
}
