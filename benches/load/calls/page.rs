//! Opening each kind of page, a move on it, and its buttons. Its messages are private, so no other build is compared.

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::discord::{link, until_idle};
use super::{Table, quiet_game};
use crate::page::Page;
use crate::players::Stage;

const DEPTH: usize = 2;
const MOVE: &str = "a move";

/// The label and the request of each button in a part of a screen.
fn buttons(part: &Value) -> Vec<(String, &Value)> {
    match (part, part["label"].as_str()) {
        (_, Some(label)) if part["request"].is_object() => {
            vec![(label.replace(char::is_numeric, ""), &part["request"])]
        }
        (Value::Object(fields), _) => fields.values().flat_map(buttons).collect(),
        (Value::Array(items), _) => items.iter().flat_map(buttons).collect(),
        _ => Vec::new(),
    }
}

/// The time of the last press, or with none that of opening the page. Also gives the screen after it.
async fn time(stage: &Stage, commands: &str, presses: &[String]) -> Option<(Duration, Value)> {
    let link = link(stage, commands).await?;
    until_idle(stage).await;
    let mut started = Instant::now();
    let mut page = Page::open(&link).await;
    for label in presses {
        let request =
            buttons(&page.screen).into_iter().find(|(name, _)| name == label).map(|(_, request)| request.clone());
        started = Instant::now();
        match request {
            Some(request) => _ = page.send(request).await,
            None if label == MOVE => page.place("a1").await,
            None => return None,
        }
        // The first message only says that the request has arrived.
        let answer = async { while page.next().await.is_some_and(|message| message["type"] == "alive") {} };
        tokio::time::timeout(Duration::from_secs(3), answer).await.ok()?;
    }
    Some((started.elapsed(), page.screen))
}

pub async fn time_all(stage: &Stage, rounds: usize) -> Table {
    let long_game = format!("/import size:20 moves:{}|/board web:true", quiet_game(20, 200));
    let pages = [
        ("A game", "/challenge level:3 color:black|/board web:true"),
        ("A record of 200 moves", &long_game),
        ("A puzzle", "/puzzle web:true"),
        ("The course", "/learn web:true"),
        ("A tournament", "/tournament create|/tournament standings web:true"),
    ];
    let (mut table, mut seen) = (Table::default(), HashSet::new());
    let mut queue = VecDeque::from_iter(pages.map(|page| (page, Vec::new())));
    while let Some((page @ (name, commands), presses)) = queue.pop_front() {
        for round in 0..rounds {
            let Some((time, screen)) = time(stage, commands, &presses).await else { continue };
            table.note(&[vec![name.to_owned()], presses.clone()].concat().join(" › "), 0, time);
            let labels =
                buttons(&screen).into_iter().map(|(label, _)| label).filter(|label| seen.insert(label.clone()));
            let a_move = (round == 0 && screen["board"]["target"].is_string()).then(|| MOVE.to_owned());
            for label in labels.chain(a_move).filter(|_| presses.len() < DEPTH) {
                queue.push_back((page, [presses.clone(), vec![label]].concat()));
            }
        }
    }
    table
}
