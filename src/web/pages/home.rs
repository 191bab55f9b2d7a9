//! A player's home page: all that their link reaches.

use super::tournament::own_tournaments;
use super::visitor::{Answer, Visitor};
use crate::club::{CourseIntent, Kept, KeptItem, PuzzleFilter, StoredGame};
use crate::screens::{Span, history, kept, names, t, tournament};
use crate::web::protocol::{Entry, Kind, Screen, Section, pieces};
use crate::web::route::Route;

const PAST_GAMES: u32 = 8;

pub(crate) async fn screen(visitor: &Visitor) -> Answer<Screen> {
    let (archive, me, language) = (visitor.club().archive(), visitor.me(), visitor.language);
    let running = visitor.running_games().await?;
    let mut past = archive.history(me, me, visitor.link.venue.kind, 0..PAST_GAMES + running.len() as u32).await?;
    past.retain(|stored| !stored.is_running() && visitor.reaches(stored));
    let (mut tournaments, mut wait) = (Vec::new(), None);
    for id in own_tournaments(visitor).await? {
        let event = visitor.club().tournament(id).await?;
        wait = wait.or(tournament::wait(&event, me, visitor.club().now(), language));
        let status = tournament::status(&event, language);
        tournaments.push(Entry::new(tournament::title(&event, language), Some(status), &Route::Tournament(id)));
    }

    let running_entry = |stored: &StoredGame| {
        let seat = stored.seat_of(me)?;
        let label =
            format!("{} · {}", history::opponent(stored, seat, language), history::turn(stored, seat, language));
        let entry = Entry::new(label, Some(names::terms(stored, language)), &Route::Game(stored.id));
        Some(Entry { is_urgent: stored.awaits(me), ..entry })
    };
    let past_entry = |stored: &StoredGame| {
        let detail = format!("{} · {}", names::terms(stored, language), Span::Date(stored.started_at));
        Entry::new(history::outcome(stored, me, language), Some(detail), &Route::Game(stored.id))
    };
    let kept_entry = |item: &KeptItem| {
        let route = match item.kept {
            Kept::Board(id) => Route::Study(id, None),
            Kept::Collection(id) => Route::NewStudy(Some(id)),
            Kept::Homework(_) => return None,
        };
        Some(Entry::new(
            Span::Quoted(kept::name(item, language)).to_string(),
            Some(kept::detail(item, language)),
            &route,
        ))
    };
    let new_board = Entry::new(t!(language, "button-new-board"), None, &Route::NewStudy(None));
    let learning = [
        ("button-first-puzzle", Route::Puzzles(PuzzleFilter::default())),
        ("button-run", Route::Run),
        ("button-learn", Route::Course(CourseIntent::Continue)),
    ];
    let sections: [(&str, Vec<Entry>); 5] = [
        ("button-home-games", running.iter().filter_map(running_entry).collect()),
        ("button-home-tournament", tournaments),
        ("button-home-learn", learning.map(|(key, route)| Entry::new(t!(language, key), None, &route)).into()),
        ("button-home-history", past.iter().map(past_entry).collect()),
        (
            "web-studies",
            [new_board].into_iter().chain(archive.kept_by(me).await?.iter().filter_map(kept_entry)).collect(),
        ),
    ];
    let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
    let hint = running.is_empty().then(|| pieces(&wait.unwrap_or_else(|| t!(language, "web-no-games")).into()));
    Ok(Screen {
        kind: Kind::Home,
        title: visitor.link.person.name.clone(),
        lines: Vec::from_iter(hint),
        sections: sections.map(|(key, entries)| Section { heading: t!(language, key), entries }).collect(),
        ..Screen::default()
    })
}
