use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fearless_simd::{Level, dispatch};
use tempfile::TempDir;

use super::contest::Contest;
use super::fit::{Epoch, Fit};
use super::gradient::{POLICY_WEIGHT, Pass, overshoot_slope};
use super::model::Model;
use super::row::Row;
use super::self_play::SelfPlay;
use super::tune::Tune;
use super::{Boards, packing, quantise, record};
use crate::engine::network::Weights;
use crate::engine::{EngineConfig, Tuning};
use crate::game::Rule;
use crate::lab::Sprt;

fn self_play(seed: u64) -> SelfPlay {
    SelfPlay { config: EngineConfig::default(), boards: Boards::default(), nodes: 100, seed }
}

fn games(folder: &TempDir, count: usize) -> Vec<PathBuf> {
    let path = folder.path().join("games");
    self_play(1).run(count, &path).unwrap();
    vec![path]
}

/// Leaves the file as a kill in the middle of a line would.
fn cut_short(path: &Path) -> String {
    let whole = std::fs::read_to_string(path).unwrap();
    std::fs::write(path, &whole[..whole.len() * 2 / 3]).unwrap();
    whole
}

#[test]
fn games_that_were_cut_short_end_as_they_would_have() {
    let folder = TempDir::new().unwrap();
    let [played, tuned] = ["played", "tuned"].map(|name| folder.path().join(name));
    self_play(1).run(6, &played).unwrap();
    let whole = cut_short(&played);
    self_play(1).run(6, &played).unwrap();
    assert_eq!(std::fs::read_to_string(&played).unwrap(), whole);

    let refusal = format!("{:#}", self_play(2).run(7, &played).unwrap_err());
    assert!(refusal.contains("a different --seed:"), "{refusal}");
    assert_eq!(std::fs::read_to_string(&played).unwrap(), whole);

    let tune = Tune { start: EngineConfig::default(), boards: Boards::default(), nodes: 200, pairs: 12, seed: 1 };
    let tuning = tune.run(&tuned).unwrap();
    let whole = cut_short(&tuned);
    assert_eq!((tune.run(&tuned).unwrap(), std::fs::read_to_string(&tuned).unwrap()), (tuning, whole));
    assert_ne!(tuning, Tuning::default());
}

