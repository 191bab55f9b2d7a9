//! A person's and a server's settings, and languages.

use gomoku::internal::sandbox::direct_channel;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn only_a_manager_sets_the_servers_defaults() {
    let rig = Rig::new().await;
    let (manager, member) = rig.pair();
    member.say("/server settings rule:caro").await.refused("Manage Server");
    manager.say("/server settings rule:caro size:30").await.refused("not a board size");
    let unchanged = member.say("/settings").await.private();
    says(&unchanged, "Confirm taps: **off**");
    says(&manager.say("/server settings").await.private(), "Rule: **Freestyle**");
    says(&member.press(&unchanged, "Confirm taps").await.private(), "Confirm taps: **on**");

    manager.say("/server settings rule:caro size:19 clock:3d").await.private();
    says(&member.say("/challenge").await.public(), "Caro · 19×19 · 3 days a move");
    says(&member.say("/challenge rule:renju clock:none").await.public(), "Renju · 15×15 · rated");
}

#[tokio::test(flavor = "multi_thread")]
async fn games_start_only_in_the_allowed_channels_and_their_threads() {
    let rig = Rig::new().await;
    let (manager, member) = rig.pair();
    manager.say("/server settings add_channel:#lounge threads:true").await;
    member.say("/challenge").await.refused("played in: <#2002>");
    let announcement = manager
        .at(LOUNGE)
        .press(&member.at(LOUNGE).say("/challenge color:black").await.public(), "Accept")
        .await
        .public();
    let (black, white) = (member.at(announcement.id), manager.at(announcement.id));
    assert_eq!(black.board_showing("to play").await.pinged, [ONE, TWO]);
    rig.settle().await;
    black.tap("h8").await.public();
    white.say("/play h9").await.public();
    white.at(LOUNGE).say("/play a1").await.refused(&format!("Yours is in <#{}>", announcement.id));
    let end = black.say("/resign").await.public();
    black.press(&end, "Rematch").await;
    assert!(is_board(&white.press(&end, "Rematch").await.public()));
    assert!(black.at(LOUNGE).find_board(&rig.discord.world()).is_none());

    manager.say("/server settings remove_channel:#lounge").await;
    member.say("/challenge").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_cannot_have_its_thread_is_played_in_the_channel() {
    let rig = Rig::new().await;
    rig.user(ONE).say("/server settings threads:true").await;
    rig.inject("/threads", Effect::Status(403));
    for user in [rig.user(ONE), rig.user(TWO)] {
        user.say("/challenge level:1 color:black").await.public();
        assert_eq!(user.sees("Create Public Threads").await.private_to, Some(user.id));
        user.tap("h8").await.public();
        user.board_showing("Move 2").await;
        rig.discord.world().bot_may_write = false;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn each_theme_looks_different_and_a_text_board_names_every_stone() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", "h8 h9 a1").await;
    let mut pictures = std::collections::HashSet::new();
    for theme in ["wood", "night", "contrast", "auto"] {
        black.say(&format!("/server settings theme:{theme}")).await;
        pictures.insert(black.say("/board").await.public().attachments[0].bytes());
    }
    assert_eq!(pictures.len(), 3);
    let stones = "Black stones: A1 H8\nWhite stones: H9";
    says(&white.say("/board text:true").await.private(), stones);
    assert!(!black.board().text().contains(stones));
    white.say("/settings text_board:true").await;
    says(&black.say("/board").await.public(), stones);
}

#[tokio::test(flavor = "multi_thread")]
async fn private_answers_follow_the_person_and_boards_the_server() {
    let rig = Rig::new().await;
    rig.discord.world().locales.extend([(ONE, "ko".into()), (TWO, "fr".into()), (SERVER, "ja".into())]);
    let (one, two) = rig.pair();
    let challenge = one.say("/challenge rule:renju color:black").await.public();
    says(&two.press(&challenge, &labels(&challenge)[0]).await.public(), "連珠");
    one.play_out(two, "g8 a1 h7 o1 h9 a15 i8 o15").await;
    one.say("/play h8").await.refused("금수");
    two.say("/play h8").await.refused("not your turn");

    one.say("/settings language:zh-CN").await.private();
    one.say("/server settings language:zh-TW").await.private();
    one.say("/play h8").await.refused("三三禁手");
    says(&two.say("/board").await.public(), "輪到");
    says(&one.at(direct_channel(ONE)).say("/challenge color:black").await.public(), "轮到");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_longest_messages_fit_in_every_language() {
    let mut rig = Rig::empty().await;
    rig.configure(&format!(
        "discord.layout = 'simple'\ndiscord.privacy_url = 'https://example.test/{}'",
        "x".repeat(270)
    ));
    rig.start_binary().await;
    rig.discord.world().names.extend([(ONE, "*".repeat(32)), (TWO, "😀".repeat(32))]);
    let (one, two) = rig.game("rule:renju clock:180+180", "h8 h9 h7").await;
    // A board of 20×20 that is nearly full, with no five on it.
    let stones = |parity| {
        (0..380)
            .filter(move |at| (at % 20 / 2 + at / 20) % 2 == parity)
            .map(|at| format!("{}{}", char::from(b'a' + (at % 20) as u8), at / 20 + 1))
    };
    let crowded: Vec<String> = stones(0).zip(stones(1)).map(|(black, white)| format!("{black} {white}")).collect();
    one.at(LOUNGE).say(&format!("/import size:20 moves:{}", crowded.join(" "))).await.private();
    for language in ["en-US", "zh-CN", "zh-TW", "ja", "ko", "ru", "vi"] {
        one.say(&format!("/settings language:{language} text_board:true")).await;
        one.say(&format!("/server settings language:{language}")).await;
        two.say(&format!("/settings language:{language}")).await;
        for command in [
            "/gomoku",
            "/server settings",
            "/help",
            "/history",
            "/stats",
            "/leaderboard",
            "/forget",
            "/replay",
            "/board text:true",
            "/board",
        ] {
            one.at(LOUNGE).say(command).await;
        }
        let board = one.say("/board").await.public();
        one.press(&board, "⋯").await.private();
        assert_eq!(two.press(&board, &labels(&board)[0]).await.kind, 9);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_servers_panel_sets_everything_by_menus_and_is_for_its_managers_alone() {
    let rig = Rig::new().await;
    let (manager, member) = rig.pair();
    let command = rig.discord.world().commands.iter().find(|command| command["name"] == "server").cloned().unwrap();
    assert_eq!((&command["default_member_permissions"], &command["contexts"]), (&32.into(), &[0].into()));
    manager.say("/server settings opening:rif").await.refused("Set the rule to renju first");

    let mut panel = manager.say("/server settings").await.private();
    for (select, option) in [("Rule", "Renju"), ("Opening", "RIF"), ("Clock", "5+3")] {
        panel = manager.act(picking(&panel, select, option)).await.private();
    }
    manager.say("/server settings size:19").await.refused("Set another rule first");
    says(&member.say("/challenge").await.public(), "Renju · 15×15 · RIF · 5+3");
    let mut panel = manager.press(&panel, "More").await.private();
    for button in ["Games against strangers", "List this channel for games"] {
        panel = manager.press(&panel, button).await.private();
    }
    member.say("/seek").await.refused("turned games against strangers off");
    member.at(LOUNGE).say("/challenge").await.refused("played in");
    says(&manager.press(&panel, "Allow games in every channel").await.private(), "Channels: **all**");

    let (message, custom_id) = (
        member.say("/settings").await.private(),
        control(&panel, "A thread for each game")["custom_id"].as_str().unwrap().into(),
    );
    member.act(Act::Press { message, custom_id, value: None }).await.refused("Manage Server");
}

#[tokio::test(flavor = "multi_thread")]
async fn settings_that_are_changed_at_once_are_all_kept() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let own = ["confirm:true", "pings:false", "theme:night"].map(|option| format!("/settings {option}"));
    let servers = ["rule:caro", "clock:3d"].map(|option| format!("/server settings {option}"));
    futures_util::future::join_all(own.iter().chain(&servers).map(|command| user.say(command))).await;
    let panels =
        [user.say("/settings").await.private().text(), user.say("/server settings").await.private().text()].concat();
    for text in ["Confirm taps: **on**", "pings: **off**", "**Night**", "**Caro**", "**3 days"] {
        assert!(panels.contains(text), "{panels}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn renju_is_never_shown_on_another_size() {
    let rig = Rig::new().await;
    rig.user(ONE).say("/server settings size:19").await.private();
    says(&rig.user(ONE).say("/server settings rule:renju").await.private(), "**Renju**\n- Size: **15×15**");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_against_the_bot_is_in_its_players_language() {
    let rig = Rig::new().await;
    rig.discord.world().locales.insert(TWO, "ja".into());
    let (one, two) = rig.pair();
    says(&two.say("/challenge level:1 color:black rule:renju").await.public(), "連珠");
    one.say("/settings language:zh-CN").await.private();
    one.say("/server settings language:ko").await.private();
    says(&one.say("/challenge level:1 color:black").await.public(), "轮到");
}
