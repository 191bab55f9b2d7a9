mod knockout_and_teams;

use std::collections::HashSet;

use proptest::prelude::*;

use super::histories::histories;
use super::*;
use crate::club::{EntrantState, EntryAct, MINUTE, News, Person, Phase, ServerId, TournamentFormat, Venue, VenueKind};
use crate::game::Rule;
use crate::game::testing::played;

const BOSS: Official = Official { player: PlayerId(-1), manages_server: true, has_confirmed: false };
const ARENA: TournamentFormat = TournamentFormat::Arena { minutes: 60 };

fn swiss_of(rounds: u32) -> TournamentFormat {
    TournamentFormat::Swiss { rounds: Some(rounds) }
}

fn join(entrant: usize) -> TournamentAct {
    EntryAct::JoinTeam(entrant as u8 % 2).by(&Person { id: PlayerId(entrant as i64), name: String::new() }, &[])
}

/// Each entrant's id is their index.
fn opened(format: TournamentFormat, players: usize) -> Draft {
    let tournament = Tournament {
        id: TournamentId(1),
        venue: Venue {
            kind: VenueKind::Server(ServerId(1)),
            channel: ChannelId(1),
            shard_key: 0,
            locale: String::new(),
        },
        organiser: None,
        name: String::new(),
        format,
        terms: Terms::casual(played(Rule::Freestyle, ""), Color::Black),
        entry: EntryRules::default(),
        series: None,
        has_threads: false,
        counts_unplayed_rounds: true,
        phase: Phase::Open { starts_at: None, remind_at: None, expires_at: MINUTE },
        version: 0,
        ended_at: None,
        entrants: Vec::new(),
        barred: Vec::new(),
        pairings: Vec::new(),
    };
    let mut draft = Draft { tournament, news: Vec::new(), now: 0, next_game: GameId(1), unplayed_games: Vec::new() };
    (0..players).for_each(|entrant| draft.apply(join(entrant)).unwrap());
    draft
}