#[test]
fn no_step_takes_or_overwrites_the_wrong_file() {
    let folder = TempDir::new().unwrap();
    let [other, model, network, contested] =
        ["other", "model", "network", "match"].map(|name| folder.path().join(name));
    let fit = Fit { games: games(&folder, 31), from: None, epochs: 1, rate: 0.01, seed: 1 };
    fit.run(&model, |_| Ok(())).unwrap();
    self_play(2).run(31, &other).unwrap();
    let contest = |aspiration, high, path| {
        let challenger = EngineConfig { tuning: Tuning { aspiration, ..Tuning::default() }, ..EngineConfig::default() };
        let contest =
            Contest { challenger, best: EngineConfig::default(), boards: Boards::default(), nodes: 100, seed: 1 };
        contest.run(1, Sprt { low: 0.0, high }, path).map(drop)
    };
    let quantise = |output| quantise::run(&model, &fit.games, output).map(drop);
    contest(1, 20.0, &contested).and(quantise(&network)).and(quantise(&network)).unwrap();

    let files = || [&fit.games[0], &other, &model, &network, &contested].map(|path| std::fs::read(path).unwrap());
    let before = files();
    for (result, cause) in [
        (quantise(&model), "holds something else"),
        (quantise(&other), "holds something else"),
        (Fit { games: vec![other.clone()], ..fit }.run(&model, |_| Ok(())), "a different set of games"),
        (fit.run(&other, |_| Ok(())), "did not write it"),
        (self_play(1).run(1, &network).map(drop), "no file of games"),
        (self_play(1).run(1, &model).map(drop), "no file of games"),
        (contest(1, 20.0, &other), "\"self-play\" wrote it"),
        (contest(1, 200.0, &contested), "a different --sprt:"),
        (contest(Tuning::default().aspiration, 20.0, &contested), "the same as the best"),
    ] {
        let refusal = format!("{:#}", result.unwrap_err());
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(files() == before);
}

#[test]
fn games_of_every_rule_are_held_back() {
    let folder = TempDir::new().unwrap();
    let [_, held_back] = record::read(&games(&folder, 280)).unwrap();
    assert_eq!(BTreeSet::from_iter(held_back.iter().map(|record| &record.rule)).len(), Rule::ALL.len());
}

#[test]
fn the_gradients_are_those_of_the_loss() {
    let folder = TempDir::new().unwrap();
    let samples = record::samples(&record::read(&games(&folder, 32)).unwrap()[1]).unwrap();
    let sample = samples.iter().rfind(|sample| sample.example.moves.len() > 20).unwrap();
    let model = Model::random(1);
    let mut pass = Pass::default();
    let mut rng = fastrand::Rng::with_seed(1);
    let section = &model.factorisation.sections[sample.example.rule as usize];
    let mut rows = model.rows();
    // Rows that start at zero would hide the paths through them.
    rows.iter_mut().flat_map(|row| &mut row.0).for_each(|weight| *weight += 0.05 * (rng.f32() - 0.5));
    let mut gradients = vec![Row::default(); rows.len()];
    dispatch!(Level::new(), simd => {
        pass.forward(simd, &rows, section, sample);
        pass.backward(simd, &rows, &mut gradients, section, sample);
    });
    let mut loss = |rows: &[Row]| {
        let [_, moves] = dispatch!(Level::new(), simd => pass.forward(simd, rows, section, sample)).means();
        let value = f64::from(pass.value);
        let target = f64::from(sample.target);
        let swings: f32 = pass.overshoots.iter().map(|&overshoot| overshoot * overshoot_slope(overshoot)).sum();
        f64::from(POLICY_WEIGHT) * moves + f64::from(swings) - target * value.ln() - (1.0 - target) * (1.0 - value).ln()
    };
    let mut checked = 0;
    let mut wrong = 0;
    for (row, gradients) in gradients.iter().enumerate() {
        let (index, &gradient) = gradients.0.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
        if gradient.abs() > 0.002 {
            let mut nudged = |by: f32| {
                rows[row].0[index] += by;
                loss(&rows)
            };
            let measured = (nudged(0.002) - nudged(-0.004)) / 0.004;
            nudged(0.002);
            checked += 1;
            wrong += usize::from((measured / f64::from(gradient) - 1.0).abs() > 0.05);
        }
    }
    // A nudge can cross a kink, where a unit turns on or off.
    assert!(checked > 100 && wrong * 50 <= checked, "{wrong} of {checked}");
}

#[test]
fn training_goes_on_from_exactly_the_built_in_network() {
    let weights = EngineConfig::default().weights;
    assert!(packing::file(&Model::from_network(weights).rows()).unwrap() == weights.file());
}

#[test]
fn a_fit_learns_goes_on_after_a_stop_and_survives_rounding_but_loses_to_the_best() {
    let folder = TempDir::new().unwrap();
    let fit = Fit { games: games(&folder, 400), from: None, epochs: 8, rate: 0.02, seed: 1 };
    let [whole, stopped, network, contested] =
        ["whole", "stopped", "network", "match"].map(|name| folder.path().join(name));
    fit.run(&whole, |_| Ok(())).unwrap();
    fit.run(&stopped, |Epoch { number, .. }| if number < 3 { Ok(()) } else { anyhow::bail!("stop") }).unwrap_err();
    let mut epochs = Vec::new();
    fit.run(&stopped, |epoch| {
        epochs.push(epoch.number);
        Ok(())
    })
    .unwrap();
    assert_eq!(epochs, [4, 5, 6, 7, 8]);
    assert!(std::fs::read(&whole).unwrap() == std::fs::read(&stopped).unwrap());

    let blank = Model::random(1).losses(&record::samples(&record::read(&fit.games).unwrap()[1]).unwrap()).means();
    let [exact, rounded] = quantise::run(&whole, &fit.games, &network).unwrap().map(|losses| losses.means());
    for ((blank, exact), rounded) in blank.into_iter().zip(exact).zip(rounded) {
        assert!(exact < 0.75 * blank && (rounded / exact - 1.0).abs() < 0.02, "{blank}, {exact}, {rounded}");
    }

    let challenger =
        EngineConfig { weights: Weights::read(std::fs::read(network).unwrap()).unwrap(), ..EngineConfig::default() };
    let contest = Contest { challenger, best: EngineConfig::default(), boards: Boards::default(), nodes: 200, seed: 1 };
    let sprt = Sprt { low: 0.0, high: 50.0 };
    let standing = contest.run(200, sprt, &contested).unwrap();
    assert_eq!(sprt.verdict(standing.score), Some(false), "{}", standing.score);
    cut_short(&contested);
    assert_eq!(contest.run(200, sprt, &contested).unwrap(), standing);
}
