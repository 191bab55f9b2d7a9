//! `/gomoku`, `/help`, and what a newcomer meets in a first game.

use gomoku::internal::sandbox::direct_channel;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_newcomer_has_placed_a_stone_after_two_taps_and_is_told_how_only_in_the_first_game() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let home = user.say("/gomoku").await.private();
    assert_eq!(labels(&home), ["Play the bot", "Play a friend", "Find a stranger", "Learn", "Game options", "More"]);
    let board = user.press(&home, "Play the bot").await.public();
    [r"Auto · 0\.0", "🤖 Hello!", "Tap a tile to play there"].into_iter().for_each(|text| says(&board, text));
    user.press(&board, "H8").await.public();
    assert!(!user.board_showing("Move 2").await.text().contains("Hello"));

    says(&user.say("/gomoku").await.private(), "[Your move]");
    says(&user.press(&home, "Play the bot").await.public(), "Move 2");
    says(&user.say("/resign").await.public(), "ended after move 2");
    assert!(!user.press(&home, "Play the bot").await.public().text().contains("Tap a tile"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_game_options_are_remembered_until_their_owner_is_forgotten() {
    let mut rig = Rig::new().await;
    let user = rig.user(ONE);
    let mut options = user.press(&user.say("/gomoku").await.private(), "Game options").await.private();
    let choose = async |options: &Message, select, option| user.act(picking(options, select, option)).await.private();
    options = user.press(&options, "More options").await.private();
    options = choose(&options, "Size: 15×15", "19×19").await;
    options = user.press(&options, "Back").await.private();
    for (select, option) in
        [("Bot: Auto · fits you", "Level 3"), ("Rule: Freestyle", "Renju"), ("Clock: No clock", "5+3")]
    {
        options = choose(&options, select, option).await;
    }
    rig.stop().await;
    rig.start_binary().await;

    let (user, friend) = rig.pair();
    let home = user.say("/gomoku").await.private();
    says(&home, "Renju · 15×15 · 5+3 · Bot (Level 3");
    let page = user.press(&home, "Play a friend").await.private();
    let challenge = user.act(choosing(&page, "Pick a person", Some(&TWO.to_string()))).await.public();
    says(&challenge, "Renju · 15×15 · 5+3 · rated");
    assert_eq!(challenge.pinged, [TWO]);
    says(&user.press(&page, "Invite anyone").await.public(), "Anyone can accept");
    says(&friend.say("/gomoku").await.private(), "Freestyle · 15×15 · Bot (Auto");
    user.press(&user.say("/forget").await.private(), "Erase my data").await;
    says(&user.say("/gomoku").await.private(), "Freestyle · 15×15 · Bot (Auto");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pinned_panel_answers_each_member_in_private_and_never_changes() {
    let rig = Rig::new().await;
    let (manager, member) = rig.pair();
    member.say("/server panel").await.refused("Manage Server");
    let panel = manager.say("/server panel").await.public();
    for page in ["Play a friend", "Learn", "Game options", "More"] {
        assert_eq!(member.press(&panel, page).await.private().private_to, Some(TWO));
    }
    says(&member.press(&panel, "Find a stranger").await.public(), "Freestyle · 15×15 · 5+3");
    assert!(is_board(&manager.press(&panel, "Play the bot").await.public()));
    assert_eq!(labels(&rig.discord.world().messages[&panel.id]), labels(&panel));
}

#[tokio::test(flavor = "multi_thread")]
async fn every_page_can_be_reached_by_buttons_in_a_server_and_in_a_direct_message() {
    let rig = Rig::with("[limits]\nperson_per_minute = 0").await;
    let open = async |user: User<'_>, path: &[&str]| {
        let mut page = user.say("/gomoku").await.private();
        for label in path {
            page = user.press(&page, label).await.private();
        }
        page
    };
    for user in [rig.user(ONE), rig.user(ONE).at(direct_channel(ONE))] {
        for (path, text) in [
            (["More", "My games"], "no running games"),
            (["More", "Past games"], "no games here"),
            (["More", "My results"], "No finished games"),
            (["More", "Leaderboard"], "leaderboard"),
            (["More", "Vacation"], "not on leave"),
            (["More", "Settings"], "Your settings"),
            (["More", "Help"], "Take turns"),
            (["Learn", "Rules"], "five or more in a row"),
        ] {
            says(&open(user, &path).await, text);
        }
    }
    let user = rig.user(ONE);
    let leave =
        user.act(picking(&open(user, &["More", "Vacation"]).await, "Take so many days off", "3")).await.private();
    says(&user.press(&leave, "I am back").await.private(), "not on leave");
    let learn = open(user, &["Learn"]).await;
    let modal = user.press(&learn, "Open a record").await.data;
    let submit = |text: &str, upload| Act::Submit {
        message: Some(learn.clone()),
        modal: modal.clone(),
        text: text.into(),
        upload,
    };
    user.act_until(submit("h8 i9 j8", None), "J8").await;
    let file = gomoku::internal::sandbox::Upload { name: "a.sgf".into(), bytes: b"(;PB[Ann];B[hh];W[aa])".into() };
    says(&user.act_until(submit("", Some(file)), "A15").await, "**Ann**");
    user.act(submit(" ", None)).await.refused("choose a file");
    user.press(&open(user, &["More", "Tournament"]).await, "Announce a tournament").await.public();
    assert!(labels(&open(user, &["More", "Tournament"]).await).contains(&"Join".into()));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_help_is_short_starts_with_the_homes_buttons_and_has_a_menu_of_topics() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let help = user.say("/help").await.private();
    assert!(help.text().chars().count() <= 600);
    assert_eq!(labels(&help)[..6], labels(&user.say("/gomoku").await.private()));
    let commands = user.act(picking(&help, "Help on…", "All commands")).await.private();
    let registered = rig.discord.world().commands.clone();
    for name in registered.iter().map(|command| command["name"].as_str().unwrap()).filter(|&name| name != "help") {
        says(&commands, &format!("`/{name}`"));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn after_an_import_a_bare_command_asks_whether_it_is_for_that_or_for_the_game() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "h8 h9").await;
    black.say("/resign").await.public();
    black.say("/import moves:a1 b2 c3").await.private();
    for command in ["/review", "/analyse", "/export format:moves"] {
        let question = black.say(command).await.private();
        ["`1` Imported record", "`2` ⚫ Lost to"].into_iter().for_each(|text| says(&question, text));
        if command.contains("export") {
            assert!(black.press(&question, "1").await.private().attachments[0].bytes().ends_with(b"a1 b2 c3\n"));
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_against_the_bot_counts_as_aided_once_its_position_has_been_analysed() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say("/challenge level:0 color:black").await.public();
    user.say("/play a1").await.public();
    user.board_showing("Move 2").await;
    let aided = "SELECT COUNT(*) FROM games WHERE hinted IS NOT NULL AND unaided = 0";
    user.say_until("/analyse moves:h8 h9 h10", "Analysis").await;
    assert_eq!(rig.count(aided).await, 0);
    user.say_until(&format!("/analyse moves:{}", user.moves().await), "Analysis").await;
    assert_eq!(rig.count(aided).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_against_the_bot_from_a_position_keeps_the_players_side() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let record = user.say("/import moves:h8 i9 j8").await.private();
    let question = user.press(&record, "Play on from here").await.private();
    says(&user.press(&question, "Play the bot").await.public(), "⚪ <@1001>");
    let end = user.say("/resign").await.public();
    says(&user.press(&end, "Rematch").await.public(), "⚪ <@1001>");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_draw_before_both_have_moved_is_not_called_a_draw() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "").await;
    let answer = white.press(&black.say("/draw").await.public(), "Accept").await.public();
    assert!(answer.text().contains("no result") && !answer.text().contains("draw"), "{}", answer.text());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_asks_before_it_ends_a_seek_and_a_name_comes_back_to_the_leaderboard() {
    let rig = Rig::new().await;
    let (one, two) = rig.strangers();
    one.say("/settings anonymous:true").await.private();
    let (black, white) = one.meet(two, "").await;
    black.play_out(white, "h8 h9").await;
    let end = one.say("/resign").await.public();
    one.say("/seek rule:renju").await.public();
    let question = one.press(&end, "Rematch").await.private();
    says(&question, "Stop that search");
    assert_eq!(rig.count("SELECT COUNT(*) FROM seeks WHERE state = 'open' AND rematch_of IS NULL").await, 1);
    says(&one.press(&question, "Rematch").await.public(), "rematch");

    says(&one.say("/leaderboard global:true").await.public(), "Anonymous");
    one.say("/settings anonymous:false").await.private();
    assert!(!one.say("/leaderboard global:true").await.public().text().contains("Anonymous"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_notice_leads_to_the_board_even_after_that_has_been_posted_again() {
    let rig = Rig::timed().await;
    let (black, white) = rig.game("clock:3d", "h8").await;
    rig.advance(HOUR).await;
    let notice = white.sees("it is your move").await;
    black.say("/board").await.public();
    says(&white.press(&notice, "Go to the board").await.public(), "Move 1: H8");
}
