//! The menu's screen.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::{Appearance, too_small, wrapped};
use crate::screens::t;
use crate::terminal::menu::{ITEMS, Item, Menu};

const WIDTH: u16 = 48;
const HEIGHT: u16 = 22;

/// The columns before a setting's value.
const LABEL_WIDTH: usize = 14;

fn frame_in(area: Rect) -> Option<Rect> {
    let left = area.width.checked_sub(WIDTH)? / 2;
    let top = area.height.checked_sub(HEIGHT)? / 2;
    Some(Rect::new(area.x + left, area.y + top, WIDTH, area.height - top))
}

/// An item's row. A blank row follows the title, and another comes before the settings.
fn row_of(index: usize) -> u16 {
    2 + index as u16 + u16::from(index >= Item::Level as usize)
}

pub fn item_at(area: Rect, (x, y): (u16, u16)) -> Option<usize> {
    let frame = frame_in(area).filter(|frame| frame.contains((x, y).into()))?;
    (0..ITEMS.len()).find(|&index| frame.y + row_of(index) == y)
}

pub fn menu(frame: &mut Frame, menu: &Menu, appearance: Appearance) {
    let language = appearance.language;
    let Some(area) = frame_in(frame.area()) else {
        return too_small(frame, (WIDTH, HEIGHT), appearance);
    };
    let row = |offset: u16| Rect { y: area.y + offset, height: 1, ..area };
    frame.render_widget(Line::from(format!("  {}", t!(language, "menu-title"))).bold(), row(0));
    for (index, &item) in ITEMS.iter().enumerate() {
        let label = language.word("menu", item);
        let is_selected = index == menu.selected;
        // By columns and not by characters, since a Chinese one takes two.
        let gap = " ".repeat(LABEL_WIDTH.saturating_sub(Line::from(&*label).width()));
        let text = match menu.value(item, language) {
            Some(value) if is_selected && item != Item::Address => format!("{label}{gap}< {value} >"),
            Some(value) => format!("{label}{gap}  {value}"),
            None => label,
        };
        let line =
            if is_selected { Line::from(vec!["> ".into(), text.reversed()]) } else { format!("  {text}").into() };
        frame.render_widget(line, row(row_of(index)));
    }
    let foot = match &menu.typing {
        Some(text) => format!("{}\n{text}_", language.word("menu-ask", menu.item())),
        None if menu.message.is_empty() => t!(language, "menu-keys"),
        None => menu.message.clone(),
    };
    let top = row_of(ITEMS.len()) + 1;
    let below = Rect { x: area.x + 2, y: area.y + top, width: area.width - 2, height: area.height - top };
    frame.render_widget(Text::from_iter(wrapped(&foot, below.width)), below);
}
