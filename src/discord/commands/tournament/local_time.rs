//! A day and a time of day, as people type them in any of our languages.

use jiff::ToSpan;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use crate::club::calendar::{local_time, moment_of};
use crate::game::Millis;
use crate::notation::{fold, fold_accents};

// The words have no accents, since those are taken off what is typed.

/// Today, tomorrow and the day after.
const DAYS_FROM_NOW: [&str; 3] = [
    "today tonight 今天 今晚 今日 本日 今夜 오늘 сегодня hom_nay",
    "tomorrow 明天 明晚 明日 あした 내일 завтра ngay_mai",
    "后天 後天 明後日 あさって 모레 послезавтра ngay_kia",
];

const WEEKDAYS: [&str; 7] = [
    "monday mon 星期一 周一 週一 月曜日 月曜 월요일 понедельник thu_hai thu_2",
    "tuesday tues tue 星期二 周二 週二 火曜日 火曜 화요일 вторник thu_ba thu_3",
    "wednesday wed 星期三 周三 週三 水曜日 水曜 수요일 среда среду thu_tu thu_4",
    "thursday thurs thu 星期四 周四 週四 木曜日 木曜 목요일 четверг thu_nam thu_5",
    "friday fri 星期五 周五 週五 金曜日 金曜 금요일 пятница пятницу thu_sau thu_6",
    "saturday sat 星期六 周六 週六 土曜日 土曜 토요일 суббота субботу thu_bay thu_7",
    "sunday sun 星期日 星期天 周日 週日 日曜日 日曜 일요일 воскресенье chu_nhat",
];

const MONTHS: [&str; 12] = [
    "january jan января",
    "february feb февраля",
    "march mar марта",
    "april apr апреля",
    "may мая",
    "june jun июня",
    "july jul июля",
    "august aug августа",
    "september sept sep сентября",
    "october oct октября",
    "november nov ноября",
    "december dec декабря",
];

/// Before noon, and after it. These stand before the hour.
const HALVES_OF_DAY: [&str; 2] = ["上午 早上 午前 朝 오전 아침", "下午 晚上 午後 夜 오후 저녁 밤"];
const EVENINGS: [&str; 4] = ["tonight", "今晚", "明晚", "今夜"];

/// Before noon, and after it, in the languages where these stand after the hour.
const AM_AND_PM: [&str; 2] = ["a.m. am утра sang", "p.m. pm дня вечера chieu toi"];

/// Vietnamese names of days that have two words.
const JOINED: [&str; 10] =
    ["hom nay", "ngay mai", "ngay kia", "chu nhat", "thu hai", "thu ba", "thu tu", "thu nam", "thu sau", "thu bay"];

const FILLERS: [&str; 10] = ["at", "on", "this", "every", ",", "の", "에", "во", "в", "luc"];
const AFTER_HOUR: [&str; 9] = [":", ".", "点", "點", "時", "时", "시", "h", "gio"];
const AFTER_DAY: [&str; 9] = ["", "st", "nd", "rd", "th", "日", "号", "號", "일"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Day {
    /// The next on which that time comes.
    Any,
    FromNow(usize),
    /// From 0 for Monday.
    Weekday(usize),
    /// A year if one was given, a month and a day.
    Date(Option<i16>, i8, i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    day: Day,
    time: Time,
}

/// Replaces the longest word of these lists that the text has, and tells which list it is from.
fn take(text: &mut String, lists: &[&str], replacement: &str) -> Option<usize> {
    let words = lists.iter().enumerate().flat_map(|(index, list)| list.split(' ').map(move |word| (index, word)));
    let (index, word) = words.filter(|(_, word)| text.contains(word)).max_by_key(|(_, word)| word.len())?;
    *text = text.replacen(word, replacement, 1);
    Some(index)
}

/// Each number, with what follows it. None if the text begins with anything else.
fn numbers(text: &str) -> Option<Vec<(i16, String)>> {
    let mut rest = text.trim();
    let mut numbers = Vec::new();
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(|next: char| next.is_ascii_digit()).unwrap_or(after.len()));
        numbers.push((number.parse().ok()?, unit.split_whitespace().collect()));
        rest = after;
    }
    Some(numbers)
}

