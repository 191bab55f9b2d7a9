//! A whole evening on one link, in headless Chromium at a phone's width. Everyone else plays in Discord.

use std::time::Duration;

use fantoccini::Client;
use gomoku::internal::sandbox::PLAYERS;
use serde_json::json;

use crate::browser::{Device, click, on_devices, script, wait_for};
use crate::support::*;

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/node_modules/axe-core/axe.min.js");

struct Evening {
    rig: Rig,
    proxy: Proxy,
    page: Client,
}

impl Evening {
    async fn start_bot(&mut self) {
        self.rig.start_binary().await;
        let log = self.rig.log();
        let port = log.rsplit_once("browser listens on 127.0.0.1:").unwrap().1.split_once(',').unwrap().0;
        self.proxy.forward_to(port.parse().unwrap());
    }

    async fn says(&self, id: &str, text: &str) {
        wait_for(&self.page, &format!("//*[@id = '{id}' and not(@hidden)][contains(., '{text}')]")).await;
    }

    /// Presses a button once it stands still, and waits until another press cannot be taken for a double tap.
    async fn press(&self, label: &str) {
        click(&self.page, label).await;
        tokio::time::sleep(Duration::from_millis(500)).await;
    }

    async fn tap_twice(&self, point: &str) {
        for class in ["not(contains(@class, 'ghost'))", "contains(@class, 'ghost')"] {
            let button = format!("//button[@aria-label = '{point}' and @data-color != '' and {class}]");
            wait_for(&self.page, &button).await.click().await.unwrap();
        }
    }

    async fn has_stone(&self, point: &str) {
        wait_for(
            &self.page,
            &format!("//button[starts-with(@aria-label, '{point}, ') and contains(@aria-label, 'stone')]"),
        )
        .await;
    }

    /// Nothing is wider than the phone, and axe-core finds no fault.
    async fn check_screen(&self) {
        assert_eq!(script(&self.page, "return document.documentElement.scrollWidth").await, 360);
        let Ok(axe) = std::fs::read_to_string(AXE) else { return skip("axe-core, from npm --prefix .ci ci") };
        let run = "axe.run().then(found => arguments[0](found.violations.map(each => [each.id, each.nodes[0].html])))";
        assert_eq!(self.page.execute_async(&format!("{axe};\n{run}"), Vec::new()).await.unwrap(), json!([]));
    }

    /// The page's player makes one move against each of the opponent's, and wins.
    async fn win(&self, game: &Paired) {
        let opponent = game.players(&self.rig).into_iter().find(|player| player.id != ONE).unwrap();
        for (mover, point) in [(game.black, "H8"), (game.white, "H9")] {
            if mover == ONE {
                self.tap_twice(point).await;
            } else {
                opponent.say(&format!("/play {point}")).await.public();
            }
            self.has_stone(point).await;
        }
        opponent.say("/resign").await.public();
        self.says("lines", "resigned").await;
    }

    /// Gives the last opponent.
    async fn play_swiss(&mut self) -> (Id, Id) {
        let mut last = (0, 0);
        for round in 1..=3 {
            if round == 2 {
                self.rig.stop().await;
                self.says("connection", "Reconnecting").await;
                self.press("Leave").await;
                self.says("notice", "not sent").await;
                self.start_bot().await;
            } else if round == 3 {
                self.proxy.silence();
            }
            let mut games = self.rig.user(TWO).start_round(round, 2).await;
            script(&self.page, "document.dispatchEvent(new Event('visibilitychange'))").await;
            self.says("title", &format!("Round {round},")).await;
            assert!(self.page.title().await.unwrap().starts_with("● New game"));
            games.sort_by_key(|game| !game.has(ONE));
            self.win(&games[0]).await;
            self.says("lines", "Games still running in this round: 1").await;
            games[1].finish(&self.rig, None).await;
            self.says("lines", if round < 3 { "starts in" } else { "Player 1" }).await;
            last = (games[0].black + games[0].white - ONE, games[0].message.channel);
        }
        self.says("beside", "🥇 Player 1").await;
        self.check_screen().await;
        last
    }

    /// The page's player loses, with one premove that is played and one that is dropped.
    async fn play_rematch(&self, opponent: User<'_>) {
        self.press("Rematch").await;
        opponent.press(&opponent.board_showing("rematch").await, "Rematch").await;
        self.says("bottom-player", "Points in this match: 1").await;
        let say = async |point: &str| _ = opponent.say(&format!("/play {point}")).await.public();
        if self.page.title().await.unwrap().contains("Your turn") {
            self.tap_twice("O15").await;
            self.has_stone("O15").await;
        }
        for (theirs, premove) in [("H8", "H7"), ("H9", "A1"), ("H10", "A3"), ("H11", "A5")] {
            self.tap_twice(premove).await;
            say(theirs).await;
            if premove != "A5" {
                self.has_stone(premove).await;
            }
        }
        self.says("notice", "premove was dropped").await;
        self.check_screen().await;
        self.tap_twice("A5").await;
        self.has_stone("A5").await;
        script(&self.page, "window.firstStone = document.querySelector('.stone')").await;
        say("H12").await;
        wait_for(&self.page, "//*[@class = 'five']").await;
        assert_eq!(script(&self.page, "return firstStone.isConnected").await, true);
    }

    async fn review(&self) {
        self.press("Review").await;
        wait_for(&self.page, "//*[@class = 'ring']").await;
        let in_sight = "return ['#chart', '#moments button'].map(each => document.querySelector(each).getBoundingClientRect().top < innerHeight - 30)";
        assert_eq!(script(&self.page, in_sight).await, json!([true, true]));
        self.check_screen().await;

        // Stepping needs no server.
        self.proxy.silence();
        let step = "document.querySelector('#steps button').click(); return document.querySelectorAll('.stone').length";
        assert_eq!(script(&self.page, step).await, 0);
        self.says("lines", "0/").await;
        self.page.refresh().await.unwrap();
        self.says("lines", "0/").await;

        self.press("Home").await;
        self.says("homepage", "Lost to").await;
        self.check_screen().await;
        self.page.back().await.unwrap();
        wait_for(&self.page, "//div[@id = 'play' and @class = 'analysis' and not(@hidden)]").await;
        self.page.back().await.unwrap();
        self.says("lines", "wins with five").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_a_rematch_and_a_review_through_a_restart_and_a_dead_connection() {
    on_devices([Device { width: 360, has_touch: true }], async |[page]: [Client; 1]| {
        let mut evening = Evening { rig: Rig::empty().await, proxy: Proxy::start().await, page };
        evening.rig.configure(&format!("{WEB}\npublic_url = 'http://127.0.0.1:{}/club/'", evening.proxy.port));
        evening.start_bot().await;
        let (one, organiser) = evening.rig.pair();
        let post = organiser.announce("rounds:3 clock:10+5", &PLAYERS[1..4]).await;
        let joined = one.press(&post, "Join").await.private();
        evening.page.goto(&links(&one.press(&joined, "Play in the browser").await.private())[0]).await.unwrap();
        evening.says("homepage", "has not started").await;
        let (opponent, channel) = evening.play_swiss().await;
        evening.play_rematch(evening.rig.user(opponent).at(channel)).await;
        evening.review().await;
    })
    .await;
}
