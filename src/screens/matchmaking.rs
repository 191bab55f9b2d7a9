//! A challenge, and a seek for a stranger.

use super::{Choice, Language, LineKind, Prominence, Screen, Span, t};
use crate::club::{Challenge, ChallengeAct, ChallengeState, Intent, Seek, SeekAct, SeekState, Terms};
use crate::game::{Color, Millis};

/// So many other seeks are listed on a seek's screen.
const OTHERS_SHOWN: usize = 4;

fn terms(terms: &Terms, language: Language) -> String {
    language.terms(&terms.start, terms.opening, terms.clock, terms.rated)
}

fn expiry(at: Millis, language: Language) -> String {
    t!(language, "challenge-expires", time = Span::Countdown(at))
}

/// `may_seek` is whether strangers can be sought in its place.
pub fn challenge(challenge: &Challenge, may_seek: bool, language: Language) -> Screen {
    let Challenge { challenger, terms: agreed, state, .. } = challenge;
    let name = Span::Name(challenger.name.clone()).to_string();
    let opponent = challenge.opponent.map(|id| Span::Mention(id, t!(language, "player-opponent")).to_string());
    let heading = match (opponent, challenge.rematch_of) {
        (Some(opponent), Some(_)) => t!(language, "challenge-rematch", name = &name, opponent = opponent),
        (Some(opponent), None) => t!(language, "challenge-person", name = &name, opponent = opponent),
        (None, _) => t!(language, "challenge-anyone", name = &name),
    };
    let colors = match agreed.color {
        Some(Color::Black) if agreed.opening.is_some() => t!(language, "terms-opens", name = name),
        Some(Color::White) if agreed.opening.is_some() => t!(language, "terms-answers", name = name),
        Some(color) => t!(language, "terms-plays", name = name, color = language.word("color", color)),
        None => t!(language, "terms-random-colors"),
    };
    let mut details = vec![terms(agreed, language), colors];
    let stones = agreed.start.board().stones().count();
    details.extend((stones > 0).then(|| t!(language, "terms-from-position", stones = stones)));
    let is_open = *state == ChallengeState::Open;
    let note = if is_open { expiry(challenge.expires_at, language) } else { language.word("challenge", *state) };
    let choice = |key, act| Choice::new(key, Intent::Challenge(challenge.id, act), language);
    let answers = [
        Some(choice("button-accept", ChallengeAct::Accept).shown(Prominence::Onward)),
        challenge.opponent.map(|_| choice("button-decline", ChallengeAct::Decline)),
        Some(choice("button-cancel", ChallengeAct::Withdraw)),
    ];
    let is_untaken = challenge.opponent.is_none() && (is_open || *state == ChallengeState::Expired);
    Screen::default()
        .lines([Some(heading), Some(details.join(" · "))])
        .lines_of(LineKind::Aside, [Some(note)])
        .group(answers.into_iter().flatten().filter(|_| is_open))
        .group(other_ways(challenge, may_seek, language).filter(|_| is_untaken))
}

/// In place of a challenge that nobody else can see.
pub fn unseen_challenge(challenge: &Challenge, may_seek: bool, language: Language) -> Screen {
    let cancel = Choice::new("button-cancel", Intent::Challenge(challenge.id, ChallengeAct::Withdraw), language);
    let screen = Screen::default().lines([Some(t!(language, "challenge-unseen"))]);
    screen.group(other_ways(challenge, may_seek, language).chain([cancel]))
}

/// What a challenger can do if nobody accepts.
fn other_ways(challenge: &Challenge, may_seek: bool, language: Language) -> impl Iterator<Item = Choice> {
    let choice = |key, act| Choice::new(key, Intent::Challenge(challenge.id, act), language);
    let stranger = (may_seek && challenge.terms.start.board().is_empty())
        .then(|| choice("button-find-stranger", ChallengeAct::FindStranger));
    [choice("button-bot-instead", ChallengeAct::PlayBot)].into_iter().chain(stranger)
}

/// `others` are the seeks that can be taken from here. They are listed without names.
pub fn seek(seek: &Seek, others: &[Seek], language: Language) -> Screen {
    let wish = |seek: &Seek| format!("{} · {}", terms(&seek.terms, language), seek.rating);
    let key = if seek.rematch_of.is_some() { "seek-rematch" } else { "seek-waiting" };
    let name = Span::Mention(seek.person.id, language.person_name(&seek.person.name)).to_string();
    let screen = Screen::default().lines([Some(t!(language, key, name = name)), Some(wish(seek))]);
    let choice = |key, act| Choice::new(key, Intent::Seek(seek.id, act), language);
    let bot = choice("button-bot-instead", SeekAct::PlayBot);
    if seek.state != SeekState::Open {
        let screen = screen.lines_of(LineKind::Aside, [Some(language.word("seek", seek.state))]);
        return screen.group((seek.state == SeekState::Expired).then_some(bot));
    }
    let screen = screen
        .lines_of(LineKind::Aside, [Some(expiry(seek.expires_at, language))])
        .lines([(!others.is_empty()).then(|| t!(language, "seek-others"))]);
    // Each is a group of its own, since its label is long.
    let listed = others.iter().take(OTHERS_SHOWN).fold(screen, |screen, other| {
        screen
            .group([Choice::labelled(wish(other), Intent::Seek(other.id, SeekAct::Take), language)
                .shown(Prominence::Onward)])
    });
    listed.group([choice("button-cancel", SeekAct::Cancel), bot])
}
