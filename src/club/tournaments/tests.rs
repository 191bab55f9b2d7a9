use std::collections::HashSet;

use proptest::prelude::*;

use super::histories::histories;
use super::*;
use crate::club::{MINUTE, Person, PlaceKind, ServerId, Venue};
use crate::game::Rule;
use crate::game::testing::played;
use crate::store::{EntrantState, News, Phase, TournamentFormat};

const BOSS: Official = Official { player: PlayerId(-1), manages_server: true };
const ARENA: TournamentFormat = TournamentFormat::Arena { minutes: 60 };

fn swiss_of(rounds: u32) -> TournamentFormat {
    TournamentFormat::Swiss { rounds: Some(rounds) }
}

fn join(entrant: usize) -> TournamentAct {
    TournamentAct::Join(Person { id: PlayerId(entrant as i64), name: String::new() })
}

/// Each entrant's id is their index.
fn opened(format: TournamentFormat, players: usize) -> Draft {
    let tournament = Tournament {
        id: TournamentId(1),
        venue: Venue {
            kind: PlaceKind::Server(ServerId(1)),
            channel: ChannelId(1),
            shard_key: 0,
            locale: String::new(),
        },
        organiser: None,
        name: String::new(),
        format,
        terms: Terms::casual(played(Rule::Freestyle, ""), Color::Black),
        has_threads: false,
        phase: Phase::Open { starts_at: None, remind_at: None, expires_at: MINUTE },
        version: 0,
        ended_at: None,
        entrants: Vec::new(),
        pairings: Vec::new(),
    };
    let mut draft = Draft { tournament, news: Vec::new(), now: 0, next_game: GameId(1) };
    (0..players).for_each(|entrant| draft.apply(join(entrant)).unwrap());
    draft
}

fn started(format: TournamentFormat, players: usize) -> Draft {
    let mut draft = opened(format, players);
    draft.apply(TournamentAct::Start(BOSS)).unwrap();
    draft.advance();
    draft
}

fn running(draft: &Draft) -> Vec<Pairing> {
    draft.tournament.pairings.iter().copied().filter(Pairing::is_running).collect()
}

/// Ends the running games with the opener's half points, and lets the break pass.
fn play_round(draft: &mut Draft, mut result: impl FnMut(&Pairing) -> u32) {
    for pairing in running(draft) {
        let half_points = result(&pairing);
        draft.score(pairing.game.unwrap(), [half_points, WIN - half_points], false);
    }
    draft.advance();
    draft.now += MINUTE;
    draft.advance();
}

fn check_swiss_laws(tournament: &Tournament) {
    for history in histories(tournament.entrants.len(), &tournament.pairings) {
        let opponents: HashSet<_> = history.0.iter().map(|encounter| encounter.opponent).collect();
        let rounds: HashSet<_> = history.0.iter().map(|encounter| encounter.round).collect();
        assert_eq!([opponents.len(), rounds.len()], [history.0.len(); 2], "{history:?}");
        assert!(history.balance().abs() <= 2, "{history:?}");
    }
}

