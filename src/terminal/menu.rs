//! The menu: what to play, and how.

use ratatui::crossterm::event::KeyCode;

use super::Start;
use crate::club::{BotLevel, PuzzleFilter};
use crate::game::{Color, Opening, Rule, Size, TimeControl};
use crate::notation::{Hints, parse_clock, parse_size};
use crate::screens::{Language, t};
use crate::tcp::{DEFAULT_ADDRESS, NewGame, Opponent, Request};

const SIZES: [&str; 7] = ["9", "11", "13", "14x13", "15", "19", "20"];
const CLOCKS: [&str; 6] = ["none", "1+1", "3+2", "5+3", "10+5", "20+10"];
const TEXT_LIMIT: usize = 200;

#[derive(Clone, Debug)]
pub struct Choices {
    pub level: BotLevel,
    /// None for a random colour.
    pub color: Option<Color>,
    pub rule: Rule,
    pub size: Size,
    pub clock: TimeControl,
    pub opening: Option<Opening>,
    pub address: String,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            level: BotLevel::default(),
            color: Some(Color::Black),
            rule: Rule::default(),
            size: Size::default(),
            clock: TimeControl::default(),
            opening: None,
            address: DEFAULT_ADDRESS.into(),
        }
    }
}

impl Choices {
    pub fn new_game(&self, opponent: Opponent) -> NewGame {
        NewGame {
            opponent: Some(opponent),
            level: Some(self.level.to_string()),
            color: self.color.map(|color| color.to_string()),
            rule: Some(self.rule.to_string()),
            size: Some(self.size.to_string()),
            clock: Some(self.clock.to_string()),
            opening: self.opening.map(|opening| opening.to_string()),
            record: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Computer,
    TwoPlayers,
    Continue,
    Host,
    Join,
    Open,
    Puzzles,
    Quit,
    Level,
    Color,
    Rule,
    Size,
    Clock,
    Opening,
    Address,
}

pub const ITEMS: &[Item] = <Item as strum::VariantArray>::VARIANTS;

#[expect(clippy::large_enum_variant, reason = "returned once for a key, and never stored")]
pub enum MenuAction {
    Start(Start),
    Quit,
}

pub struct Menu {
    pub choices: Choices,
    pub selected: usize,
    /// What is being typed for the selected item.
    pub typing: Option<String>,
    pub message: String,
}

/// The value `by` places from the current one, wrapping around.
fn step<T: Copy + PartialEq>(values: impl IntoIterator<Item = T>, current: T, by: isize) -> T {
    let values: Vec<T> = values.into_iter().collect();
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index + values.len()).saturating_add_signed(by) % values.len()]
}

impl Menu {
    pub fn new(choices: Choices) -> Self {
        Self { choices, selected: 0, typing: None, message: String::new() }
    }

    pub fn item(&self) -> Item {
        ITEMS[self.selected]
    }

    /// A setting's value; none for an item that does something.
    pub fn value(&self, item: Item, language: Language) -> Option<String> {
        let choices = &self.choices;
        Some(match item {
            Item::Level => t!(language, &format!("level-{}", choices.level)),
            Item::Color => language.word("color", choices.color.map_or("random", <&str>::from)),
            Item::Rule => language.word("rule", choices.rule),
            Item::Size => choices.size.to_string(),
            Item::Clock => language.clock(choices.clock),
            Item::Opening => language.word("opening", choices.opening.map_or("none", <&str>::from)),
            Item::Address => choices.address.clone(),
            _ => return None,
        })
    }

    pub fn press(&mut self, key: KeyCode) -> Option<MenuAction> {
        self.message.clear();
        match (&mut self.typing, key) {
            (Some(text), KeyCode::Char(character)) if text.len() < TEXT_LIMIT => text.push(character),
            (Some(text), KeyCode::Backspace) => _ = text.pop(),
            (Some(_), KeyCode::Enter) => return self.submit(),
            (Some(_), KeyCode::Esc) => self.typing = None,
            (Some(_), _) => {}
            (None, KeyCode::Up | KeyCode::Char('w' | 'W')) => self.selected = step(0..ITEMS.len(), self.selected, -1),
            (None, KeyCode::Down | KeyCode::Char('s' | 'S')) => self.selected = step(0..ITEMS.len(), self.selected, 1),
            (None, KeyCode::Left | KeyCode::Char('a' | 'A')) => self.adjust(-1),
            (None, KeyCode::Right | KeyCode::Char('d' | 'D')) => self.adjust(1),
            (None, KeyCode::Enter | KeyCode::Char(' ')) => return self.choose(),
            (None, KeyCode::Backspace) if ITEMS[self.selected] == Item::Address => return self.choose(),
            (None, KeyCode::Char('q' | 'Q')) => return Some(MenuAction::Quit),
            (None, _) => {}
        }
        None
    }

    pub fn choose(&mut self) -> Option<MenuAction> {
        let create = |opponent| Request::Create(self.choices.new_game(opponent));
        let start = match self.item() {
            Item::Computer => Start::Local(create(Opponent::Computer)),
            Item::TwoPlayers => Start::Local(create(Opponent::Both)),
            Item::Continue => Start::Local(Request::Resume),
            Item::Host => Start::Host(self.choices.address.clone(), create(Opponent::Person)),
            Item::Puzzles => Start::Puzzles(PuzzleFilter::default()),
            Item::Quit => return Some(MenuAction::Quit),
            item => {
                self.typing = match item {
                    Item::Join | Item::Open => Some(String::new()),
                    Item::Address => Some(self.choices.address.clone()),
                    _ => None,
                };
                self.adjust(1);
                return None;
            }
        };
        Some(MenuAction::Start(start))
    }

    fn submit(&mut self) -> Option<MenuAction> {
        let text = self.typing.take()?.trim().to_owned();
        let entry = match self.item() {
            Item::Open => {
                return Some(MenuAction::Start(Start::Record(text.trim_matches(['"', '\'']).into(), Hints::default())));
            }
            Item::Address => {
                self.choices.address = text;
                return None;
            }
            _ if text.is_empty() => Request::Create(self.choices.new_game(Opponent::Computer)),
            _ => Request::Join { room: text },
        };
        Some(MenuAction::Start(Start::Remote(self.choices.address.clone(), entry)))
    }

    fn adjust(&mut self, by: isize) {
        let item = self.item();
        let choices = &mut self.choices;
        match item {
            Item::Level => choices.level = step(BotLevel::all(), choices.level, by),
            Item::Color => choices.color = step([Some(Color::Black), Some(Color::White), None], choices.color, by),
            Item::Rule => choices.rule = step(Rule::ALL, choices.rule, by),
            Item::Size => choices.size = step(SIZES.into_iter().flat_map(parse_size), choices.size, by),
            Item::Clock => choices.clock = step(CLOCKS.into_iter().flat_map(parse_clock), choices.clock, by),
            Item::Opening => {
                choices.opening = step([None].into_iter().chain(Opening::ALL.map(Some)), choices.opening, by);
                choices.rule = Opening::rule_for(choices.opening, None, choices.rule);
            }
            _ => {}
        }
        choices.opening = choices.opening.filter(|opening| opening.suits(choices.rule));
        if !choices.rule.allows(choices.size) {
            choices.size = Size::STANDARD;
        }
    }
}
