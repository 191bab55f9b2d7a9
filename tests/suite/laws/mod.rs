//! A seeded walk through every subject, in Discord and on the page, in every language. It checks these laws:
//!
//! - A choice that is offered is not refused.
//! - A press does no more than its screen said, also if it is late or repeated.
//! - What a question says will happen is what happens.
//! - No text has a raw key or a gap, and none on a page names a command.
//! - Every message keeps Discord's limits. The stand-in checks that.
//!
//! `GOMOKU_SEED` chooses another walk.

mod effects;
mod texts;
mod walker;

use std::collections::BTreeSet;

use gomoku::internal::sandbox::PLAYERS;

use crate::support::*;
use effects::Consequence;
use texts::{LANGUAGES, Texts};
use walker::Walker;

const STEPS_IN_A_GAME: usize = 14;
const STEPS_ELSEWHERE: usize = 4;

/// Every other point, so that the walk's stones make no row and no foul.
fn scattered_points() -> impl Iterator<Item = String> {
    (1..=15).step_by(2).flat_map(|row| "acegikmo".chars().map(move |column| format!("{column}{row}")))
}

impl Walker<'_> {
    /// Walks through a game that has just begun, and ends it.
    async fn game(&mut self, players: &[Id]) {
        let rig = self.rig;
        let mut links = Vec::new();
        for &player in players {
            links.push(rig.user(player).link("/board").await);
        }
        let mut points = scattered_points();
        for _ in 0..STEPS_IN_A_GAME {
            let side = self.rng.usize(..players.len());
            let user = rig.user(players[side]);
            self.snapshot(user.id).await;
            if rig.running_games().await == 0 {
                break;
            }
            let (on_page, screen) = self.choices_at(&links[side], user.id).await;
            match self.rng.u8(..7) {
                0..3 if !screen["board"]["places"].is_null() => {
                    _ = user.say(&format!("/play {}", points.next().unwrap())).await
                }
                0..4 => _ = self.press_one_of(on_page).await,
                4 | 5 => {
                    let menu = user.press(&user.say("/board").await.public(), "⋯").await.private();
                    self.press_one_of(self.choices_in(&menu, user.id)).await;
                }
                _ => self.press_late().await,
            }
        }
        // The pages of a game that is over would start its review.
        self.earlier.retain(|choice| matches!(choice.press, walker::Press::InDiscord(_)));
        let user = rig.user(players[0]);
        user.say("/resign").await;
        self.press_late().await;
        self.press_one_of(self.choices_in(&user.say("/board").await.public(), user.id)).await;
        // That may have started another game, which a late press must not start again.
        self.earlier.clear();
        user.say("/resign").await;
    }

    /// Walks on from a command's answer, by whatever each answer offers.
    async fn discord_from(&mut self, command: &str) {
        let mut current = None;
        for _ in 0..STEPS_ELSEWHERE {
            let message = match current {
                Some(message) => message,
                None => self.answer_to(ONE, Act::Command(command.into(), None)).await.unwrap(),
            };
            let answer = self.press_one_of(self.choices_in(&message, ONE)).await;
            // The second press may have changed it.
            let answer = answer.and_then(|answer| self.rig.discord.world().messages.get(&answer.id).cloned());
            current = answer.filter(|next| next.private_to.is_some() && !next.controls().is_empty());
        }
        self.press_late().await;
    }

    async fn page_at(&mut self, link: &str) {
        for _ in 0..STEPS_ELSEWHERE {
            let (choices, _) = self.choices_at(link, ONE).await;
            self.press_one_of(choices).await;
        }
        self.press_late().await;
    }

    /// Has the newest game between people reported, unless the walk has done that.
    async fn report_a_game(&mut self) {
        let sql = "INSERT INTO reports SELECT id, pool, $1, started_at FROM games WHERE pool IS NOT NULL AND ended_at IS NOT NULL
                   ORDER BY id DESC LIMIT 1 ON CONFLICT DO NOTHING";
        sqlx::query(sql).bind(TWO as i64).execute(&mut self.database).await.unwrap();
    }

    /// Begins a rated puzzle, so that to leave it has a consequence.
    async fn begin_a_puzzle(&mut self) -> String {
        let link = self.rig.user(ONE).link("/puzzle theme:fours").await;
        let mut page = Page::open(&link).await;
        page.press_at(0).await;
        page.next_of("screen").await;
        page.press_at(0).await;
        let point = page.next_of("screen").await["board"]["ring"].as_str().map(String::from);
        page.place(&point.unwrap_or_default()).await;
        page.next().await;
        // The hints have made it unrated.
        let rated_again = sqlx::query("UPDATE attempts SET is_rated = 1 WHERE state = 'open' AND theme = 'fours'");
        rated_again.execute(&mut self.database).await.unwrap();
        link
    }
}