/// The least sum of squared differences in score over all legal rounds of an even field, by trying each.
fn least_spread(players: &[usize], histories: &[histories::History]) -> Option<u32> {
    let Some((&one, others)) = players.split_first() else { return Some(0) };
    let may_meet = |&&other: &&usize| {
        let balances = [histories[one].balance(), histories[other].balance()];
        !histories[one].has_met(other) && balances != [2, 2] && balances != [-2, -2]
    };
    let spread_with = |&other: &usize| {
        let rest: Vec<usize> = others.iter().copied().filter(|&each| each != other).collect();
        Some(
            histories[one].half_points().abs_diff(histories[other].half_points()).pow(2)
                + least_spread(&rest, histories)?,
        )
    };
    others.iter().filter(may_meet).filter_map(spread_with).min()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_swiss_keeps_its_laws_while_people_come_and_go(players in 4..40usize, rounds in 1..14u32, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut draft = started(swiss_of(rounds), players);
        while !draft.tournament.is_over() {
            let anyone = rng.usize(..=draft.tournament.entrants.len());
            draft.apply(if rng.bool() { join(anyone) } else { TournamentAct::Leave(PlayerId(anyone as i64)) }).ok();
            play_round(&mut draft, |_| rng.u32(..=WIN));
            check_swiss_laws(&draft.tournament);
            for (index, entrant) in draft.tournament.entrants.iter().enumerate().filter(|_| !draft.tournament.is_over()) {
                let round = draft.tournament.pairings.iter().filter(|pairing| pairing.round == draft.tournament.round());
                prop_assert_eq!(round.filter_map(|pairing| pairing.side_of(index)).count(), usize::from(entrant.is_playing()));
            }
        }
        prop_assert!(draft.tournament.round() <= rounds);
    }

    #[test]
    fn a_swiss_pairs_the_nearest_scores_and_ends_only_when_no_round_is_left(pairs in 2..6usize, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let players: Vec<usize> = (0..2 * pairs).collect();
        let mut draft = started(swiss_of(30), players.len());
        while !draft.tournament.is_over() {
            play_round(&mut draft, |_| rng.u32(..=WIN));
            let done: Vec<Pairing> = draft.tournament.pairings.iter().copied().filter(|pairing| !pairing.is_running()).collect();
            let histories = histories(players.len(), &done);
            let apart = |pairing: &Pairing| histories[pairing.first].half_points().abs_diff(histories[pairing.second.unwrap()].half_points());
            let spread = running(&draft).iter().map(|pairing| apart(pairing).pow(2)).reduce(|sum, next| sum + next);
            prop_assert_eq!(spread, least_spread(&players, &histories));
        }
    }

    #[test]
    fn an_arena_leaves_no_two_waiting_who_could_meet(players in 3..12usize, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut draft = started(ARENA, players);
        for _ in 0..40 {
            let games = running(&draft);
            draft.score(games[rng.usize(..games.len())].game.unwrap(), [WIN, 0], false);
            draft.advance();
            let histories = histories(players, &draft.tournament.pairings);
            let last_opponent = |entrant: usize| histories[entrant].0.last().and_then(|last| last.opponent);
            let games = running(&draft);
            let waiting: Vec<usize> = (0..players).filter(|&each| games.iter().all(|game| game.side_of(each).is_none())).collect();
            prop_assert_eq!(waiting.len() + 2 * games.len(), players);
            prop_assert_eq!(games.iter().map(|game| game.board).collect::<HashSet<_>>().len(), games.len());
            for (&one, &other) in waiting.iter().flat_map(|one| waiting.iter().map(move |other| (one, other))) {
                prop_assert!(one == other || last_opponent(one) == Some(other) || last_opponent(other) == Some(one));
            }
            prop_assert!(histories.iter().all(|history| history.0.windows(2).all(|two| two[0].opponent != two[1].opponent)));
        }
    }
}

#[test]
fn in_a_large_swiss_nearly_everyone_alternates() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut draft = started(swiss_of(9), 256);
    assert_eq!(
        running(&draft)[..2].iter().map(|game| (game.first, game.second)).collect::<Vec<_>>(),
        [(0, Some(128)), (129, Some(1))]
    );
    while !draft.tournament.is_over() {
        play_round(&mut draft, |_| rng.u32(..=WIN));
    }
    check_swiss_laws(&draft.tournament);
    let histories = histories(256, &draft.tournament.pairings);
    let repeats =
        histories.iter().flat_map(|history| history.0.windows(2)).filter(|two| two[0].opened == two[1].opened);
    assert!(draft.tournament.round() == 9 && repeats.count() < 256 * 8 / 8);
}

#[test]
fn the_bye_goes_to_the_last_who_has_had_none() {
    let mut draft = started(swiss_of(3), 5);
    play_round(&mut draft, |_| 1);
    let byes = draft.tournament.pairings.iter().filter(|pairing| pairing.second.is_none());
    assert_eq!(
        byes.map(|bye| (bye.first, bye.half_points)).collect::<Vec<_>>(),
        [(4, Some([WIN, 0])), (3, Some([WIN, 0]))]
    );
}

#[test]
fn in_a_round_robin_all_meet_and_open_equally_often() {
    for (players, is_double) in (3..=20).flat_map(|players| [(players, false), (players, true)]) {
        let mut draft = started(TournamentFormat::RoundRobin { is_double }, players);
        while !draft.tournament.is_over() {
            play_round(&mut draft, |_| 1);
        }
        let cycles = 1 + usize::from(is_double);
        for history in histories(players, &draft.tournament.pairings) {
            let games =
                history.0.iter().filter_map(|encounter| Some((encounter.opponent?, encounter.opened && is_double)));
            assert_eq!(games.collect::<HashSet<_>>().len(), cycles * (players - 1));
            assert_eq!(history.half_points() as usize, cycles * (players - 1));
            assert!(history.0.iter().zip(1..).all(|(encounter, round)| encounter.round == round));
            assert!(history.balance().abs() <= 1);
        }
    }
}

#[test]
fn whoever_leaves_a_round_robin_forfeits_the_rest() {
    let mut draft = started(TournamentFormat::RoundRobin { is_double: false }, 4);
    assert_eq!(draft.apply(join(4)), Err(TournamentError::TooLate));
    draft.apply(TournamentAct::Leave(PlayerId(0))).unwrap();
    while !draft.tournament.is_over() {
        play_round(&mut draft, |_| 1);
    }
    let scores: Vec<u32> =
        histories(4, &draft.tournament.pairings).iter().map(histories::History::half_points).collect();
    assert_eq!(scores, [1, 4, 4, 3]);
}

