//! Waiting for a stranger, and who is matched with whom.

use futures_util::future::join_all;
use gomoku::internal::sandbox::{CROWD, Channel, PLAYERS, direct_channel};
use sqlx::{AssertSqlSafe, Executor};

use crate::support::*;

const GAMES: &str = "SELECT COUNT(*) FROM games";
const OPEN: &str = "SELECT COUNT(*) FROM seeks WHERE state = 'open'";

fn alone(rig: &Rig, player: Id) -> User<'_> {
    rig.user(player).at(direct_channel(player))
}

async fn set_rating(rig: &Rig, player: Id, rating: i64) {
    let sql =
        format!("INSERT INTO ratings VALUES (-1, 'freestyle', {player}, 'x', {rating}, 50, 0.06, 30, {})", rig.now());
    rig.database().await.execute(AssertSqlSafe(sql)).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn only_equal_terms_are_matched_and_the_others_are_one_tap_away() {
    let rig = Rig::new().await;
    let (one, two) = rig.strangers();
    one.say("/server settings rule:caro clock:1d").await.private();
    let waiting = one.say("/seek").await.public();
    says(&waiting, "Freestyle · 15×15 · 5+3 · rated · 1500?");
    assert_eq!(labels(&waiting), ["Cancel", "Play the bot instead"]);
    for options in ["rule:standard", "clock:5+2", "opening:pro", "rated:false"] {
        let other = two.say(&format!("/seek {options}")).await.public();
        assert_eq!(labels(&other)[0], "Freestyle · 15×15 · 5+3 · rated · 1500?");
    }
    assert_eq!((rig.count(GAMES).await, rig.count(OPEN).await), (0, 2));
    let listing = one.sees("Others are waiting").await;
    let listing = rig
        .until("the newest seek", |world| {
            Some(world.messages[&listing.id].clone())
                .filter(|message| labels(message)[0] == "Freestyle · 15×15 · 5+3 · 1500?")
        })
        .await;
    let board = one.press(&listing, &labels(&listing)[0]).await.public();
    assert!(is_board(&board) && !board.text().contains("rated"));
    assert_eq!(two.board_showing("**Player 1** (1500?)").await.pinged, [TWO]);
    rig.user(ONLOOKER).press(&listing, &labels(&listing)[0]).await.refused("no longer waiting");
    rig.settle().await;
    assert_eq!([one.count_seen("has ended"), two.count_seen("has ended"), two.count_seen("was found")], [1, 3, 1]);
    one.at(LOUNGE).say("/seek").await.refused("already playing a stranger");
    one.say("/seek clock:1d").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_nearest_rating_goes_first_and_the_range_widens_with_the_wait() {
    let rig = Rig::timed().await;
    for (player, rating) in PLAYERS.into_iter().zip([1000, 2000, 3000, 2900]) {
        set_rating(&rig, player, rating).await;
    }
    for player in &PLAYERS[..3] {
        alone(&rig, *player).say("/seek").await.public();
    }
    rig.advance(150 * SECOND).await;
    assert_eq!(rig.count(GAMES).await, 0);
    // Both 2000 and 3000 have waited long enough for 2900.
    rig.advance(15 * SECOND).await;
    says(&alone(&rig, PLAYERS[3]).say("/seek").await.public(), "**Player 3** (3000)");
    rig.advance(20 * SECOND).await;
    alone(&rig, ONE).board_showing("**Player 2** (2000)").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_is_matched_twice_or_with_themselves_when_all_seek_at_once_through_two_processes() {
    const PEOPLE: u64 = 12;
    let rig = Rig::empty().await;
    let _bots = [rig.launch("0/2"), rig.launch("1/2")];
    rig.until("the bots", |world| (world.connections == 2 && !world.commands.is_empty()).then_some(())).await;
    let mut seekers = Vec::new();
    for (person, shard) in (CROWD..CROWD + PEOPLE).flat_map(|person| [(person, 0), (person, 1)]) {
        let channel = 2 * person + shard;
        rig.discord.world().channels.insert(channel, Channel { server: Some((2 + shard) << 22), ..Channel::default() });
        seekers.push(rig.user(person).at(channel));
    }
    join_all(seekers.iter().map(|seeker| seeker.say("/seek"))).await;
    rig.until_count(GAMES, |games| games >= PEOPLE as i64 / 2).await;
    rig.settle().await;
    let seats = [GAMES, "SELECT COUNT(DISTINCT player) FROM seats", OPEN].map(|query| rig.count(query));
    assert_eq!(join_all(seats).await, [PEOPLE as i64 / 2, PEOPLE as i64, 0]);
    let boards = seekers.iter().filter(|seeker| seeker.find_board(&rig.discord.world()).is_some()).count();
    assert_eq!(boards, PEOPLE as usize);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seek_is_cancelled_expires_or_gives_way_to_the_bot() {
    let rig = Rig::timed().await;
    let one = rig.user(ONE);
    let waiting = one.say("/seek").await.public();
    for label in ["Cancel", "Play the bot instead"] {
        rig.user(TWO).press(&waiting, label).await.refused("someone else's");
    }
    assert!(labels(&one.press(&waiting, "Cancel").await.public()).is_empty());
    one.say("/seek rule:renju").await.public();
    rig.advance(9 * MINUTE).await;
    assert_eq!(rig.count(OPEN).await, 1);
    rig.advance(MINUTE).await;
    let board = one.press(&one.sees("Nobody was found").await, "Play the bot instead").await.public();
    ["Renju", "5+3", "Level 3"].into_iter().for_each(|text| says(&board, text));
    one.say("/seek").await.refused("already have a game");

    one.at(LOUNGE).say("/seek").await.public();
    one.at(LOUNGE).say("/challenge level:1").await.public();
    one.at(LOUNGE).sees("search has ended").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_place_that_only_tokens_reach_keeps_to_clocks_that_fit() {
    let rig = Rig::timed().await;
    let (in_chat, two) = (rig.user(ONE).at(FRIENDS), rig.user(TWO).at(ELSEWHERE));
    for clock in ["1d", "none", "11+0", "5+6"] {
        in_chat.say(&format!("/seek clock:{clock}")).await.refused("10+5 at most");
    }
    two.say("/seek clock:1d").await.public();
    assert_eq!(labels(&in_chat.say("/seek").await.public()).len(), 2);
    let (black, white) = in_chat.meet(two, "clock:10+5").await;
    black.play_out(white, "h8 h9").await;
    for (mover, other, point) in [(black, white, "G8"), (white, black, "G9")] {
        rig.advance(9 * MINUTE).await;
        mover.tap(point).await.public();
        other.board_showing(&format!(": {point} ·")).await;
    }
    rig.discord.world().bot_is_absent = true;
    rig.user(ONLOOKER).say("/seek clock:1d").await.refused("10+5 at most");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_operator_and_a_server_can_each_turn_seeking_off() {
    let rig = Rig::new().await;
    let (one, two) = rig.strangers();
    rig.user(ONLOOKER).say("/seek").await.public();
    says(&one.say("/server settings seek:false").await.private(), "Games against strangers: **off**");
    one.sees("search has ended").await;
    for command in ["/seek", "/leaderboard global:true"] {
        one.say(command).await.refused("This server has turned");
    }
    assert_eq!(labels(&one.say("/challenge").await.public()), ["Accept", "Cancel", "Play the bot instead"]);
    says(&two.say("/seek").await.public(), "is looking");

    let rig = Rig::with("[games]\nseeking = false").await;
    alone(&rig, ONE).say("/seek").await.refused("does not match strangers");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_that_nobody_takes_leads_to_the_bot_or_to_a_stranger() {
    let rig = Rig::timed().await;
    let (one, two) = rig.strangers();
    let challenge = one.say("/challenge rule:renju color:black").await.public();
    rig.user(TWO).press(&challenge, "Find a stranger").await.refused("for the challenger");
    says(&one.press(&challenge, "Find a stranger").await.public(), "Renju · 15×15 · 5+3 · rated");
    one.sees("challenge was called off").await;
    assert!(is_board(&two.say("/seek rule:renju").await.public()));

    let third = rig.user(ONLOOKER).at(LOUNGE);
    third.say("/challenge size:9 color:black").await.public();
    rig.advance(2 * HOUR).await;
    says(&third.press(&third.sees("has expired").await, "Play the bot instead").await.public(), "9×9");
}

#[tokio::test(flavor = "multi_thread")]
async fn whoever_keeps_walking_away_waits_longer_and_whoever_resigns_does_not() {
    let rig = Rig::timed().await;
    let (leaver, other) = rig.strangers();
    // Settled ratings, which these games keep near each other.
    for player in [ONE, TWO] {
        set_rating(&rig, player, 1500).await;
    }
    let begin = async || {
        let (black, white) = leaver.meet(other, "").await;
        black.play_out(white, if black.id == leaver.id { "h8 h9" } else { "h8 h9 h7" }).await;
    };
    for _ in 0..2 {
        begin().await;
        leaver.say("/resign").await.public();
    }
    begin().await;
    rig.advance(6 * MINUTE).await;
    other.board_showing("**Player 1** ran out of time").await;

    let (black, _) = leaver.meet(other, "").await;
    if black.id == other.id {
        other.say("/play h8").await.public();
    }
    rig.advance(2 * MINUTE + 10 * SECOND).await;
    assert!(!other.board_showing("**Player 1** did not turn up").await.text().contains('→'));
    leaver.say("/seek").await.refused("left several strangers waiting");
    rig.advance(5 * MINUTE).await;

    leaver.meet(other, "").await;
    let question = leaver.say("/resign").await.private();
    says(&question, "counts as walking away");
    leaver.press(&question, "Call it off").await;
    other.board_showing("called off").await;
    rig.advance(9 * MINUTE).await;
    leaver.say("/seek").await.refused("left several strangers waiting");
    other.say("/seek").await.public();
    rig.advance(MINUTE).await;
    assert!(is_board(&leaver.say("/seek").await.public()));
}
