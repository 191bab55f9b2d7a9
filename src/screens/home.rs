//! The home screen, from which everything can be reached by buttons.

use super::{Choice, Language, LineKind, List, Prominence, Screen, Span, t};
use crate::club::{
    BotLevel, ChosenGames, CourseIntent, HomeAct, HomePage, Intent, NO_OPENING, PuzzleAct, PuzzleFilter, RunAct, Term,
    Terms, USUAL_CLOCKS, USUAL_SIZES, VacationState,
};
use crate::game::{Opening, Rule};
use crate::notation::{parse_clock, parse_size};

/// What the place allows.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// False in a direct message with the bot.
    pub has_other_people: bool,
    pub is_server: bool,
    pub may_seek: bool,
}

pub fn link_to(page: HomePage, language: Language) -> Choice {
    let label = match page {
        HomePage::Start => t!(language, "button-back"),
        HomePage::Settings | HomePage::Help | HomePage::More => language.word("button", page),
        _ => language.word("button-home", page),
    };
    Choice::labelled(label, Intent::Home(HomeAct::Open(page)), language)
}

/// The first page. Without `chosen`, which adds what the reader would play, it suits everyone and can be pinned.
pub fn start(place: Surroundings, chosen: Option<&ChosenGames>, language: Language) -> Screen {
    let act = |key, act| Choice::new(key, Intent::Home(act), language);
    let link = |page| link_to(page, language);
    let next_game = chosen.map(|chosen| {
        let level = language.bot_name(&chosen.level.to_string());
        format!("{} · {level}", terms(&Terms { rated: false, ..chosen.against_friend.clone() }, language))
    });
    let stranger = place.may_seek.then(|| act("button-find-stranger", HomeAct::FindStranger));
    Screen::titled(t!(language, "home-title"))
        .lines([Some(t!(language, "home-aim"))])
        .lines_of(LineKind::Aside, [next_game])
        .group([act("button-play-bot", HomeAct::PlayBot).shown(Prominence::Main), link(HomePage::Friend)])
        .group(stranger.into_iter().chain([link(HomePage::Learn)]))
        .group([HomePage::Options, HomePage::More].map(link))
}

/// A front end adds its own way to pick a person.
pub fn friend(place: Surroundings, chosen: &ChosenGames, language: Language) -> Screen {
    let invite = Choice::new("button-invite-anyone", Intent::Home(HomeAct::InviteAnyone), language);
    let ways = [HomePage::Options, HomePage::Start].map(|page| link_to(page, language));
    if !place.has_other_people {
        return Screen::default().lines([Some(t!(language, "home-nobody-here"))]).group(ways);
    }
    let agreed = Terms { rated: chosen.against_friend.rated && place.is_server, ..chosen.against_friend.clone() };
    Screen::default()
        .lines([Some(t!(language, "home-friend"))])
        .lines_of(LineKind::Aside, [Some(terms(&agreed, language))])
        .group([invite.shown(Prominence::Main)])
        .group(ways)
}

pub fn learn(language: Language) -> Screen {
    let course = Choice::new("button-learn", Intent::Course(CourseIntent::Continue), language);
    let puzzle = Intent::Puzzles(PuzzleAct::Deal(PuzzleFilter::default()).untold());
    Screen::default()
        .lines([Some(t!(language, "home-learn"))])
        .group([course.shown(Prominence::Main), Choice::new("button-first-puzzle", puzzle, language)])
        .group([
            Choice::new("button-run", Intent::Run(RunAct::Look), language),
            Choice::new("button-own-boards", Intent::KeptList(0), language),
        ])
        .group([HomePage::Rules, HomePage::Import].map(|page| link_to(page, language)))
        .group([link_to(HomePage::Start, language)])
}

pub fn more(place: Surroundings, language: Language) -> Screen {
    use HomePage::*;
    let is_offered = |page: &HomePage| match page {
        Leaderboard => place.is_server || place.may_seek,
        Tournament => place.is_server,
        _ => true,
    };
    let groups: [&[HomePage]; 4] =
        [&[Games, History], &[Stats, Leaderboard], &[Tournament, Leave], &[Settings, Help, Start]];
    groups.into_iter().fold(Screen::titled(t!(language, "home-title")), |screen, pages| {
        screen.group(pages.iter().copied().filter(is_offered).map(|page| link_to(page, language)))
    })
}

