//! When a tournament starts, as people type it.

use jiff::tz::TimeZone;

use super::local_time::LocalTime;
use crate::discord::commands::common::{Answer, Argument, OptionValue, text_of};
use crate::game::Millis;
use crate::notation::fold_without_spaces;
use crate::screens::{Language, Refusal};

const UNITS: [(Millis, &[&str]); 4] = [
    (1000, &["s", "sec", "secs", "second", "seconds", "秒", "초", "секунд", "giay"]),
    (
        60_000,
        &[
            "",
            "m",
            "min",
            "mins",
            "minute",
            "minutes",
            "分",
            "分钟",
            "分鐘",
            "분",
            "мин",
            "минут",
            "минуту",
            "минуты",
            "phut",
        ],
    ),
    (
        3_600_000,
        &[
            "h",
            "hr",
            "hrs",
            "hour",
            "hours",
            "小时",
            "小時",
            "時間",
            "시간",
            "ч",
            "час",
            "часа",
            "часов",
            "gio",
            "tieng",
        ],
    ),
    (86_400_000, &["d", "day", "days", "天", "日", "일", "день", "дня", "днеи", "ngay"]),
];

/// "In" and "later", which stand before and after a time from now.
const IN: [&str; 3] = ["in", "через", "sau"];
const LATER: [&str; 5] = ["后", "後", "후", "뒤", "nua"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTime {
    After(Millis),
    At(Millis),
    Local(LocalTime),
    /// Such as "19h", which is a time of day in Vietnamese, and a time from now in our other languages.
    Either(Millis, LocalTime),
}

impl StartTime {
    /// `zone` is the server's. Discord does not tell a person's own.
    pub fn moment(self, now: Millis, zone: Option<TimeZone>, language: Language) -> Answer<Millis> {
        match self {
            Self::Either(_, time) if language == Language::Vietnamese => Self::Local(time).moment(now, zone, language),
            Self::After(delay) | Self::Either(delay, _) => Ok(now.saturating_add(delay)),
            Self::At(moment) => Ok(moment),
            Self::Local(time) => {
                let zone = zone.ok_or(Refusal::Said("refused-no-time-zone"))?;
                time.moment(now, &zone).ok_or(Refusal::Said("refused-tournament-start-typo"))
            }
        }
    }

    /// Reads a time from now, or a Discord timestamp.
    fn parse(text: &str) -> Option<Self> {
        let text = fold_without_spaces(text);
        if let Some(timestamp) = text.strip_prefix("<t:") {
            let seconds: Millis = timestamp.strip_suffix('>')?.split(':').next()?.parse().ok()?;
            return Some(Self::At(seconds.saturating_mul(1000)));
        }
        let rest = IN.iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text);
        let mut rest = LATER.iter().find_map(|word| rest.strip_suffix(word)).unwrap_or(rest);
        let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
        let mut delay = 0.0;
        loop {
            let (number, after_number) = rest.split_at(rest.find(|next| !is_numeric(next)).unwrap_or(rest.len()));
            let (unit, after_unit) = after_number.split_at(after_number.find(is_numeric).unwrap_or(after_number.len()));
            let (length, _) = UNITS.iter().find(|(_, names)| names.contains(&unit))?;
            delay += number.parse::<f64>().ok()? * *length as f64;
            if after_unit.is_empty() {
                return Some(Self::After(delay as Millis));
            }
            rest = after_unit;
        }
    }
}

impl OptionValue for StartTime {
    fn read(argument: &Argument) -> Answer<Self> {
        let text = text_of(argument)?;
        match (Self::parse(text), LocalTime::parse(text)) {
            (Some(Self::After(delay)), Some(time)) => Ok(Self::Either(delay, time)),
            (start, time) => start.or(time.map(Self::Local)).ok_or(Refusal::Said("refused-tournament-start-typo")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_alone_are_a_time_of_day_only_in_vietnamese() {
        const HOUR: Millis = 3_600_000;
        let start = |text: &str, language| {
            let start = StartTime::read(&Argument::Text(text.into())).ok()?;
            start.moment(12 * HOUR, Some(TimeZone::UTC), language).ok()
        };
        assert_eq!(start("19h", Language::Vietnamese), Some(19 * HOUR));
        assert_eq!([start("19h", Language::English), start("sau 19h", Language::Vietnamese)], [Some(31 * HOUR); 2]);
    }

    #[test]
    fn a_start_is_read_as_people_type_it() {
        for text in [
            "in 90m",
            "1h30",
            "1H 30 min",
            " In 1.5 hours",
            "９０",
            "1小时30分钟后",
            "90分後",
            "1시간 30분 후",
            "через 90 минут",
            "sau 1h30",
            "90 phút nữa",
        ] {
            assert_eq!(StartTime::parse(text), Some(StartTime::After(90 * 60_000)), "{text}");
        }
        for text in ["<t:1800000000>", "<t:1800000000:R>"] {
            assert_eq!(StartTime::parse(text), Some(StartTime::At(1_800_000_000_000)));
        }
        for text in ["", "in", "soon", "20:00", "8pm", "-5m", "1..5h", "<t:x>", "h"] {
            assert_eq!(StartTime::parse(text), None, "{text}");
        }
    }
}
