//! One game in several places at once.

use gomoku::internal::sandbox::{Channel, direct_channel};
use gomoku::internal::{Config, add_place};

use crate::support::*;

const OTHER_SERVER: Id = 7;
const ABROAD: Id = 60;

/// Has the rig's one game shown in a Japanese server too, and gives someone who is there.
async fn show_abroad(rig: &Rig, player: Option<Id>) -> User<'_> {
    rig.discord.world().channels.insert(ABROAD, Channel { server: Some(OTHER_SERVER), ..Channel::default() });
    let mut config = Config::load(Some(&rig.file("config.toml"))).unwrap();
    config.database_url.clone_from(&rig.database_url);
    let game = rig.count("SELECT id FROM games").await as u64;
    add_place(&config, game, OTHER_SERVER, ABROAD, "ja", player).await.unwrap();
    let there = rig.user(TWO).at(ABROAD);
    there.board_showing("H9").await;
    rig.settle().await;
    there
}

#[tokio::test(flavor = "multi_thread")]
async fn two_players_finish_one_game_in_two_servers_and_two_languages_through_a_kill() {
    let mut rig = Rig::new().await;
    rig.game("", "h8 h9").await;
    show_abroad(&rig, Some(TWO)).await;
    rig.user(ONE).tap("g8").await.public();
    rig.stop().await;
    rig.start_binary().await;

    let (black, white) = (rig.user(ONE), rig.user(TWO).at(ABROAD));
    assert!(!white.board_showing("G8").await.text().contains("to play"));
    white.tap("g9").await.public();
    black.board_showing("Move 4: G9").await;
    black.play_out(white, "f8 f9 e8 e9 d8").await;
    white.board_showing("1500 →").await;
    rig.settle().await;
    assert_eq!([black, white].map(|player| player.count_seen("1500 →")), [1, 1]);
    assert_eq!(rig.count("SELECT CAST(SUM(games) AS BIGINT) FROM ratings").await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_place_has_its_own_pad() {
    let rig = Rig::new().await;
    let (black, _) = rig.game("", "h8 h9").await;
    let white = show_abroad(&rig, Some(TWO)).await;
    let before = labels(&white.board());
    let panned = labels(&black.press(&black.board(), "◀").await.public());
    assert_ne!(panned, before);

    // An offer has both boards drawn again.
    let text = white.board().text();
    white.say("/draw").await.public();
    assert_eq!(labels(&black.board_showing("offered a draw").await), panned);
    let redrawn = rig.until("the offer", |world| white.find_board(world).filter(|board| board.text() != text)).await;
    assert_eq!(labels(&redrawn), before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_place_that_is_gone_stops_only_the_clock_of_whoever_plays_from_it() {
    for (player_abroad, is_lost_on_time) in [(Some(TWO), false), (None, true)] {
        let rig = Rig::timed().await;
        let (black, _) = rig.game("clock:5+0", "h8 h9").await;
        show_abroad(&rig, player_abroad).await;
        rig.discord.change(|world| world.channels.remove(&ABROAD));
        black.say("/play h7").await.public();
        rig.advance(HOUR).await;
        assert_eq!(black.board().text().contains("**Player 2** ran out of time"), is_lost_on_time);
        let told = [ONE, TWO].map(|id| rig.user(id).at(direct_channel(id)).count_seen("/resume"));
        assert_eq!(told, [0, usize::from(!is_lost_on_time)]);
    }
}
