//! Fits the model of effort to people's times, and says how well it does on puzzles it has not seen.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use clewdoku::{Budget, Explainer, Level, Position};
use clewdoku_core::Meter;
use clewdoku_rating::{Model, SolvingTrace};
use fastrand::Rng;

const FOLDS: usize = 10;
const SHUFFLES: usize = 20;

struct Sample {
    trace: SolvingTrace,
    time: f64,
    is_easy: bool,
}

pub(crate) fn report(file: &Path) -> anyhow::Result<()> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let samples = text.lines().skip(1).map(sample).collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(samples.len() >= 2 * FOLDS && samples.iter().any(|s| s.is_easy), "too few puzzles");
    let mut samples = Vec::from_iter(&samples);
    println!("Fitted to all {}: {:.5?}", samples.len(), fit(&samples));
    println!("Spearman of the built-in weights: {:.3}", agreement(&Model::FITTED, &samples));

    let (mut rng, mut total) = (Rng::with_seed(1), 0.0);
    for _ in 0..SHUFFLES {
        rng.shuffle(&mut samples);
        let mut pairs = Vec::new();
        for fold in 0..FOLDS {
            let (unseen, seen): (Vec<_>, Vec<_>) =
                (0..).zip(&samples).partition(|(i, _)| i % FOLDS == fold);
            let model = fit(&Vec::from_iter(seen.into_iter().map(|(_, &sample)| sample)));
            pairs.extend(
                unseen.into_iter().map(|(_, sample)| [model.effort(&sample.trace), sample.time]),
            );
        }
        total += spearman(&pairs);
    }
    println!(
        "Spearman on unseen puzzles ({FOLDS} folds, mean of {SHUFFLES}): {:.3}",
        total / SHUFFLES as f64
    );
    Ok(())
}

/// A row of id, puzzle and time.
fn sample(row: &str) -> anyhow::Result<Sample> {
    let [_, puzzle, time, ..] = row.split(',').collect::<Vec<_>>()[..] else {
        anyhow::bail!("need an id, a puzzle and a time in {row:?}");
    };
    let start = Position::new(&clewdoku::parse(puzzle)?);
    let path = Explainer::default().explain(&start)?;
    Ok(Sample {
        trace: SolvingTrace::along(&start, &path, &mut Meter::start(&Budget::default()))?,
        time: time.trim().parse()?,
        is_easy: path.steps.iter().all(|step| step.technique().level() == Level::Easy),
    })
}

/// Picks the three weights that order the puzzles from a coarse grid, so that they cannot chase
/// noise, and the two that give the time by least squares.
fn fit(samples: &[&Sample]) -> Model {
    let mut best = (f64::MIN, Model::FITTED);
    for line_visibility in [0.25, 0.5, 0.75, 1.0] {
        for cell_visibility in [0.1, 0.2, 0.4, 0.8] {
            for looks_per_point in [1.0, 2.0, 4.0, 8.0] {
                let model = scaled(
                    Model { line_visibility, cell_visibility, looks_per_point, ..Model::FITTED },
                    samples,
                );
                let score = agreement(&model, samples);
                best = if score > best.0 { (score, model) } else { best };
            }
        }
    }
    best.1
}

/// Sets the effort of a digit and of a look, such that the median easy puzzle has an effort of 1.
/// Only easy puzzles count: the few others would dominate the fit.
fn scaled(model: Model, samples: &[&Sample]) -> Model {
    let easy = samples.iter().filter(|sample| sample.is_easy);
    let rows = Vec::from_iter(easy.map(|sample| (model.work(&sample.trace), sample.time)));
    let sum =
        |term: &dyn Fn([f64; 2], f64) -> f64| rows.iter().map(|&(x, y)| term(x, y)).sum::<f64>();
    let [dd, dl, ll] = [(0, 0), (0, 1), (1, 1)].map(|(i, j)| sum(&|x, _| x[i] * x[j]));
    let [dy, ly] = [0, 1].map(|i| sum(&|x, y| x[i] * y));
    let (per_digit, per_look) = (dy * ll - ly * dl, ly * dd - dy * dl);
    let mut times = Vec::from_iter(
        rows.iter().map(|([digits, looks], _)| per_digit * digits + per_look * looks),
    );
    times.sort_by(f64::total_cmp);
    let typical = times.get(times.len() / 2).copied().unwrap_or(1.0);
    Model { per_digit: per_digit / typical, per_look: per_look / typical, ..model }
}

fn agreement(model: &Model, samples: &[&Sample]) -> f64 {
    spearman(&Vec::from_iter(
        samples.iter().map(|sample| [model.effort(&sample.trace), sample.time]),
    ))
}

fn spearman(pairs: &[[f64; 2]]) -> f64 {
    // Ranks about their mean, with ties sharing theirs.
    let [xs, ys] = [0, 1].map(|side| {
        let mut sorted = Vec::from_iter(pairs.iter().map(|pair| pair[side]));
        sorted.sort_by(f64::total_cmp);
        let rank = |value| {
            sorted.partition_point(|&x| x < value) + sorted.partition_point(|&x| x <= value)
        };
        Vec::from_iter(pairs.iter().map(|pair| rank(pair[side]) as f64 - pairs.len() as f64))
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}

#[cfg(test)]
mod tests {
    #[test]
    fn spearman_matches_a_case_worked_by_hand() {
        let rho =
            super::spearman(&[[1.0, 20.0], [2.0, 10.0], [3.0, 40.0], [4.0, 30.0], [5.0, 50.0]]);
        assert!((rho - 0.8).abs() < 1e-12);
    }
}
