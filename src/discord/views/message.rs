//! What a message holds, and its JSON. serenity has no builders for Components V2.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use super::Picture;
use crate::club::{Person, PlayerId, StoredGame};
use crate::discord::api::button::TWIN_MARK;
use crate::discord::api::markdown::shorten;
use crate::discord::api::payload::{COMPONENTS_V2, Emoji};
use crate::discord::api::{Button, File, Payload};
use crate::render::Tile;
use crate::screens::Field;

pub const CONTENT_LIMIT: usize = 2000;
/// For the lines that may be put before a long text.
pub const ROOM_FOR_NOTES: usize = 400;
const ALT_TEXT_LIMIT: usize = 1024;
const ROW_LIMIT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Blue = 1,
    Grey = 2,
    Green = 3,
    Red = 4,
}

/// A button or a select.
#[derive(Clone, Debug, Serialize)]
pub struct Control {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "String::is_empty")]
    custom_id: String,
    disabled: bool,
    #[serde(flatten)]
    face: Face,
    /// What it shows in place of its label, where the layout has tiles.
    #[serde(skip)]
    pub tile: Option<Tile>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Face {
    Button { label: String, style: u8 },
    EmojiButton { emoji: Emoji, style: u8 },
    Link { label: String, style: u8, url: String },
    Select { placeholder: String, options: Vec<Value> },
    UserSelect { placeholder: String },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Row {
        #[serde(rename = "type")]
        kind: u8,
        components: Vec<&'a Control>,
    },
    Other(Value),
}

impl<'a> Component<'a> {
    fn row(controls: impl IntoIterator<Item = &'a Control>) -> Self {
        Self::Row { kind: 1, components: controls.into_iter().collect() }
    }
}

impl Control {
    fn new(kind: u8, button: &Button, face: Face) -> Self {
        Self { kind, custom_id: button.id(), disabled: false, face, tile: None }
    }

    pub fn button(label: impl Into<String>, button: impl Into<Button>) -> Self {
        Self::new(2, &button.into(), Face::Button { label: label.into(), style: Style::Grey as u8 })
    }

    pub fn link(label: String, url: &str) -> Self {
        const LINK_STYLE: u8 = 5;
        let face = Face::Link { label, style: LINK_STYLE, url: url.into() };
        Self { kind: 2, custom_id: String::new(), disabled: false, face, tile: None }
    }

    /// Each option is a label and a value.
    pub fn select(placeholder: String, button: Button, options: impl Iterator<Item = (String, String)>) -> Self {
        let options = options.map(|(label, value)| json!({ "label": label, "value": value })).collect();
        Self::new(3, &button, Face::Select { placeholder, options })
    }

    pub fn user_select(placeholder: String, button: Button) -> Self {
        Self::new(5, &button, Face::UserSelect { placeholder })
    }

    pub fn style(mut self, chosen: Style) -> Self {
        if let Face::Button { style, .. } = &mut self.face {
            *style = chosen as u8;
        }
        self
    }

    /// The same button with nothing on it but the emoji.
    pub fn as_emoji(&self, emoji: Emoji) -> Self {
        let face = Face::EmojiButton { emoji, style: Style::Grey as u8 };
        Self { custom_id: self.custom_id.clone(), disabled: false, face, ..*self }
    }

    /// The label and the address, if it is a link.
    pub fn link_target(&self) -> Option<(&str, &str)> {
        if let Face::Link { label, url, .. } = &self.face { Some((label, url)) } else { None }
    }

