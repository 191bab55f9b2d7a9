//! What a person or a server can choose. These are stored as JSON, so keys are never renamed.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::club::{ChannelId, GameOptions, HouseRules, UsualTerms, Venue};
use crate::discord::api::Switch;
use crate::game::{Millis, Opening, Rule, Size, TimeControl};
use crate::notation::{parse_clock, parse_opening, parse_rule, parse_size};
use crate::render::Theme;
use crate::screens::Language;

/// The value of the choice that leaves a setting to follow Discord or the server.
pub const AUTO: &str = "auto";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personal {
    /// None to follow the person's Discord.
    pub language: Option<Language>,
    /// None to follow the server.
    pub theme: Option<String>,
    pub confirm: bool,
    pub pings: bool,
    pub text_board: bool,
    pub named_keys: bool,
    /// Whether strangers see no name.
    pub anonymous: bool,
    pub game_options: GameOptions,
    /// The rest are no choices, but what the bot has found. This one: the commands are on the person's account.
    pub has_installed: bool,
    pub refused_direct_message_at: Option<Millis>,
    /// The JSON of the course's exercise that waits for their move, and when it was shown. `/play` answers it.
    pub open_exercise: Option<(String, Millis)>,
}

impl Default for Personal {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            confirm: false,
            pings: true,
            text_board: false,
            named_keys: false,
            anonymous: false,
            game_options: GameOptions::default(),
            open_exercise: None,
            has_installed: false,
            refused_direct_message_at: None,
        }
    }
}

impl Personal {
    pub fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Confirm => &mut self.confirm,
            Switch::Pings => &mut self.pings,
            Switch::TextBoard => &mut self.text_board,
            Switch::NamedKeys => &mut self.named_keys,
            Switch::Anonymous => &mut self.anonymous,
        }
    }

    /// A tile has no alt text, so a text board comes with named keys.
    pub fn wants_named_keys(&self) -> bool {
        self.named_keys || self.text_board
    }

    pub fn theme(&self) -> Option<Theme> {
        self.theme.as_ref()?.parse().ok()
    }
}

/// A text that is empty stands for the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Server {
    /// None to follow the server's own setting in Discord.
    pub language: Option<Language>,
    pub rule: String,
    pub size: String,
    pub clock: String,
    pub opening: String,
    pub theme: String,
    /// Such as `Asia/Tokyo`.
    pub time_zone: String,
    pub threads: bool,
    /// Whether it takes Manage Server to create a tournament.
    pub admin_tournaments: bool,
    #[serde(flatten)]
    pub rules: HouseRules,
    /// Where the daily puzzle is posted, and the language that Discord reported there.
    pub daily_puzzle: Option<(ChannelId, String)>,
    /// No choice, but what the bot has found: the server installed only the commands.
    pub lacks_bot_user: bool,
}

impl Server {
    pub fn rule(&self) -> Rule {
        parse_rule(&self.rule).unwrap_or_default()
    }

    /// A size that was chosen under another rule gives way to this one.
    pub fn size(&self) -> Size {
        parse_size(&self.size).ok().filter(|&size| self.rule().allows(size)).unwrap_or_default()
    }

    pub fn clock(&self) -> TimeControl {
        parse_clock(&self.clock).unwrap_or_default()
    }

    /// An opening that was chosen under another rule gives way too.
    pub fn opening(&self) -> Option<Opening> {
        parse_opening(&self.opening).ok().filter(|opening| opening.suits(self.rule()))
    }

    pub fn time_zone(&self) -> Option<TimeZone> {
        TimeZone::get(&self.time_zone).ok()
    }

    pub fn usual_terms(&self) -> UsualTerms {
        UsualTerms {
            rule: self.rule(),
            size: self.size(),
            clock: self.clock(),
            opening: parse_opening(&self.opening).ok(),
        }
    }

    pub fn theme(&self) -> Theme {
        self.theme.parse().unwrap_or_default()
    }
}

/// All that a message depends on, besides what it is about.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub language: Language,
    pub theme: Theme,
    pub text_board: bool,
    pub named_keys: bool,
}

impl Look {
    /// For what everyone in a place sees. A direct message has one reader, whose choices count.
    pub fn public(venue: &Venue, server: &Server, personal: &Personal) -> Self {
        let (chosen, theme) = if venue.kind.is_private() {
            (personal.language, personal.theme().unwrap_or_default())
        } else {
            (server.language, server.theme())
        };
        let language = chosen.or(Language::of_locale(&venue.locale)).unwrap_or_default();
        Self { language, theme, text_board: false, named_keys: false }
    }

    /// For what is about one player alone, in a place where others may see it.
    pub fn for_owner(self, owner: &Personal) -> Self {
        Self { language: owner.language.unwrap_or(self.language), theme: owner.theme().unwrap_or(self.theme), ..self }
    }

    /// With what this reader needs too.
    pub fn for_reader(self, reader: &Personal) -> Self {
        Self {
            text_board: self.text_board || reader.text_board,
            named_keys: self.named_keys || reader.wants_named_keys(),
            ..self
        }
    }
}
