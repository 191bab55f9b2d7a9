//! Tournaments that repeat, on a clock that is put forward.

use std::collections::BTreeMap;

use gomoku::internal::sandbox::PLAYERS;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::support::*;

fn in_berlin(moment: i64) -> DateTime {
    TimeZone::get("Europe/Berlin").unwrap().to_datetime(Timestamp::from_millisecond(moment).unwrap())
}

/// The post of the tournament that is open, and the start that it shows.
async fn open_post(rig: &Rig, text: &str) -> (Message, i64) {
    let is_open =
        |message: &&Message| [text, "Start: ", "organised by"].iter().all(|part| message.text().contains(part));
    let post = rig.until(text, |world| world.seen_by(ONE, GENERAL).rfind(is_open).cloned()).await;
    let seconds: i64 = post.text().split_once("<t:").unwrap().1.split_once(':').unwrap().0.parse().unwrap();
    (post, seconds * 1000)
}

async fn restart_at(rig: &mut Rig, moment: i64) {
    rig.settle().await;
    rig.stop().await;
    rig.jump(moment - rig.now());
    rig.start_inside().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_a_weekly_swiss_runs_eight_weeks_across_daylight_saving_and_restarts() {
    let mut rig = Rig::empty().await;
    let march: Timestamp = format!("{}-03-01T00:00Z", in_berlin(rig.now()).year() + 1).parse().unwrap();
    rig.jump(march.as_millisecond() - rig.now());
    rig.start_inside().await;
    let create = "/tournament create starts:Friday 19:00 repeat:weekly season:8 best:6 rounds:2";
    rig.user(ONE).say(create).await.refused("time zone");
    says(&rig.user(ONE).say("/server settings time_zone:berlin").await.private(), "Berlin");
    rig.user(ONE).say("/server roles role:@Champion champion:true").await.private();
    rig.user(ONE).say(create).await.public();

    let (mut rng, mut starts) = (fastrand::Rng::with_seed(29), Vec::new());
    let mut results = BTreeMap::<Id, Vec<u32>>::new();
    for week in 1..=8 {
        let (post, start) = open_post(&rig, &format!("season 1, event {week} of 8")).await;
        starts.push(start);
        let field = rng.choose_multiple(PLAYERS[..5].iter().copied(), 4);
        for &player in &field {
            rig.user(player).press(&post, "Join").await.private();
        }
        restart_at(&mut rig, start).await;
        let mut games = Vec::new();
        for round in 1..=2 {
            for game in rig.user(ONE).round(round, 2).await {
                let [winner, loser] = if rng.bool() { [game.black, game.white] } else { [game.white, game.black] };
                game.players(&rig)[usize::from(loser == game.white)].say("/resign").await.public();
                games.push((winner, loser));
            }
            rig.advance(MINUTE + 1000).await;
        }
        // With no draws or byes, the tie-breaks are plain sums.
        let score = |player| games.iter().filter(|game| game.0 == player).count();
        let beaten = |player| games.iter().filter(|game| game.0 == player).map(|game| score(game.1)).sum::<usize>();
        let lost_to = |player| games.iter().filter(|game| game.1 == player).map(|game| score(game.0)).sum::<usize>();
        let merit = |player| (score(player), beaten(player) + lost_to(player), beaten(player));
        for &player in &field {
            let ahead = field.iter().filter(|&&other| merit(other) > merit(player)).count();
            results.entry(player).or_default().push([10, 8, 6, 5][ahead]);
        }
    }

    assert!(starts.windows(2).all(|two| in_berlin(two[1]) == in_berlin(two[0]) + 7.days()), "{starts:?}");
    assert_eq!((in_berlin(starts[0]).hour(), starts[7] - starts[0]), (19, 49 * DAY - HOUR));
    let table = rig.user(ONE).sees("The season is over").await;
    let mut merits = Vec::new();
    for (player, mut points) in results {
        points.sort_by_key(|&points| std::cmp::Reverse(points));
        let total: u32 = points.iter().take(6).sum();
        says(&table, &format!("**Player {}** · **{total}** ({})", player - 1000, points.len()));
        merits.push((total, points.iter().filter(|&&points| points == 10).count(), player));
    }
    let (.., champion) = merits.into_iter().max().unwrap();
    rig.advance(3 * MINUTE).await;
    assert!(rig.discord.world().role("Champion").unwrap().members.contains(&champion));

    open_post(&rig, "season 2, event 1 of 8").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM tournaments").await, 9);
    assert_eq!(rig.user(TWO).export_tournament().await.len(), 4, "the last one that was played");
    let last = rig.user(TWO).say("/tournament season").await.private();
    assert_eq!(last.text(), table.text());
    says(&rig.user(TWO).press(&last, "Season 2").await.private(), "0 of 8");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_series_makes_up_no_missed_date_can_skip_one_and_stops_when_nobody_comes() {
    let mut rig = Rig::timed().await;
    says(&rig.user(ONE).say("/server settings time_zone:Hà Nội").await.private(), "Chi");
    rig.user(ONE).say("/server settings time_zone:UTC").await.private();
    rig.user(TWO).say("/tournament create repeat:daily").await.refused("needs both");
    rig.user(TWO).announce("starts:in 2h repeat:daily", &PLAYERS[..4]).await;
    let (_, first) = open_post(&rig, "every day").await;
    let next = async |rig: &Rig, days: i64| open_post(rig, &format!("<t:{}:", (first + days * DAY) / 1000)).await;

    restart_at(&mut rig, first + 3 * DAY + 2 * HOUR).await;
    rig.user(ONE).sees("I was offline").await;
    rig.user(ONE).press(&next(&rig, 4).await.0, "Join").await;
    let question = rig.user(TWO).say("/tournament cancel").await.private();
    rig.user(TWO).press(&question, "Skip only this date").await.private();
    rig.user(TWO).press(&question, "Skip only this date").await.private();
    assert_eq!(rig.user(ONE).sees("will not take place").await.pinged, [ONE]);
    for day in 5..8 {
        let (_, start) = next(&rig, day).await;
        rig.advance(start + MINUTE - rig.now()).await;
        rig.advance(HOUR).await;
    }
    assert_eq!(rig.user(ONE).sees("no longer repeats").await.pinged, [TWO]);
    assert_eq!(rig.count("SELECT COUNT(*) FROM tournaments WHERE ended_at IS NOT NULL").await, 5);
    assert_eq!(rig.count("SELECT COUNT(*) FROM tournaments").await + rig.running_games().await, 5);
}