fn started(format: TournamentFormat, players: usize) -> Draft {
    let mut draft = opened(format, players);
    draft.apply(TournamentAct::Start(Official { has_confirmed: true, ..BOSS })).unwrap();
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

/// How often someone has had one side for the third time running.
fn count_third_times(tournament: &Tournament) -> usize {
    let in_history = |history: &histories::History| {
        let sides: Vec<bool> =
            history.0.iter().filter(|each| each.opponent.is_some()).map(|each| each.opened).collect();
        sides.windows(3).filter(|three| three[0] == three[1] && three[1] == three[2]).count()
    };
    histories(tournament.entrants.len(), &tournament.pairings).iter().map(in_history).sum()
}

/// The least sum of squared differences in score over all rounds of an even field in which nobody meets again, has a
/// side for the third time running or has it three times more than the other. It tries each.
fn least_spread(players: &[usize], histories: &[histories::History]) -> Option<u32> {
    let Some((&one, others)) = players.split_first() else { return Some(0) };
    let may_have = |entrant: usize, opens: bool| {
        let history = &histories[entrant];
        history.balance() != if opens { 2 } else { -2 }
            && history.0.iter().rev().take(2).filter(|each| each.opened == opens).count() < 2
    };
    let may_meet = |&&other: &&usize| {
        !histories[one].has_met(other)
            && [true, false].into_iter().any(|opens| may_have(one, opens) && may_have(other, !opens))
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

fn play_out(draft: &mut Draft, rng: &mut fastrand::Rng) {
    while !draft.tournament.is_over() {
        play_round(draft, |_| rng.u32(..=WIN));
    }
}

fn shortenings(draft: &Draft) -> Vec<(u32, u32)> {
    draft
        .news
        .iter()
        .filter_map(|news| if let News::Shortened { from, to } = *news { Some((from, to)) } else { None })
        .collect()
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
        prop_assert_eq!(draft.tournament.round(), shortenings(&draft).last().map_or(rounds, |&(_, to)| to));
    }

    #[test]
    fn a_swiss_pairs_the_nearest_scores_where_no_dead_end_is_near(pairs in 4..7usize, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let players: Vec<usize> = (0..2 * pairs).collect();
        let mut draft = started(swiss_of(3), players.len());
        for _ in 2..=3 {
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
fn a_default_swiss_plays_all_its_rounds_and_nobody_has_a_side_three_times_running() {
    let mut rng = fastrand::Rng::with_seed(1);
    for players in (4..=12).flat_map(|players| [players; 40]) {
        let mut draft = started(TournamentFormat::Swiss { rounds: None }, players);
        play_out(&mut draft, &mut rng);
        check_swiss_laws(&draft.tournament);
        assert_eq!(draft.tournament.round(), swiss::usual_rounds(players), "{:?}", draft.tournament.pairings);
        assert_eq!(count_third_times(&draft.tournament), 0, "{:?}", draft.tournament.pairings);
    }
}

#[test]
fn a_swiss_is_shortened_at_its_start_to_what_the_field_can_play_and_then_plays_that() {
    let mut rng = fastrand::Rng::with_seed(1);
    for players in (4..=10).chain([15, 22]) {
        let mut draft = started(swiss_of(30), players);
        let most = round_robin::rounds(players);
        assert_eq!(shortenings(&draft), [(30, most)]);
        play_out(&mut draft, &mut rng);
        check_swiss_laws(&draft.tournament);
        assert_eq!((draft.tournament.round(), count_third_times(&draft.tournament)), (most, 0));
    }
}

#[test]
fn a_swiss_announces_no_round_that_those_who_are_left_cannot_play() {
    let mut draft = started(swiss_of(3), 4);
    let games = running(&draft);
    for entrant in [games[0].first, games[0].second.unwrap()] {
        draft.apply(TournamentAct::Leave(PlayerId(entrant as i64))).unwrap();
    }
    games.iter().for_each(|game| draft.score(game.game.unwrap(), [WIN, 0], false));
    draft.advance();
    let thanks = News::Thanks { players: vec![PlayerId(1), PlayerId(3)] };
    assert_eq!(draft.news, [News::Shortened { from: 3, to: 1 }, News::Finished, thanks]);
}

#[test]
fn an_arena_gives_nobody_a_side_for_the_third_time_if_another_pairing_avoids_it() {
    let history = |opened, opponent| {
        histories::History(vec![Encounter { opponent: Some(opponent), opened, ..Encounter::default() }; 2])
    };
    let histories = [history(true, 4), history(true, 5), history(false, 6), history(false, 7)];
    assert_eq!(arena::pair(&[0, 1, 2, 3], false, &histories), [(2, Some(0)), (3, Some(1))]);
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
        assert_eq!(count_third_times(&draft.tournament), 0, "{players} players");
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

#[test]
fn whoever_is_left_alone_in_a_round_robin_wins_the_rest_by_forfeit() {
    let mut draft = started(TournamentFormat::RoundRobin { is_double: false }, 4);
    (0..3).for_each(|entrant| draft.apply(TournamentAct::Leave(PlayerId(entrant))).unwrap());
    play_round(&mut draft, |_| WIN);
    let top = &standings(&draft.tournament)[0];
    assert_eq!((top.entrant, top.half_points, draft.tournament.entrants[3].trophy), (3, 2 * WIN, Some(1)));
    assert_eq!(draft.news, [News::Finished, News::Thanks { players: vec![PlayerId(3)] }]);
}

/// From rounds such as `0>1 2=3 4`: a win, a draw and a bye. `0f1` is 0's win by forfeit, and `0x1` a forfeit by both.
fn with_rounds(format: TournamentFormat, players: usize, rounds: &[&str]) -> Tournament {
    let mut tournament = opened(format, players).tournament;
    for (round, game) in (1..).zip(rounds).flat_map(|(round, games)| games.split(' ').map(move |game| (round, game))) {
        let entrant = |index: usize| game.get(index..=index).map(|digit| digit.parse().unwrap());
        let half_points = match game.get(1..2) {
            Some("=") => [1, 1],
            Some("x") => [0, 0],
            _ => [WIN, 0],
        };
        tournament.pairings.push(Pairing {
            round,
            board: 1,
            first: entrant(0).unwrap(),
            second: entrant(2),
            game: None,
            half_points: Some(half_points),
            is_forfeit: game.contains(['f', 'x']),
        });
    }
    tournament
}

/// Each entrant's Buchholz and Berger, in points.
fn tie_breaks(tournament: &Tournament) -> Vec<(f64, f64)> {
    let mut placings = standings(tournament);
    placings.sort_by_key(|placing| placing.entrant);
    placings.iter().map(|each| (f64::from(each.buchholz.unwrap_or(0)) / 2.0, f64::from(each.berger) / 4.0)).collect()
}

#[test]
fn unplayed_rounds_count_in_a_swiss_as_fide_has_it() {
    // 1 leaves after a round, 3 forfeits and leaves, and 5 comes late. The scores are 2½, 0, 1½, ½, 2 and 1½.
    // For their opponents, 1 and 3 have a point each.
    let mut tournament = with_rounds(swiss_of(3), 6, &["0>1 2=3 4", "0=2 4f3 5", "0>4 2=5"]);
    assert_eq!(tie_breaks(&tournament), [(4.5, 3.75), (2.5, 0.0), (5.0, 2.5), (2.5, 0.75), (6.5, 4.0), (4.5, 2.25)]);

    tournament.counts_unplayed_rounds = false;
    assert_eq!(tie_breaks(&tournament), [(3.5, 2.75), (2.5, 0.0), (4.5, 2.25), (3.5, 0.75), (3.0, 0.5), (1.5, 0.75)]);
}

#[test]
fn a_missed_round_is_a_draw_for_the_opponents_only_if_the_player_never_came_back() {
    let buchholz_of_0 = |last_round| tie_breaks(&with_rounds(swiss_of(3), 3, &["0>1", "2", last_round]))[0].0;
    // 0 has a point, and so counts two for the rounds that they missed.
    assert_eq!(["2>1", "2f1", "2x1", "1f2"].map(buchholz_of_0), [2.0, 2.5, 2.5, 3.0]);
}

#[test]
fn in_a_round_robin_a_forfeit_counts_as_a_game() {
    let format = TournamentFormat::RoundRobin { is_double: false };
    assert_eq!(tie_breaks(&with_rounds(format, 3, &["0f1", "1>2", "0=2"])), [(0.0, 1.25), (0.0, 0.5), (0.0, 0.75)]);
}

#[test]
fn ties_are_broken_by_buchholz_then_berger_then_the_game_between() {
    let ranked = |format, players, rounds: &[&str]| -> Vec<(usize, u32)> {
        standings(&with_rounds(format, players, rounds)).iter().map(|placing| (placing.entrant, placing.rank)).collect()
    };
    // 1, 2, 4 and 6 have a point each. 1 and 4 met the strongest, and only 2 beat someone who scored.
    let rounds = ["0>1 2>6 4>5 3>7", "0>4 1>5 3>2 6>7"];
    assert_eq!(ranked(swiss_of(2), 8, &rounds)[2..6], [(2, 3), (1, 4), (4, 4), (6, 6)]);
    // 0, 1 and 3 are level on everything, but that 3 beat 1, who beat 0.
    let rounds = ["1>0 2>4 5>3", "0>2 3>1 5>4"];
    assert_eq!(ranked(swiss_of(2), 6, &rounds)[1..4], [(3, 2), (1, 3), (0, 4)]);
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
                    .apply(TournamentAct::SetResult {
                        by: BOSS,
                        player: PlayerId(0),
                        round: None,
                        result: GivenResult::Draw,
                    })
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
    for (players, rounds) in (4..=65).map(|players| (players, 30)).chain([(6, 4), (16, 5), (64, 7), (256, 15)]) {
        let mut draft = opened(swiss_of(rounds), players);
        draft.apply(TournamentAct::Start(BOSS)).unwrap();
        let mut slowest = std::time::Duration::ZERO;
        while !draft.tournament.is_over() {
            let started = std::time::Instant::now();
            play_round(&mut draft, |_| rng.u32(..=WIN));
            slowest = slowest.max(started.elapsed());
        }
        assert_eq!(draft.tournament.round(), rounds.min(round_robin::rounds(players)));
        let third_times = count_third_times(&draft.tournament);
        println!(
            "{players} players, {} rounds: {slowest:?} at most, {third_times} third times",
            draft.tournament.round()
        );
    }
}
