//! What the manager sets with `INFO`.

use std::time::Duration;

use crate::game::Rule;
use crate::lab::RULE_CODES;

const MEGABYTE: u64 = 1 << 20;

/// What the process needs besides its table.
const OVERHEAD: u64 = 24 * MEGABYTE;

/// The table for long thinks. Short ones keep the small table, which stays in the processor's cache.
const LARGE_TABLE: u64 = 128 * MEGABYTE;
const LONG_THINK: Duration = Duration::from_secs(3);
const SMALLEST_TABLE: u64 = MEGABYTE / 4;
pub const LARGEST_TABLE: u64 = 1024 * MEGABYTE;

pub const MOST_THREADS: u64 = 64;

/// Until the manager names a time.
const DEFAULT_TURN_MS: u64 = 5000;

/// A limit of 0 is none.
#[derive(Default)]
pub struct Settings {
    /// Whether the manager speaks Yixin-Board's dialect, in which some numbers mean other things.
    pub is_yixin: bool,
    rule_code: u64,
    turn_ms: Option<u64>,
    is_match_unlimited: bool,
    left_ms: Option<u64>,
    max_memory: u64,
    table_kilobytes: u64,
    max_nodes: u64,
    threads: u64,
}

impl Settings {
    /// Ignores unknown keys and bad values, since `INFO` gets no answer.
    pub fn apply(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>().map(|value| value.max(0).unsigned_abs()) else { return };
        match key {
            "TIMEOUT_TURN" => self.turn_ms = Some(value),
            "TIMEOUT_MATCH" => {
                self.is_match_unlimited = value == 0;
                self.left_ms = Some(value);
            }
            "TIME_LEFT" => self.left_ms = Some(value),
            "MAX_MEMORY" => self.max_memory = value,
            "HASH_SIZE" => self.table_kilobytes = value,
            "MAX_NODE" => self.max_nodes = value,
            "THREAD_NUM" => self.threads = value,
            "RULE" => self.rule_code = value,
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, String> {
        // Renju may come with the bit for exactly five. In Gomocup, 2 is a continuous game.
        if self.rule_code == 5 || (self.rule_code == 2 && self.is_yixin) {
            return Ok(Rule::Renju);
        }
        let known = RULE_CODES.into_iter().find(|&(_, code)| u64::from(code) == self.rule_code);
        known.map(|(rule, _)| rule).ok_or("the rule must be 0, 1, 4 or 9".into())
    }

    /// The time for this move: its own limit or a share of the match's, less a margin for the pipe
    /// and the scheduler.
    pub fn move_time(&self) -> Duration {
        let share = self.left_ms.filter(|_| !self.is_match_unlimited).map_or(u64::MAX, |left| left / 16);
        let millis = self.turn_ms.unwrap_or(DEFAULT_TURN_MS).min(share);
        let margin = (3 + millis / 25).min(millis / 2);
        Duration::from_millis(millis - margin)
    }

    pub fn spend(&mut self, time: Duration) {
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(time.as_millis() as u64));
    }

    /// Yixin-Board counts nodes in thousands.
    pub fn nodes(&self) -> Option<u64> {
        (self.max_nodes > 0).then_some(self.max_nodes.saturating_mul(if self.is_yixin { 1000 } else { 1 }))
    }

    pub fn helpers(&self) -> Option<usize> {
        (self.threads.min(MOST_THREADS) as usize).checked_sub(1)
    }

    /// A table that has grown keeps its size, unless the manager limits it.
    pub fn table_bytes(&self, current: usize) -> usize {
        let wanted = match self.table_kilobytes {
            0 if self.move_time() >= LONG_THINK => LARGE_TABLE,
            0 => current as u64,
            kilobytes => kilobytes.saturating_mul(1024),
        };
        let allowed = if self.max_memory == 0 { u64::MAX } else { self.max_memory.saturating_sub(OVERHEAD) / 2 };
        wanted.min(allowed).clamp(SMALLEST_TABLE, LARGEST_TABLE) as usize
    }
}
