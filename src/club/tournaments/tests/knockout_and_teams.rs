use super::*;

#[test]
fn a_knockout_of_any_size_has_one_champion_whatever_the_results_and_whoever_leaves() {
    let mut rng = fastrand::Rng::with_seed(1);
    for players in 2..=64 {
        let mut draft = started(TournamentFormat::Knockout { players: 0 }, players);
        let byes = players.next_power_of_two() - players;
        assert!(
            running(&draft)
                .iter()
                .all(|game| game.first >= byes && game.first + game.second.unwrap() == players + byes - 1)
        );
        while !draft.tournament.is_over() {
            draft.apply(TournamentAct::Leave(PlayerId(rng.i64(0..200)))).ok();
            play_round(&mut draft, |_| rng.u32(0..=WIN));
        }
        let tournament = &draft.tournament;
        let bracket = Bracket::of(tournament).unwrap();
        let ties = Vec::from_iter(bracket.0.iter().flatten().filter(|tie| tie.loser().is_some()));
        assert_eq!((ties.len(), ties.iter().map(|tie| tie.games).sum()), (players - 1, tournament.pairings.len()));
        for tie in ties {
            let games = tournament
                .pairings
                .iter()
                .filter(|game| tie.entrants.iter().all(|each| game.side_of(each.unwrap()).is_some()));
            let openers = Vec::from_iter(games.map(|game| game.first));
            assert!(openers.len() >= 2 && openers.windows(2).all(|two| two[0] != two[1]), "{tie:?}");
        }
        let ranks = Vec::from_iter(standings(tournament).iter().map(|placing| placing.rank).take(4));
        assert_eq!(ranks, [1, 2, 3, 3][..players.min(4)]);
    }
}

#[test]
fn in_a_knockout_that_nobody_wins_the_higher_seed_goes_on_after_twenty_games() {
    let mut draft = started(TournamentFormat::Knockout { players: 0 }, 2);
    (0..19).for_each(|_| play_round(&mut draft, |_| 1));
    assert!(!draft.tournament.is_over());
    play_round(&mut draft, |_| 1);
    assert_eq!((draft.tournament.phase, draft.tournament.entrants[0].trophy), (Phase::Finished, Some(1)));
}

#[test]
fn a_knockouts_result_cannot_change_once_its_players_have_played_on() {
    let mut draft = started(TournamentFormat::Knockout { players: 0 }, 2);
    (0..2).for_each(|_| play_round(&mut draft, |game| if game.first == 0 { WIN } else { 0 }));
    let mut correct = |round, result| {
        let before = draft.tournament.clone();
        let answer =
            draft.apply(TournamentAct::SetResult { by: BOSS, player: PlayerId(0), round: Some(round), result });
        draft.tournament = before;
        answer
    };
    assert_eq!(correct(1, GivenResult::Draw), Err(TournamentError::MovedOn));
    assert_eq!(correct(2, GivenResult::Loss), Err(TournamentError::MovedOn));
    assert_eq!(correct(2, GivenResult::Draw), Ok(()));
}

#[test]
fn a_team_match_pairs_by_strength_with_both_colours_and_leaves_out_the_reserve() {
    let mut draft = started(TournamentFormat::Teams, 5);
    assert_eq!(draft.news, [News::Bye { player: PlayerId(4), round: 1 }]);
    play_round(&mut draft, |_| WIN);
    play_round(&mut draft, |game| if game.board == 1 { 0 } else { 1 });
    let boards = Vec::from_iter(draft.tournament.pairings.iter().map(|game| (game.first, game.second.unwrap())));
    assert_eq!(boards, [(0, 1), (3, 2), (1, 0), (2, 3)]);
    assert_eq!((draft.tournament.phase, team_scores(&draft.tournament)), (Phase::Finished, [5, 3]));
}
