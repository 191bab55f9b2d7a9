//! The forms that one message can take, for when Discord will not take the richest.

use std::collections::HashMap;

use super::message::CONTENT_LIMIT;
use super::{Control, Message};
use crate::discord::api::markdown::{self, bold, shorten};
use crate::discord::api::payload::Emoji;
use crate::game::{Color, Point, Position};
use crate::render::Tile;

/// How a running game's message looks. Each asks less of Discord than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// The picture over a pad of tiles, which needs Components V2 and the app's own emojis.
    Tiles,
    /// The picture over a pad that has its point's name on each key.
    Named,
    /// An ordinary message: the picture, and a button that asks for the point.
    Simple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub layout: Layout,
    /// With no file, no emoji of ours and nobody's name.
    pub is_text_only: bool,
    /// With each link's address in the text, in place of its button.
    pub spells_out_links: bool,
}

impl Format {
    pub const fn richest(layout: Layout) -> Self {
        Self { layout, is_text_only: false, spells_out_links: false }
    }
}

impl Message {
    pub fn in_format(mut self, format: Format, tiles: &HashMap<Tile, Emoji>) -> Self {
        let has_pad = self.keypad.is_some();
        match self.keypad.take() {
            Some(keypad) if format.layout != Layout::Simple => {
                self.text = keypad.text;
                self.rows = keypad.rows;
            }
            _ => self.picture.iter_mut().for_each(|(picture, _)| picture.remove_pad()),
        }
        self.spell_out_links(|url| format.spells_out_links || !suits_a_button(url));
        self.is_v2 &= format.layout != Layout::Simple;
        if format.is_text_only {
            return self.into_text_only(has_pad);
        } else if format.layout == Layout::Tiles {
            put_on_tiles(&mut self.rows, tiles);
        }
        self
    }

    /// Moves these links from their buttons into the text.
    fn spell_out_links(&mut self, is_chosen: impl Fn(&str) -> bool) {
        let mut lines = Vec::new();
        for row in &mut self.rows {
            let chosen = row.extract_if(.., |control| control.link_target().is_some_and(|(_, url)| is_chosen(url)));
            lines.extend(chosen.filter_map(|link| link.link_target().map(|(label, url)| format!("{label}: <{url}>"))));
        }
        self.rows.retain(|row| !row.is_empty());
        lines.iter().for_each(|line| _ = self.add_if_it_fits(line, false));
    }

    /// Over a pad the text comes last, beside the keys.
    fn into_text_only(mut self, has_pad: bool) -> Self {
        for name in self.strangers.iter().filter(|name| !name.is_empty()) {
            self.text = self.text.replace(&bold(name), "👤");
        }
        for person in &self.people {
            self.text = self.text.replace(&bold(&person.name), &markdown::user(person.id));
        }
        let panels = std::mem::take(&mut self.panels);
        for panel in &panels {
            self.text += &format!("\n{}", panel.picture.1);
        }
        self.text = shorten(&self.text, CONTENT_LIMIT);
        if let Some((picture, alt_text)) = self.picture.take()
            && let Some(position) = picture.position()
        {
            self.add_if_it_fits(&grid(position), has_pad);
            if !alt_text.lines().next().is_some_and(|line| self.text.contains(line)) {
                self.add_if_it_fits(&alt_text, has_pad);
            }
        }
        for file in std::mem::take(&mut self.files) {
            // A backtick in a name would end the block.
            let block = format!("```\n{}\n```", String::from_utf8_lossy(&file.bytes).trim_end().replace('`', "'"));
            if !self.add_if_it_fits(&block, false) {
                self.files.push(file);
            }
        }
        panels.into_iter().fold(self, |message, panel| message.row(panel.buttons))
    }

    fn add_if_it_fits(&mut self, lines: &str, goes_first: bool) -> bool {
        let longer = if goes_first { format!("{lines}\n{}", self.text) } else { format!("{}\n{lines}", self.text) };
        let fits = longer.encode_utf16().count() <= CONTENT_LIMIT;
        if fits {
            self.text = longer;
        }
        fits
    }
}

/// Discord is reported to refuse a whole message if a link button's host has no dot, as in `http://nas:7118`.
fn suits_a_button(url: &str) -> bool {
    url::Url::parse(url).is_ok_and(|url| url.host_str().is_some_and(|host| host.contains('.')))
}

/// Turns keys into tiles, once all of their theme's are there.
fn put_on_tiles(rows: &mut [Vec<Control>], uploaded: &HashMap<Tile, Emoji>) {
    let theme = rows.iter().flatten().find_map(|key| key.tile).map(|tile| tile.theme);
    if theme.is_some_and(|theme| Tile::of_theme(theme).all(|tile| uploaded.contains_key(&tile))) {
        for key in rows.iter_mut().flatten() {
            if let Some(emoji) = key.tile.and_then(|tile| uploaded.get(&tile)) {
                *key = key.as_emoji(emoji.clone());
            }
        }
    }
}

/// The board as a code block: X for Black, O for White, and brackets around the last move.
fn grid(position: &Position) -> String {
    let size = position.size();
    let letters: String = ('A'..).take(size.width().into()).flat_map(|letter| [' ', letter]).collect();
    let line = |row: u8| {
        let sign = |column| match position.board().get(Point::new(column, row)) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        let mut signs: Vec<char> = (0..size.width()).flat_map(|column| [' ', sign(column)]).chain([' ']).collect();
        if let Some(last) = position.last_point().filter(|last| last.row() == row) {
            signs[2 * usize::from(last.column())] = '(';
            signs[2 * usize::from(last.column()) + 2] = ')';
        }
        format!("{:>2}{}\n", row + 1, String::from_iter(signs).trim_end())
    };
    format!("```\n  {letters}\n{}```", (0..size.height()).rev().map(line).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::played;

    #[test]
    fn the_grid_keeps_its_columns_around_the_last_move() {
        let grid = grid(&played(Rule::Freestyle, "a15 b15 o1"));
        let lines: Vec<&str> = grid.lines().collect();
        assert_eq!(lines[1], "   A B C D E F G H I J K L M N O");
        assert_eq!(lines[2], "15 X O . . . . . . . . . . . . .");
        assert_eq!(lines[16], " 1 . . . . . . . . . . . . . .(X)");
    }
}