/// Each game is the opener, the other, and the opener's half points.
fn ranked(format: TournamentFormat, players: usize, games: &[(usize, usize, u32)]) -> Vec<(usize, u32)> {
    let mut tournament = opened(format, players).tournament;
    tournament.pairings.extend(games.iter().map(|&(first, second, score)| Pairing {
        round: 1,
        board: 1,
        first,
        second: Some(second),
        game: None,
        half_points: Some([score, WIN - score]),
        is_no_show: false,
    }));
    standings(&tournament).iter().map(|placing| (placing.entrant, placing.rank)).collect()
}

#[test]
fn ties_are_broken_by_buchholz_then_berger_then_the_game_between() {
    // 1, 2 and 4 have a point each. 1 met the strongest, and only 4 beat someone who scored.
    let games = [(0, 1, WIN), (0, 3, WIN), (1, 5, WIN), (4, 2, WIN), (2, 3, WIN)];
    assert_eq!(ranked(swiss_of(2), 6, &games)[..4], [(0, 1), (1, 2), (4, 3), (2, 4)]);
    assert_eq!(ranked(ARENA, 6, &games)[..4], [(0, 1), (4, 2), (1, 3), (2, 3)]);
    // 0, 1 and 3 are level on everything, but that 3 beat 1, who beat 0.
    let games = [(1, 0, WIN), (0, 2, WIN), (3, 1, WIN), (2, 4, WIN), (5, 3, WIN)];
    let order = ranked(swiss_of(2), 6, &games);
    assert_eq!(order[..3], [(3, 1), (1, 2), (0, 3)]);
}

#[test]
fn a_second_no_show_withdraws_unless_the_first_was_corrected() {
    for is_corrected in [false, true] {
        let mut draft = started(swiss_of(3), 4);
        for round in 1..=2 {
            let game = running(&draft).into_iter().find(|game| game.side_of(0).is_some()).unwrap();
            draft.score(game.game.unwrap(), if game.first == 0 { [0, WIN] } else { [WIN, 0] }, true);
            if is_corrected && round == 1 {
                draft
                    .apply(TournamentAct::SetResult { by: BOSS, player: PlayerId(0), round: None, half_points: 1 })
                    .unwrap();
            }
            play_round(&mut draft, |_| 1);
        }
        assert_eq!(draft.tournament.entrants[0].state == EntrantState::Left, !is_corrected);
    }
}

#[test]
fn a_no_show_in_an_arena_pauses_the_player() {
    let mut draft = started(ARENA, 3);
    let game = running(&draft)[0];
    draft.score(game.game.unwrap(), [0, WIN], true);
    draft.advance();
    assert_eq!(draft.tournament.entrants[game.first].state, EntrantState::Paused);
    assert_eq!(running(&draft).iter().map(|next| next.side_of(game.first)).collect::<Vec<_>>(), [None]);
}

#[test]
fn two_who_are_alone_in_an_arena_meet_again_and_it_ends_with_its_last_game() {
    let mut draft = started(ARENA, 2);
    play_round(&mut draft, |_| WIN);
    assert_eq!(running(&draft).iter().map(|game| game.first).collect::<Vec<_>>(), [1]);
    draft.now += 60 * MINUTE;
    draft.advance();
    assert!(!draft.tournament.is_over());
    play_round(&mut draft, |_| 0);
    assert_eq!(draft.tournament.entrants.iter().map(|entrant| entrant.trophy).collect::<Vec<_>>(), [Some(1), None]);
}

#[test]
fn a_reminder_pings_everyone_once_in_messages_that_fit() {
    let mut draft = opened(ARENA, 120);
    draft.tournament.phase = Phase::Open { starts_at: Some(MINUTE), remind_at: Some(0), expires_at: MINUTE };
    draft.advance();
    draft.advance();
    let size = |news: &News| if let News::Reminder { players, .. } = news { players.len() } else { 0 };
    assert_eq!(draft.news.iter().map(size).collect::<Vec<_>>(), [50, 50, 20]);
}

#[test]
fn each_format_has_its_least_and_its_most_players() {
    let round_robin = TournamentFormat::RoundRobin { is_double: false };
    for (format, least, most) in [(swiss_of(3), 4, 256), (round_robin, 3, 20), (ARENA, 2, 256)] {
        assert_eq!(opened(format, least - 1).apply(TournamentAct::Start(BOSS)), Err(TournamentError::TooFew { least }));
        assert_eq!(opened(format, most).apply(join(most)), Err(TournamentError::Full { most }));
    }
}

#[test]
#[ignore = "a measurement"]
fn time_swiss_pairing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut draft = started(swiss_of(15), 256);
    while !draft.tournament.is_over() {
        let started = std::time::Instant::now();
        play_round(&mut draft, |_| rng.u32(..=WIN));
        println!("round {} of 256 players: {:?}", draft.tournament.round(), started.elapsed());
    }
}