    /// Marks its id until no control in these rows has the same.
    fn differ_from(&mut self, rows: &[Vec<Self>]) {
        while !self.custom_id.is_empty() && rows.iter().flatten().any(|other| other.custom_id == self.custom_id) {
            self.custom_id.push(TWIN_MARK);
        }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

/// A sentence, its picture with alt text, and a row of buttons. Without Components V2 each kind stands together.
#[derive(Clone, Debug)]
pub struct Panel {
    pub sentence: String,
    pub picture: (Picture, String),
    pub buttons: Vec<Control>,
}

/// What stands in place of a message's text and rows, where the layout has a pad.
#[derive(Clone, Debug)]
pub struct Keypad {
    pub text: String,
    pub rows: Vec<Vec<Control>>,
}

#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Message {
    pub text: String,
    /// With its alt text.
    pub picture: Option<(Picture, String)>,
    /// They follow the picture.
    pub panels: Vec<Panel>,
    /// Files to save.
    pub files: Vec<File>,
    pub rows: Vec<Vec<Control>>,
    /// Nobody else is notified, whatever the text mentions.
    pub pings: Vec<PlayerId>,
    /// Those whom the text names, so that their names can be left out.
    pub people: Vec<Person>,
    /// Names in the text that may have to be left out, and that no mention may replace.
    pub strangers: Vec<String>,
    pub keypad: Option<Keypad>,
    /// Lifts the limit of five rows, where the layout allows. A message keeps this for good.
    pub is_v2: bool,
}

impl Message {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(lines.into_iter().collect::<Vec<_>>().join("\n"))
    }

    pub fn picture(self, picture: Picture, alt_text: &str) -> Self {
        Self { picture: Some((picture, shorten(alt_text, ALT_TEXT_LIMIT))), ..self }
    }

    pub fn panel(mut self, text: String, (picture, alt_text): (Picture, &str), buttons: Vec<Control>) -> Self {
        self.panels.push(Panel { sentence: text, picture: (picture, shorten(alt_text, ALT_TEXT_LIMIT)), buttons });
        self
    }

    /// With a line before its text, in every layout.
    pub fn prefaced(mut self, line: &str) -> Self {
        for text in [Some(&mut self.text), self.keypad.as_mut().map(|keypad| &mut keypad.text)].into_iter().flatten() {
            text.insert_str(0, &format!("{line}\n"));
        }
        self
    }

    /// With a line after its text.
    pub fn followed_by(mut self, line: Option<String>) -> Self {
        self.text.extend(line.map(|line| format!("\n{line}")));
        self
    }

    /// With those of these lines that there are before its text.
    pub fn with_notes<const N: usize>(self, notes: [Option<String>; N]) -> Self {
        notes.iter().rev().flatten().fold(self, |message, note| message.prefaced(note))
    }

    pub fn has_emojis(&self) -> bool {
        self.rows.iter().flatten().any(|control| matches!(control.face, Face::EmojiButton { .. }))
    }

    pub fn has_link_buttons(&self) -> bool {
        self.rows.iter().flatten().any(|control| control.link_target().is_some())
    }

    pub fn pictures(&self) -> impl Iterator<Item = &(Picture, String)> {
        self.picture.iter().chain(self.panels.iter().map(|panel| &panel.picture))
    }

    /// Adds controls as a row, or as several if they are more than a row holds.
    pub fn row(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        for (index, mut control) in controls.into_iter().enumerate() {
            if index % ROW_LIMIT == 0 {
                self.rows.push(Vec::new());
            }
            control.differ_from(&self.rows);
            if let Some(row) = self.rows.last_mut() {
                row.push(control);
            }
        }
        self
    }

    /// Takes the place of a menu without being any shorter. The menu's rows below its own stay, greyed out.
    pub fn over(self, mut menu: Self) -> Self {
        let below: Vec<_> = std::mem::replace(&mut menu.rows, self.rows).into_iter().skip(menu.rows.len()).collect();
        let greyed = |control: Control| control.style(Style::Grey).disabled(true);
        below
            .into_iter()
            .fold(menu.followed_by(Some(self.text)), |message, row| message.row(row.into_iter().map(greyed)))
    }

    pub fn ping(mut self, players: impl IntoIterator<Item = PlayerId>) -> Self {
        self.pings.extend(players);
        self
    }

