//! The library as WebAssembly. It only translates: requests and replies are JSON, in the shapes
//! that `web/engine/src/types.ts` declares and documents.
//!
//! Each module in `bin` links only what it calls, so a page pays for printing only when it prints.

mod board;
mod drawing;
mod failure;
mod game;
pub mod mailbox;
mod make;
mod print;
mod rate;
mod teach;
mod text;

use clewdoku::Budget;
use serde::Deserialize;

use board::Rules;
use failure::Failure;
use game::{GameJson, MoveJson};
pub use print::printer;

/// An answer, or the message of the exception to throw.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Catalogue,
    /// The input follows the request.
    Read {
        limit: usize,
    },
    Write {
        game: GameJson,
        format: String,
    },
    Dropped {
        game: GameJson,
        format: String,
    },
    Play {
        game: GameJson,
        moves: Vec<MoveJson>,
    },
    Link {
        game: GameJson,
        address: String,
    },
    Blank(Rules),
    Layout(GameJson),
    Survey(GameJson),
    Check(Job),
    Count {
        job: Job,
        limit: u64,
    },
    Hint(Job),
    Explain {
        job: Job,
        brief: bool,
    },
    Lesson(String),
    Practice {
        technique: String,
        seed: String,
    },
    Level(Job),
    Rate(Job),
    RateSe(Job),
    Generate(make::Order),
    Ambiguous(Job),
    Suggest {
        job: Job,
        level: Option<String>,
        limit: usize,
    },
    Minimize {
        job: Job,
        symmetry: Option<String>,
    },
}

/// A game, and the counted work that may be spent on it. WebAssembly has no clock.
#[derive(Deserialize)]
struct Job {
    game: GameJson,
    budget: Option<u64>,
}

impl Job {
    fn budget(&self) -> Budget {
        budget(self.budget)
    }
}

fn budget(work: Option<u64>) -> Budget {
    work.into_iter().fold(Budget::default(), Budget::with_work)
}

/// Answers a line of JSON, and any bytes after it, with JSON.
pub fn engine(message: &[u8]) -> Result<Vec<u8>> {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let reply = match request(parts.next().unwrap_or_default())? {
        Request::Catalogue => teach::catalogue(),
        Request::Read { limit } => text::read(parts.next().unwrap_or_default(), limit)?,
        Request::Write { game, format } => text::write(&game.record()?, format.parse()?)?.into(),
        Request::Dropped { game, format } => text::dropped(&game, format.parse()?)?.into(),
        Request::Play { game, moves } => serde_json::to_value(game::play(&game, &moves)?)?,
        Request::Link { game, address } => game.link(&address)?.into(),
        Request::Blank(rules) => board::blank(&rules)?.into(),
        Request::Layout(game) => board::layout(&game.record()?)?,
        Request::Survey(game) => board::survey(&game.record()?)?,
        Request::Check(job) => board::check(&job)?,
        Request::Count { job, limit } => board::count(&job, limit)?,
        Request::Hint(job) => teach::hint(&job)?,
        Request::Explain { job, brief } => teach::explain(&job, brief)?,
        Request::Lesson(technique) => teach::lesson(technique.parse()?)?,
        Request::Practice { technique, seed } => {
            teach::practice(technique.parse()?, make::seed(&seed)?)?
        }
        Request::Level(job) => rate::level(&job)?,
        Request::Rate(job) => rate::own(&job)?,
        Request::RateSe(job) => rate::se(&job)?,
        Request::Generate(order) => make::generate(&order)?.into(),
        Request::Ambiguous(job) => make::ambiguous(&job)?,
        Request::Suggest { job, level, limit } => make::suggest(&job, level.as_deref(), limit)?,
        Request::Minimize { job, symmetry } => make::minimize(&job, symmetry.as_deref())?.into(),
    };
    Ok(serde_json::to_vec(&reply)?)
}

fn request<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|error| {
        // The caller never saw this JSON, so a place in it would mean nothing.
        let message = error.to_string();
        format!("a bad argument: {}", message.split(" at line ").next().unwrap_or(&message)).into()
    })
}
