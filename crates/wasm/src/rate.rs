//! Ratings.

use clewdoku::{Rater, se};
use serde_json::{Value, json};

use crate::{Failure, Job, Result};

pub(crate) fn level(job: &Job) -> Result<Value> {
    let (record, rater) = (job.game.record()?, Rater::default().with_budget(job.budget()));
    Ok(rater
        .level(record.puzzle())
        .map_err(|obstacle| Failure::of(&obstacle, &record))?
        .name()
        .into())
}

pub(crate) fn own(job: &Job) -> Result<Value> {
    let (record, rater) = (job.game.record()?, Rater::default().with_budget(job.budget()));
    let rated = rater.rate(record.puzzle()).map_err(|obstacle| Failure::of(&obstacle, &record))?;
    let uses = rated.techniques.iter().map(|(technique, &count)| (technique.id(), count));
    Ok(json!({
        "level": rated.level.name(),
        "score": rated.score,
        "effort": rated.effort,
        "hardest": rated.hardest().map(|technique| technique.id()),
        "techniques": Value::from_iter(uses),
    }))
}

pub(crate) fn se(job: &Job) -> Result<Value> {
    let (record, rater) = (job.game.record()?, Rater::default().with_budget(job.budget()));
    let rated = rater.rate_se(record.puzzle(), &se::Options::default());
    let rated = rated.map_err(|obstacle| Failure::of(&obstacle, &record))?;
    let [er, ep, ed] = [rated.er, rated.ep, rated.ed].map(|rating| rating.map(f64::from));
    Ok(json!({ "er": er, "ep": ep, "ed": ed }))
}