    pub fn naming<'a>(mut self, people: impl IntoIterator<Item = &'a Person>) -> Self {
        self.people.extend(people.into_iter().cloned());
        self
    }

    pub fn naming_strangers<'a>(mut self, people: impl IntoIterator<Item = &'a Person>) -> Self {
        self.strangers.extend(people.into_iter().map(|person| person.name.clone()));
        self
    }

    pub fn naming_players(mut self, stored: &StoredGame) -> Self {
        self.strangers.extend(stored.info.iter().flat_map(|info| [info.black.clone(), info.white.clone()]).flatten());
        if stored.is_between_strangers() {
            self.naming_strangers(stored.people())
        } else {
            self.naming(stored.people())
        }
    }

    /// It differs, all but certainly, if the text or the buttons do. It is never negative.
    pub fn digest(&self) -> i64 {
        let mut hasher = DefaultHasher::new();
        self.text.hash(&mut hasher);
        self.pictures().for_each(|(_, alt_text)| alt_text.hash(&mut hasher));
        self.rows.iter().flatten().for_each(|control| control.custom_id.hash(&mut hasher));
        (hasher.finish() >> 1).cast_signed()
    }

    /// The body of a message that has no pictures.
    pub fn payload(&self) -> Payload {
        self.payload_with(Vec::new())
    }

    /// The body that makes this message, or replaces all of another with it. `drawn` are its pictures.
    pub fn payload_with(&self, drawn: Vec<File>) -> Payload {
        let files: Vec<File> = drawn.into_iter().chain(self.files.iter().cloned()).collect();
        let alt_texts = self.pictures().map(|(_, alt_text)| Some(alt_text)).chain(std::iter::repeat(None));
        let (attachments, galleries): (Vec<Value>, Vec<Value>) = (0u8..)
            .zip(files.iter().zip(alt_texts))
            .map(|(id, (File { name, .. }, alt_text))| {
                let item = json!({ "media": { "url": format!("attachment://{name}") }, "description": alt_text });
                (
                    json!({ "id": id.to_string(), "filename": name, "description": alt_text }),
                    json!({ "type": 12, "items": [item] }),
                )
            })
            .unzip();
        let pings: Vec<String> = self.pings.iter().map(PlayerId::to_string).collect();
        let mut json = json!({ "allowed_mentions": { "parse": [], "users": pings } });
        json["attachments"] = attachments.into();
        let text = |text: &str| Component::Other(json!({ "type": 10, "content": text }));
        let mut components = Vec::new();
        let mut galleries = galleries.into_iter().map(Component::Other);
        if self.is_v2 {
            json["flags"] = json!(COMPONENTS_V2);
            components.push(text(&self.text));
            components.extend(galleries.by_ref().take(self.picture.iter().len()));
            for (panel, gallery) in self.panels.iter().zip(galleries) {
                components.extend([text(&panel.sentence), gallery, Component::row(&panel.buttons)]);
            }
        } else {
            let sentences = self.panels.iter().map(|panel| panel.sentence.as_str());
            let content = [self.text.as_str()].into_iter().chain(sentences).collect::<Vec<_>>().join("\n");
            json["content"] = json!(shorten(&content, CONTENT_LIMIT));
            components.extend(self.panels.iter().map(|panel| Component::row(&panel.buttons)));
        }
        components.extend(self.rows.iter().map(Component::row));
        Payload { json, components: to_raw_value(&components).ok(), files }
    }
}

/// A modal that asks for one line of text.
pub fn modal(button: &Button, title: &str, label: &str, placeholder: &str, longest: usize) -> Value {
    let input = json!({
        "type": 4, "custom_id": "at", "style": 1, "label": label, "placeholder": placeholder, "max_length": longest,
    });
    json!({ "custom_id": button.id(), "title": title, "components": [{ "type": 1, "components": [input] }] })
}

/// A modal with one text, which may be left empty.
pub fn field_modal(button: &Button, title: &str, field: &Field) -> Value {
    let input = json!({
        "type": 4, "custom_id": "text", "style": 1 + u8::from(field.has_lines), "label": field.label,
        "max_length": field.longest, "required": false,
    });
    json!({ "custom_id": button.id(), "title": title, "components": [{ "type": 1, "components": [input] }] })
}

/// A modal that takes a text or a file.
pub fn upload_modal(button: &Button, title: &str, [text_label, file_label]: [String; 2], longest: usize) -> Value {
    let text = json!({ "type": 4, "custom_id": "text", "style": 2, "max_length": longest, "required": false });
    let file = json!({ "type": 19, "custom_id": "file", "min_values": 0, "required": false });
    let labelled = |label, component| json!({ "type": 18, "label": label, "component": component });
    json!({ "custom_id": button.id(), "title": title, "components": [labelled(text_label, text), labelled(file_label, file)] })
}
