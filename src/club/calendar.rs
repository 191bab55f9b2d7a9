//! Dates and times of day in a time zone.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::Repeat;
use crate::game::Millis;

pub fn local_time(moment: Millis, zone: &TimeZone) -> DateTime {
    zone.to_datetime(Timestamp::from_millisecond(moment).unwrap_or_default())
}

/// A time that daylight saving skips is taken an hour later, and one that it repeats at its first coming.
pub fn moment_of(local: DateTime, zone: &TimeZone) -> Option<Millis> {
    zone.to_timestamp(local).ok().map(Timestamp::as_millisecond)
}

/// The first time after `after` at which something comes round again that first began at `first`.
pub fn next_time(every: Repeat, first: Millis, after: Millis, zone: &TimeZone) -> Option<Millis> {
    let first = local_time(first, zone);
    let week_of_month = |day: i8| (day - 1) / 7;
    let dates = local_time(after, zone).date().series(1.day()).filter(|date| match every {
        Repeat::Daily => true,
        _ if date.weekday() != first.weekday() => false,
        Repeat::Weekly => true,
        // Most months have no fifth week, so that stands for the last.
        Repeat::Monthly if week_of_month(first.day()) == 4 => date.day() + 7 > date.days_in_month(),
        Repeat::Monthly => week_of_month(date.day()) == week_of_month(first.day()),
    });
    dates.filter_map(|date| moment_of(date.to_datetime(first.time()), zone)).find(|&moment| moment > after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_local_time_stays_and_no_missed_date_is_made_up() {
        let zone = TimeZone::get("Europe/Berlin").unwrap();
        let at = |text: &str| moment_of(text.parse().unwrap(), &zone).unwrap();
        for (every, first, after, next) in [
            (Repeat::Weekly, "2027-03-26 19:00", "2027-03-26 19:00", "2027-04-02 19:00"),
            (Repeat::Weekly, "2027-03-26 19:00", "2027-10-30 00:00", "2027-11-05 19:00"),
            (Repeat::Daily, "2027-03-27 02:30", "2027-03-27 12:00", "2027-03-28 03:30"),
            (Repeat::Daily, "2027-03-27 02:30", "2027-03-28 12:00", "2027-03-29 02:30"),
            (Repeat::Monthly, "2027-01-08 19:00", "2027-01-08 22:00", "2027-02-12 19:00"),
            (Repeat::Monthly, "2027-01-29 19:00", "2027-01-29 22:00", "2027-02-26 19:00"),
        ] {
            assert_eq!(next_time(every, at(first), at(after), &zone), Some(at(next)), "{first} {after}");
        }
        assert_eq!(at("2027-04-02 19:00") - at("2027-03-26 19:00"), (7 * 24 - 1) * 3_600_000);
    }
}
