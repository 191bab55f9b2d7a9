//! When a tournament starts, as people type it.

use jiff::tz::TimeZone;

use super::local_time::LocalTime;
use crate::discord::commands::common::{Answer, Argument, OptionValue, text_of};
use crate::game::Millis;
use crate::notation::fold;
use crate::screens::Refusal;

const UNITS: [(Millis, &[&str]); 4] = [
    (1000, &["s", "sec", "secs", "second", "seconds", "秒", "초"]),
    (60_000, &["", "m", "min", "mins", "minute", "minutes", "分", "分钟", "分鐘", "분"]),
    (3_600_000, &["h", "hr", "hrs", "hour", "hours", "小时", "小時", "時間", "시간"]),
    (86_400_000, &["d", "day", "days", "天", "日", "일"]),
];

/// "Later", which follows the time in the other four languages.
const LATER: [char; 4] = ['后', '後', '후', '뒤'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTime {
    After(Millis),
    At(Millis),
    Local(LocalTime),
}

impl StartTime {
    /// `zone` is the server's. Discord does not tell a person's own.
    pub fn moment(self, now: Millis, zone: Option<TimeZone>) -> Answer<Millis> {
        match self {
            Self::After(delay) => Ok(now.saturating_add(delay)),
            Self::At(moment) => Ok(moment),
            Self::Local(time) => {
                let zone = zone.ok_or(Refusal::Said("refused-no-time-zone"))?;
                time.moment(now, &zone).ok_or(Refusal::Said("refused-tournament-start-typo"))
            }
        }
    }

    /// Reads a time from now, or a Discord timestamp.
    fn parse(text: &str) -> Option<Self> {
        let text: String = fold(text).split_whitespace().collect();
        if let Some(timestamp) = text.strip_prefix("<t:") {
            let seconds: Millis = timestamp.strip_suffix('>')?.split(':').next()?.parse().ok()?;
            return Some(Self::At(seconds.saturating_mul(1000)));
        }
        let mut rest = text.trim_start_matches("in").trim_end_matches(LATER);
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
        Self::parse(text)
            .or(LocalTime::parse(text).map(Self::Local))
            .ok_or(Refusal::Said("refused-tournament-start-typo"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_is_read_as_people_type_it() {
        for text in ["in 90m", "1h30", "1H 30 min", " In 1.5 hours", "９０", "1小时30分钟后", "90分後", "1시간 30분 후"]
        {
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
