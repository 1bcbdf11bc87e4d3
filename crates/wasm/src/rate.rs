//! Ratings, and selecting puzzles by them.

use clewdoku::job::{Job, Listed, Measures, Obstructed, Rate, Rated, Reply, Scale, Score, Status};
use serde::Deserialize;

use crate::{Call, Failure, GameJson, Result, budget, json};

const NO_SUCH_RATING: &str = "the scale has no such rating";

fn rated(call: &Call, job: &Rate) -> Result<Rated> {
    Ok(call.run(job)?.1.into_result().map_err(Failure::from)?)
}

pub(crate) fn level(call: &Call) -> Result<json::Level> {
    Ok(rated(call, &Rate::on(Scale::Level))?.level.ok_or(NO_SUCH_RATING)?.into())
}

pub(crate) fn difficulty(call: &Call, job: &Rate) -> Result<json::Difficulty> {
    let Rated {
        level: Some(level),
        grade: Some(grade),
        score: Some(Score { score, effort: Some(effort), hardest, techniques }),
        ..
    } = rated(call, job)?
    else {
        return Err(NO_SUCH_RATING.into());
    };
    Ok(json::Difficulty {
        level: level.into(),
        grade: grade.number(),
        score,
        effort,
        hardest: hardest.map(json::Technique),
        techniques,
    })
}

pub(crate) fn se(call: &Call) -> Result<json::SeRatings> {
    let [er, ep, ed] = rated(call, &Rate::on(Scale::Se))?.se.ok_or(NO_SUCH_RATING)?.numbers();
    Ok(json::SeRatings { er, ep, ed })
}

/// Some games, and the counted work that may be spent on each.
#[derive(Deserialize)]
pub(crate) struct Collection {
    games: Vec<GameJson>,
    budget: Option<u64>,
}

impl Collection {
    /// Those that a job ranks, in that order. One that cannot be read has the rank `unreadable`.
    pub(crate) fn select(
        &self,
        job: &impl Job<Reply = Listed<Measures>>,
        unreadable: Option<u128>,
    ) -> json::Selection {
        let (mut ranked, mut unrated) = (Vec::new(), Vec::new());
        for (index, game) in self.games.iter().enumerate() {
            let (rank, failure) = match game.record() {
                Ok(record) => {
                    let Measures { rank, obstacle, .. } =
                        job.run(&record, &budget(self.budget)).details;
                    let why = obstacle.map(|obstacle| Obstructed::new(obstacle, &record));
                    (rank, why.map(|why| (why.status(), why.message())))
                }
                Err(error) => (unreadable, Some((Status::Error, error.to_string()))),
            };
            ranked.extend(rank.map(|rank| (rank, index)));
            unrated.extend(failure.map(|(status, reason)| json::Unrated { index, status, reason }));
        }
        ranked.sort_unstable();
        json::Selection { indices: ranked.into_iter().map(|(_, index)| index).collect(), unrated }
    }
}