/// The terms on one page of the game options.
pub fn terms_on(page: HomePage) -> &'static [Term] {
    match page {
        HomePage::MoreOptions => &[Term::Size, Term::Opening, Term::Rated],
        _ => &[Term::Level, Term::Rule, Term::Clock, Term::Color],
    }
}

/// One page of the game options, and a list for each of its terms.
pub fn options(page: HomePage, chosen: &ChosenGames, language: Language) -> (Screen, Vec<List>) {
    let rule = chosen.against_friend.start.rule();
    let list = |&term: &Term| {
        let choice = |(label, value)| Choice::labelled(label, Intent::Home(HomeAct::Choose(term, value)), language);
        let label = format!("{}: {}", language.word("setting", term), value_of(term, chosen, language));
        List { label, choices: values(term, rule, language).into_iter().map(choice).collect() }
    };
    let other = match page {
        HomePage::Options => link_to(HomePage::MoreOptions, language),
        _ => Choice { label: t!(language, "button-back"), ..link_to(HomePage::Options, language) },
    };
    let done = Choice { label: t!(language, "button-done"), ..link_to(HomePage::Start, language) };
    let rule_line = format!("{}: {}", language.word("rule", rule), language.word("help-rule", rule));
    let screen = Screen::default()
        .lines([Some(t!(language, "home-options"))])
        .lines_of(LineKind::Aside, [Some(rule_line)])
        .group([done.shown(Prominence::Main), other]);
    (screen, terms_on(page).iter().map(list).collect())
}

/// The label and the value of each choice for a term that suits the rule.
pub fn values(term: Term, rule: Rule, language: Language) -> Vec<(String, String)> {
    let named =
        |family, names: &[&'static str]| names.iter().map(|&name| (language.word(family, name), name.into())).collect();
    match term {
        Term::Level => BotLevel::all().map(|level| (language.level(&level.to_string()), level.to_string())).collect(),
        Term::Rule => named("rule", &Rule::ALL.map(<&str>::from)),
        Term::Color => named("color", &["black", "white", "random"]),
        Term::Rated => named("rated", &["true", "false"]),
        Term::Clock => {
            let clock = |text: &str| Some((language.clock(parse_clock(text).ok()?), text.into()));
            USUAL_CLOCKS.into_iter().filter_map(clock).collect()
        }
        Term::Size => {
            let sizes = USUAL_SIZES.into_iter().filter_map(|text| parse_size(text).ok());
            sizes.filter(|&size| rule.allows(size)).map(|size| (size.to_string(), size.to_string())).collect()
        }
        Term::Opening => {
            let openings = Opening::ALL.into_iter().filter(|opening| opening.suits(rule)).map(<&str>::from);
            named("opening", &Vec::from_iter([NO_OPENING].into_iter().chain(openings)))
        }
    }
}

fn value_of(term: Term, chosen: &ChosenGames, language: Language) -> String {
    let terms = &chosen.against_friend;
    match term {
        Term::Level => language.level(&chosen.level.to_string()),
        Term::Rule => language.word("rule", terms.start.rule()),
        Term::Color => language.word("color", chosen.against_bot.color.map_or("random", Into::into)),
        Term::Rated => language.word("rated", if terms.rated { "true" } else { "false" }),
        Term::Clock => language.clock(terms.clock),
        Term::Size => terms.start.size().to_string(),
        Term::Opening => language.word("opening", terms.opening.map_or(NO_OPENING, Into::into)),
    }
}

fn terms(terms: &Terms, language: Language) -> String {
    language.terms(&terms.start, terms.opening, terms.clock, terms.rated)
}

/// The person's leave, with a choice of days to take, or to come back.
pub fn leave(VacationState { ends_at, days_left }: VacationState, language: Language) -> Screen {
    let state = match ends_at {
        Some(at) => t!(language, "vacation-until", time = Span::Date(at)),
        None => t!(language, "vacation-none"),
    };
    let take = |days| Intent::Home(HomeAct::TakeLeave(days));
    let days = |days: u32| Choice::labelled(days.to_string(), take(days), language);
    let list = List { label: t!(language, "select-leave"), choices: (1..=days_left).map(days).collect() };
    let screen = Screen::default()
        .lines([Some(state), Some(t!(language, "vacation-left", days = days_left))])
        .group(ends_at.map(|_| Choice::new("button-end-leave", take(0), language).shown(Prominence::Main)));
    Screen { list: (days_left > 0).then_some(list), ..screen }
}
