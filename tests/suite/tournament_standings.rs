//! A scripted Swiss, whose standings must agree with a plain calculation from the script's own notes.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use gomoku::internal::sandbox::{CROWD, Channel};

use crate::support::*;

/// Each player's opponents, or none for a bye, with the points won.
type Notes = HashMap<Id, Vec<(Option<Id>, f64)>>;

/// Points, Buchholz and Berger.
type Figures = (f64, f64, f64);

const OTHER_SERVERS_CHANNEL: Id = 60;

fn plain_figures(notes: &Notes, player: Id) -> Figures {
    let score = |player: Id| notes[&player].iter().map(|&(_, points)| points).sum::<f64>();
    // A bye counts as a win against someone with the player's own score.
    let games = || notes[&player].iter().map(|&(opponent, points)| (score(opponent.unwrap_or(player)), points));
    (score(player), games().map(|(theirs, _)| theirs).sum(), games().map(|(theirs, points)| theirs * points).sum())
}

/// From lines such as "`2` 🥈 **1000005** · 3½ (9, 7¼)", on every page.
async fn shown_standings(reader: User<'_>) -> Vec<(Id, Figures)> {
    let mut page = reader.say("/tournament standings").await.private();
    let mut standings = Vec::new();
    loop {
        for line in page.text().lines().filter(|line| line.starts_with('`')) {
            let [_, name, rest] = line.split("**").collect::<Vec<_>>().try_into().unwrap();
            // A shared place is named after the tie-breaks.
            let rest = rest.split_once(')').unwrap().0.replace('¼', ".25").replace('½', ".5").replace('¾', ".75");
            let numbers = rest.split([' ', '(', ',']).filter_map(|word| word.parse().ok());
            let figures: [f64; 3] = numbers.collect::<Vec<_>>().try_into().unwrap();
            standings.push((name.parse().unwrap(), figures.into()));
        }
        if !labels(&page).contains(&"▶".into()) {
            return standings;
        }
        page = reader.press(&page, "▶").await.private();
    }
}

/// The longest that a command in another server takes, over so many.
async fn slowest_answer_elsewhere(rig: &Rig, commands: usize) -> Duration {
    let user = rig.user(TWO).at(OTHER_SERVERS_CHANNEL);
    let mut slowest = Duration::ZERO;
    for _ in 0..commands {
        let asked = Instant::now();
        user.say("/board").await.public();
        slowest = slowest.max(asked.elapsed());
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    slowest
}

async fn run_swiss(count: usize, rounds: usize) {
    let rig = Rig::new().await;
    let players: Vec<Id> = (CROWD..).take(count).collect();
    rig.discord.world().names.extend(players.iter().map(|&id| (id, id.to_string())));
    rig.discord.world().channels.insert(OTHER_SERVERS_CHANNEL, Channel { server: Some(7), ..Channel::default() });
    rig.user(TWO).at(OTHER_SERVERS_CHANNEL).say("/challenge level:1 color:black").await.public();
    let organiser = rig.user(ONE);
    let post = organiser.announce(&format!("rounds:{rounds}"), &[]).await;
    join_all(players.iter().map(|&id| rig.user(id).press(&post, "Join"))).await;

    let mut rng = fastrand::Rng::with_seed(1);
    let mut notes = Notes::new();
    let boards = count / 2;
    for round in 1..=rounds {
        let at_rest = slowest_answer_elsewhere(&rig, boards / 4).await;
        let (_, while_posting) =
            tokio::join!(organiser.say("/tournament start"), slowest_answer_elsewhere(&rig, boards));
        println!(
            "round {round}: the slowest answer elsewhere took {at_rest:?} before, and {while_posting:?} while it was posted"
        );
        for game in organiser.round(round, boards).await {
            assert_eq!(game.message.pinged.len(), 2);
            let (winner, points) = [(Some(game.black), 1.0), (None, 0.5), (Some(game.white), 0.0)][rng.usize(..3)];
            game.finish(&rig, winner).await;
            notes.entry(game.black).or_default().push((Some(game.white), points));
            notes.entry(game.white).or_default().push((Some(game.black), 1.0 - points));
        }
        players.iter().for_each(|&player| notes.entry(player).or_default().resize(round, (None, 1.0)));
    }
    organiser.sees("Congratulations").await;

    let shown = shown_standings(organiser).await;
    assert_eq!(shown.len(), count);
    for &(player, figures) in &shown {
        assert_eq!(figures, plain_figures(&notes, player), "{player}");
        let mut opponents: Vec<_> = notes[&player].iter().map(|&(opponent, _)| opponent).collect();
        opponents.sort();
        assert!(opponents.windows(2).all(|two| two[0] != two[1]), "{player} met {opponents:?}");
    }
    let margin_among_equals = |player: Id, figures: Figures| -> f64 {
        let is_equal =
            |opponent: Option<Id>| opponent.is_some_and(|opponent| plain_figures(&notes, opponent) == figures);
        notes[&player].iter().filter(|&&(opponent, _)| is_equal(opponent)).map(|&(_, points)| points - 0.5).sum()
    };
    let merits: Vec<_> =
        shown.iter().map(|&(player, figures)| (figures, margin_among_equals(player, figures))).collect();
    assert!(merits.is_sorted_by(|above, below| above >= below), "{merits:?}");
    assert_eq!(organiser.export_tournament().await.len(), count.div_ceil(2) * rounds);

    let world = rig.discord.world();
    let threads = world.channels.values().filter(|channel| channel.parent.is_some()).count();
    println!("{threads} threads, {} requests turned away for their rate", world.rate_limited);
    assert!(threads <= boards);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_of_13_agrees_with_a_plain_calculation() {
    run_swiss(13, 4).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes several minutes"]
async fn a_swiss_of_128_agrees_with_a_plain_calculation() {
    run_swiss(128, 7).await;
}
