//! The bot's levels: the engine's own, and `auto`, which follows a person's results.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Level, UnknownLevel};

const AUTO: &str = "auto";

/// Strengths and steps are in tenths of a level.
const LEVEL: i8 = 10;
const STRONGEST: i8 = 8 * LEVEL;
const SMALLEST_STEP: i8 = 2;

/// A level that a person can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotLevel {
    Auto,
    Fixed(Level),
}

/// How strongly `auto` plays one game. Its stored name is `auto:34:-2` for level 3.4, reached by a step of 0.2 down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AutoStrength {
    tenths: i8,
    /// The change that led to it. 0 before the first result.
    last_step: i8,
}

impl BotLevel {
    /// `auto`, levels 0 to 8, and `classic`.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Auto].into_iter().chain(Level::all().map(Self::Fixed))
    }

    /// None for `auto` and `classic`.
    pub fn number(self) -> Option<u8> {
        if let Self::Fixed(level) = self { level.number() } else { None }
    }
}

impl Default for BotLevel {
    fn default() -> Self {
        Self::Fixed(Level::default())
    }
}

impl fmt::Display for BotLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Fixed(level) = self { level.fmt(f) } else { f.write_str(AUTO) }
    }
}

/// Text that names none of the bot's levels.
#[derive(Debug, thiserror::Error)]
#[error("the level must be auto, 0 to 8, or classic")]
pub struct UnknownBotLevel;

impl FromStr for BotLevel {
    type Err = UnknownBotLevel;

    /// Also reads the name that a game stores for its bot.
    fn from_str(text: &str) -> Result<Self, UnknownBotLevel> {
        if text.trim().eq_ignore_ascii_case(AUTO) || AutoStrength::of_name(text).is_some() {
            return Ok(Self::Auto);
        }
        text.parse().map(Self::Fixed).map_err(|UnknownLevel { .. }| UnknownBotLevel)
    }
}

impl AutoStrength {
    /// For someone who has no result against `auto` yet.
    pub fn starting_at(number: u8) -> Self {
        Self { tenths: number.min(8) as i8 * LEVEL, last_step: 0 }
    }

    pub fn of_name(name: &str) -> Option<Self> {
        let (tenths, last_step) = name.strip_prefix(AUTO)?.strip_prefix(':')?.split_once(':')?;
        let tenths = tenths.parse().ok().filter(|tenths| (0..=STRONGEST).contains(tenths))?;
        Some(Self { tenths, last_step: last_step.parse().ok().filter(|step| (-LEVEL..=LEVEL).contains(step))? })
    }

    pub fn name(self) -> String {
        format!("{AUTO}:{}:{}", self.tenths, self.last_step)
    }

    /// 3 for 3.4.
    pub fn level_below(self) -> u8 {
        (self.tenths / LEVEL).unsigned_abs()
    }

    /// The strength for the next game. The first step is a whole level. Steps then halve when the result turns, and grow
    /// again while it stays the same. So it finds a person in a few games, and then keeps near them.
    pub fn after(self, has_person_won: bool) -> Self {
        let direction = if has_person_won { 1 } else { -1 };
        let size = match self.last_step.abs() {
            0 => LEVEL,
            size if self.last_step.signum() == direction => (size + size / 2).min(LEVEL),
            size => (size / 2).max(SMALLEST_STEP),
        };
        Self { tenths: (self.tenths + direction * size).clamp(0, STRONGEST), last_step: direction * size }
    }

    /// At 3.4, level 4 makes four moves in ten, and level 3 the others. So it errs as those two do.
    pub fn level_for_a_move(self, rng: &mut fastrand::Rng) -> Level {
        Level::numbered(((self.tenths + rng.i8(0..LEVEL)) / LEVEL).unsigned_abs()).unwrap_or(Level::STRONGEST)
    }
}

/// "3.4"
impl fmt::Display for AutoStrength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / LEVEL, self.tenths % LEVEL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::game::{Color, Move, Position, Rule, Size};

    #[test]
    fn the_steps_start_at_a_level_halve_when_the_result_turns_and_stay_within_the_levels() {
        let path = |start, results: &str| {
            let next = |strength: &mut AutoStrength, result| {
                *strength = strength.after(result == 'w');
                assert_eq!(AutoStrength::of_name(&strength.name()), Some(*strength));
                Some(strength.to_string())
            };
            Vec::from_iter(results.chars().scan(AutoStrength::starting_at(start), next)).join(" ")
        };
        assert_eq!(path(0, "wwwlwlwww"), "1.0 2.0 3.0 2.5 2.7 2.5 2.7 3.0 3.4");
        assert_eq!([path(0, "llw"), path(8, "wwl")], ["0.0 0.0 0.5", "8.0 8.0 7.5"]);
        assert_eq!(AutoStrength::starting_at(3).after(false).name(), "auto:20:-10");
        assert_eq!(["auto:81:0", "auto:1:127", "auto"].map(AutoStrength::of_name), [None; 3]);
    }

    #[test]
    fn a_strength_between_two_levels_mixes_only_those() {
        let (strength, mut rng) = (AutoStrength { tenths: 34, last_step: 0 }, fastrand::Rng::with_seed(1));
        let levels = Vec::from_iter((0..1000).filter_map(|_| strength.level_for_a_move(&mut rng).number()));
        let count = |number| levels.iter().filter(|&&level| level == number).count();
        assert!(count(3) + count(4) == 1000 && (350..450).contains(&count(4)));
    }

    /// `auto`'s half points in each game from the tenth on, against a newcomer who plays as one level does.
    fn results_against(person: Level, games: usize, rule: Rule, seed: u64) -> Vec<usize> {
        let (mut engine, mut rng) = (Engine::with_memory(1 << 20), fastrand::Rng::with_seed(seed));
        let mut strength = AutoStrength::starting_at(0);
        let play = |number: usize| {
            let persons_color = Color::BOTH[number % 2];
            let mut game = Position::new(rule, Size::STANDARD).unwrap();
            loop {
                let level = if game.to_move() == persons_color { person } else { strength.level_for_a_move(&mut rng) };
                let limits = Limits::default().with_seed(rng.u64(..)).with_nodes(300_000);
                let Some(choice) = engine.think(&game, level, limits) else { break };
                game.play(Move::Place(choice.point)).unwrap();
            }
            let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) else { return 1 };
            strength = strength.after(winner == persons_color);
            2 * usize::from(winner != persons_color)
        };
        Vec::from_iter((0..games).map(play)).split_off(9)
    }

    fn check_scores(levels: std::ops::RangeInclusive<u8>, people: u64, games: usize) {
        for number in levels {
            let person = Level::numbered(number).unwrap();
            let of_person = |seed: u64| results_against(person, games, Rule::ALL[seed as usize % 4], seed);
            let results = Vec::from_iter((0..people).flat_map(of_person));
            let percent = 50 * results.iter().sum::<usize>() / results.len();
            println!("against level {number}: {percent}% in {} games", results.len());
            assert!((40..60).contains(&percent), "{percent}% against level {number}");
        }
    }

    #[test]
    fn it_scores_about_half_against_the_low_levels() {
        check_scores(1..=3, 2, 49);
    }

    #[test]
    #[ignore = "a long sweep, which .ci/run runs"]
    fn sweep_auto_scores_about_half_against_each_level() {
        check_scores(1..=6, 12, 29);
    }
}