async fn walk(rig: &Rig, language: &str, seed: u64) -> BTreeSet<Consequence> {
    let (rng, texts, database) = (fastrand::Rng::with_seed(seed), Texts::of(language), rig.database().await);
    let mut walker = Walker { rig, rng, texts, database, earlier: Vec::new(), seen: BTreeSet::new() };
    let (one, two) = rig.pair();
    for player in [ONE, TWO] {
        rig.discord.world().locales.insert(player, language.into());
    }
    one.say(&format!("/server settings language:{language}")).await.private();
    let start = async |options: &str| {
        let challenge = one.say(&format!("/challenge opponent:{TWO} color:black {options}")).await.public();
        let custom_id = challenge.controls()[0]["custom_id"].as_str().unwrap().into();
        two.act(Act::Press { message: challenge, custom_id, value: None }).await.public();
    };
    for options in ["rule:renju clock:5+3", "opening:swap2"] {
        start(options).await;
        if options.contains("renju") {
            one.play_out(two, "h8 h10 j8 j10").await;
        }
        walker.game(&[ONE, TWO]).await;
    }
    walker.report_a_game().await;
    walker.discord_from("/server reports").await;
    one.say("/challenge level:1 color:black").await.public();
    walker.game(&[ONE]).await;

    let link = walker.begin_a_puzzle().await;
    walker.page_at(&link).await;
    walker.discord_from("/puzzle").await;
    walker.earlier.clear();
    walker.page_at(&one.link("/learn").await).await;
    walker.discord_from("/learn").await;
    walker.earlier.clear();
    walker.discord_from("/gomoku").await;
    one.say("/resign").await;
    walker.earlier.clear();
    walker.discord_from("/tournament standings").await;
    walker.page_at(&one.link("/tournament standings").await).await;
    walker.discord_from("/tournament season").await;
    walker.earlier.clear();

    // A game that was imported here is the only one, and so the one that these are about.
    let elsewhere = one.at(LOUNGE);
    let review = elsewhere.say_until("/review", "H12").await;
    walker.choices_in(&review, ONE);
    walker.page_at(&elsewhere.link("/board").await).await;
    walker.earlier.clear();
    walker.discord_from("/analyse moves:h8 a1 h9 a3 h10 a5 h11 h7").await;
    walker.earlier.clear();
    for command in ["/explore", "/studies", "/puzzle run:true"] {
        walker.discord_from(command).await;
        walker.earlier.clear();
    }
    for message in rig.discord.world().messages.values().filter(|message| !message.text().is_empty()) {
        walker.texts.check_whole(&message.text());
    }
    walker.seen
}

/// Gives the consequences that it has met.
async fn walk_in(languages: impl Iterator<Item = (u64, &str)>) -> BTreeSet<Consequence> {
    let seed: u64 = std::env::var("GOMOKU_SEED").map_or(1, |seed| seed.parse().unwrap());
    let rig = Rig::with(&format!("{WEB}\n[limits]\nperson_per_minute = 0\nperson_engine_seconds = 0")).await;
    let organiser = rig.user(ONE);
    organiser.say("/server settings time_zone:UTC").await.private();
    organiser.announce("clock:3d format:knockout starts:in 2h repeat:weekly", &PLAYERS[3..6]).await;
    organiser.at(LOUNGE).say_until("/import moves:h8 a1 h9 h7 h10 a3 h11 a5 h12", "H12").await;
    let mut seen = BTreeSet::new();
    for (number, language) in languages {
        seen.extend(walk(&rig, language, seed * 10 + number).await);
    }
    seen
}

#[tokio::test(flavor = "multi_thread")]
async fn every_screen_keeps_the_laws() {
    let seen = walk_in((0..).zip(LANGUAGES).take(1)).await;
    assert!(seen.len() >= 2, "the walk met too few consequences to show anything: {seen:?}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_every_screen_keeps_the_laws_in_every_language() {
    let seen = walk_in((0..).zip(LANGUAGES)).await;
    assert!(seen.len() >= 4, "the walk met too few consequences to show anything: {seen:?}");
}