impl LocalTime {
    /// A date such as 3/5 is not read, since countries differ on which is the month.
    pub fn parse(text: &str) -> Option<Self> {
        // Only the accent tells "thứ 6", which is Friday, from the English "Thu 6:00".
        let text = fold_accents(&fold(text).replace("thứ ", "thứ_"));
        let mut text = JOINED.iter().fold(text, |text, word| text.replace(word, &word.replace(' ', "_")));
        let evening = EVENINGS.iter().any(|word| text.contains(word)).then_some(1);
        let from_now = take(&mut text, &DAYS_FROM_NOW, " ").map(Day::FromNow);
        let weekday = take(&mut text, &WEEKDAYS, " ").map(Day::Weekday);
        let named_month = take(&mut text, &MONTHS, " ").map(|month| month as i16 + 1);
        let half = take(&mut text, &AM_AND_PM, ":").or(take(&mut text, &HALVES_OF_DAY, " ")).or(evening);
        let mut numbers = numbers(&FILLERS.iter().fold(text, |text, word| text.replace(word, " ")))?;

        let year = numbers.iter().position(|&(number, _)| number > 2000).map(|index| numbers.remove(index).0);
        let begins_with_month = year.is_some() || ["月", "월"].contains(&&*numbers.first()?.1);
        let mut numbers = numbers.into_iter();
        let month = if named_month.is_none() && begins_with_month { Some(numbers.next()?.0) } else { named_month };
        let date = match month {
            Some(month) => {
                let (day, _) =
                    numbers.next().filter(|(_, unit)| AFTER_DAY.contains(&unit.trim_matches(['(', ')', '.'])))?;
                Some(Day::Date(year, month.try_into().ok()?, day.try_into().ok()?))
            }
            None => None,
        };
        let (hour, unit) = numbers.next()?;
        let minute = match (AFTER_HOUR.iter().find_map(|mark| unit.strip_prefix(mark))?, numbers.as_slice()) {
            ("" | ":", []) => 0,
            ("半" | "반" | "ruoi" | "ruoi:", []) => 30,
            ("", [(minute, unit)]) if ["", ":", "分", "분"].contains(&&**unit) => *minute,
            _ => return None,
        };
        let hour = half.filter(|_| hour <= 12).map_or(hour, |half| hour % 12 + 12 * half as i16);
        let time = Time::new(hour.try_into().ok()?, minute.try_into().ok()?, 0, 0).ok()?;
        Some(Self { day: date.or(from_now).or(weekday).unwrap_or(Day::Any), time })
    }

    /// The next such moment. One that names a single day can be in the past. None if there is no such day.
    pub fn moment(self, now: Millis, zone: &TimeZone) -> Option<Millis> {
        let on = |date: Date| moment_of(date.to_datetime(self.time), zone);
        let mut dates = local_time(now, zone).date().series(1.day()).take(367);
        let fits = |date: &Date| match self.day {
            Day::Weekday(weekday) => date.weekday().to_monday_zero_offset() as usize == weekday,
            Day::Date(_, month, day) => (date.month(), date.day()) == (month, day),
            Day::Any | Day::FromNow(_) => true,
        };
        match self.day {
            Day::FromNow(days) => on(dates.nth(days)?),
            Day::Date(Some(year), month, day) => on(Date::new(year, month, day).ok()?),
            _ => dates.filter(fits).filter_map(on).find(|&moment| moment > now),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_and_a_time_are_read_as_people_type_them() {
        let zone = TimeZone::get("Asia/Tokyo").unwrap();
        let at = |text: &str| moment_of(text.parse().unwrap(), &zone);
        let wednesday_noon = at("2027-03-03 12:00").unwrap();
        for (texts, meant) in [
            (
                "Friday 19:00|fri 7pm|on Friday at 7 p.m.|金曜日 19時|金曜の午後7時|周五晚上7点|週五 19:00|금요일 오후 7시",
                "2027-03-05 19:00",
            ),
            (
                "2027-03-05 19:00|5 March 19:00|March 5th, 2027 7pm|Fri 5 Mar 19.00|3月5日(金曜) 19時|2027年3月5日19点|3월 5일 19시",
                "2027-03-05 19:00",
            ),
            ("tomorrow 8:30pm|8.30 PM tomorrow|明日 ２０時半|明晚8点30分|내일 저녁 8시 반", "2027-03-04 20:30"),
            (
                "в пятницу в 19:00|5 марта 19:00|пятница 7 вечера|thứ sáu 19h|19h00 Thứ 6|послезавтра 19:00",
                "2027-03-05 19:00",
            ),
            ("завтра в 20:30|ngày mai 20h30|8 giờ rưỡi tối ngày mai|Thu 20:30|thứ năm lúc 20:30", "2027-03-04 20:30"),
            ("20:00|8pm|tonight 8:00|오늘 20시|Wednesday 20:00", "2027-03-03 20:00"),
            ("thu 6:00|thứ 5 6h sáng", "2027-03-04 06:00"),
            ("12am|0:00", "2027-03-04 00:00"),
            ("Wednesday 12pm", "2027-03-10 12:00"),
        ] {
            for text in texts.split('|') {
                assert_eq!(
                    LocalTime::parse(text).and_then(|time| time.moment(wednesday_noon, &zone)),
                    at(meant),
                    "{text}"
                );
            }
        }
        for text in [
            "",
            "Friday",
            "Friday 7",
            "3/5 19:00",
            "25:00",
            "19:61",
            "next Friday 19:00",
            "30 Feb 19:00",
            "7pm March 5",
            "99999:00",
        ] {
            assert_eq!(LocalTime::parse(text).and_then(|time| time.moment(wednesday_noon, &zone)), None, "{text}");
        }
    }
}
