//! The board in the browser in headless Chromium: one player on it, one on the sandbox's pad, and a spectator.

use fantoccini::{Client, Locator};
use serde_json::json;
use tempfile::TempDir;

use crate::browser::{
    Device, act_as, click, on_devices, open, sandbox, script, send, shows, start_game, tap, wait_for,
};
use crate::support::Process;

const PAD: Device = Device { width: 360, has_touch: false };

struct Table {
    /// The sandbox, as Player 2.
    discord: Client,
    /// Player 1's board.
    board: Client,
    spectator: Client,
    has_touch: bool,
    folder: TempDir,
    server: Option<Process>,
    port: u16,
}

async fn says(page: &Client, text: &str) {
    wait_for(page, &format!("//div[@id = 'lines'][contains(., '{text}')]")).await;
}

impl Table {
    async fn start_game(&self, options: &str) {
        start_game(&self.discord, options).await;
        act_as(&self.discord, "Player 1").await;
        click(&self.discord, "Open board").await;
        let link = wait_for(&self.discord, "//a[contains(., 'Full board')]").await.attr("href").await.unwrap();
        click(&self.discord, "Dismiss message").await;
        act_as(&self.discord, "Player 2").await;
        self.board.goto(&link.unwrap()).await.unwrap();
        says(&self.board, "Player 1 to p").await;
        click(&self.board, "Link for spectators").await;
        let shared = wait_for(&self.board, "//dialog[@open]/input").await.prop("value").await.unwrap();
        click(&self.board, "Cancel").await;
        self.spectator.goto(&shared.unwrap()).await.unwrap();
        says(&self.spectator, "Player 1 to p").await;
    }

    /// Waits until the point can be played.
    async fn place(&self, point: &str) {
        let button = wait_for(&self.board, &format!("//button[@aria-label = '{point}' and @class = 'legal']")).await;
        button.click().await.unwrap();
        if self.has_touch {
            wait_for(&self.board, &format!("//button[@aria-label = '{point}' and contains(@class, 'ghost')]")).await;
            button.click().await.unwrap();
        }
        wait_for(&self.board, &format!("//button[starts-with(@aria-label, '{point}, ')]")).await;
    }

    /// The page's player moves first, if `number` is odd.
    async fn take_turns(&self, first_number: usize, points: &[&str]) {
        for (number, point) in (first_number..).zip(points) {
            if number % 2 == 1 {
                self.place(point).await
            } else {
                tap(&self.discord, point).await
            }
            shows(&self.discord, &format!("Move {number}: {point}")).await;
            wait_for(&self.spectator, &format!("//button[. = '{number}. {point}']")).await;
        }
    }

    async fn restart(&mut self) {
        self.server = None;
        wait_for(&self.board, "//p[@id = 'connection' and not(@hidden)][contains(., 'Reconnecting')]").await;
        wait_for(&self.discord, "//p[contains(., 'Waiting for the bot')]").await;
        self.server = Some(sandbox(&self.folder, self.port).0);
        wait_for(&self.board, "//p[@id = 'connection' and @hidden]").await;
        act_as(&self.discord, "Player 2").await;
    }

    async fn play_blitz(&mut self) {
        self.start_game("clock:1+1").await;
        assert!(self.board.title().await.unwrap().contains("Your turn"));
        self.take_turns(1, &["H8", "G8", "H9", "G9"]).await;
        self.restart().await;
        wait_for(&self.board, "//div[@id = 'bottom-player']//span[contains(@class, 'running')]").await;
        self.take_turns(5, &["H10", "G10", "H7", "G7"]).await;

        // The last move is made by keyboard, from the point that was played before.
        script(&self.board, "document.querySelector('[aria-label^=\"H7, black stone\"]').focus()").await;
        for key in ["\u{e015}", "\u{e007}"] {
            self.board.active_element().await.unwrap().send_keys(key).await.unwrap();
        }
        says(&self.spectator, "Player 1 wins with five in a row").await;
        shows(&self.discord, "Player 1 wins with five in a row").await;
        assert!(self.spectator.find(Locator::XPath("//div[@id = 'buttons']/button")).await.is_err());
    }

    async fn play_taraguchi(&mut self) {
        self.start_game("opening:taraguchi-10").await;
        self.place("H8").await;
        click(&self.discord, "Play White").await;
        tap(&self.discord, "H9").await;
        click(&self.board, "Play Black").await;
        self.place("I9").await;
        shows(&self.discord, "Move 3: I9").await;
        click(&self.discord, "Play White").await;
        tap(&self.discord, "G8").await;
        click(&self.board, "Offer ten fifths").await;
        for (number, point) in (1..).zip(["I8", "I7", "J8", "J9", "J10", "I10", "G7", "G9", "G10", "F8"]) {
            if number == 6 {
                self.restart().await;
            }
            self.place(point).await;
        }
        shows(&self.discord, "the fifth move that stays").await;
        send(&self.discord, "/play i8").await;
        shows(&self.discord, "Move 5: I8").await;
        self.take_turns(6, &["J7", "I10", "J9", "I7"]).await;
        send(&self.discord, "/resign").await;
        says(&self.spectator, "Player 2 resigned").await;
    }

    async fn study(&self) {
        click(&self.board, "Analyse").await;
        wait_for(&self.board, "//div[@id = 'chart']/*").await;

        click(&self.board, "4. G8").await;
        says(&self.board, "Move 4: G8").await;
        self.place("C3").await;
        wait_for(&self.board, "//div[@class = 'variation']/button[. = '5. C3']").await;
        wait_for(&self.board, "//div[@id = 'engine']/button[starts-with(., 'A ')]").await;
        script(&self.board, "scrollTo(0, 0)").await;
        wait_for(&self.board, "//div[@id = 'moments']/button").await.click().await.unwrap();
        wait_for(&self.board, "//*[local-name() = 'circle' and @class = 'ring']").await;
    }
}

async fn play_two_games_and_study(device: Device) {
    on_devices([PAD, device, PAD], async move |[discord, board, spectator]: [Client; 3]| {
        let folder = TempDir::new().unwrap();
        let (server, port) = open(&discord, &folder).await;
        let mut table =
            Table { discord, board, spectator, has_touch: device.has_touch, folder, server: Some(server), port };
        table.play_blitz().await;
        table.play_taraguchi().await;
        table.study().await;
        let fit = "const board = document.getElementById('board').getBoundingClientRect();
            return [document.documentElement.scrollWidth, board.height <= innerHeight, board.width > 0.9 * Math.min(innerWidth, innerHeight - document.getElementById('bar').offsetHeight)]";
        assert_eq!(script(&table.board, fit).await, json!([device.width, true, true]));
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_on_a_touch_screen_of_360_px() {
    play_two_games_and_study(Device { width: 360, has_touch: true }).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a long sweep, which .ci/run runs"]
async fn sweep_on_a_desktop() {
    play_two_games_and_study(Device { width: 1280, has_touch: false }).await;
}
