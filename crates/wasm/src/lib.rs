//! The library as WebAssembly. It only translates: a request is one of the library's jobs in JSON,
//! and a reply is one of the types in `json`.
//!
//! Each module in `bin` links only what it calls, so a page can show a game before it has the
//! whole engine, and pays for printing only when it prints.

mod board;
mod drawing;
mod failure;
mod game;
mod json;
pub mod mailbox;
mod make;
mod print;
mod rate;
mod scan;
mod setting;
mod solve;
mod teach;
mod text;
#[cfg(feature = "typescript")]
mod typescript;

use clewdoku::job::{self, Job};
use clewdoku::{Budget, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use failure::Failure;
use game::{GameJson, MoveJson};
pub use print::printer;
pub use scan::scanner;
#[cfg(feature = "typescript")]
pub use typescript::declarations;

/// An answer, or the message of the exception to throw.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What it takes to show a game and to make moves. None of it may reach the table of techniques,
/// which would bring every finder into the small module.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum BoardRequest {
    /// The input follows the request.
    Read {
        skip: usize,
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
    Blank(job::StatedRules),
    Layout(GameJson),
    Survey(GameJson),
    Orbits {
        game: GameJson,
        symmetry: String,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Catalogue,
    Board(BoardRequest),
    Solve(Call, job::Check),
    Check(Call, job::Check),
    Count(Call, job::CountSolutions),
    Compare(Call, job::Compare),
    Candidates(Call, job::FindCandidates),
    Hint(Call),
    Explain(Call, job::Explain),
    Steps(Call, job::ListSteps),
    Judge(Call, job::Judge),
    Lesson(String),
    Practice { technique: String, seed: String },
    Level(Call),
    Rate(Call, job::Rate),
    RateSe(Call),
    Fingerprint(GameJson),
    Filter(rate::Collection, job::Filter),
    Sort(rate::Collection, job::Sort),
    Generate(make::Order, job::Generate),
    Ambiguous(Call),
    Suggest(Call, job::Suggest),
    Minimize(Call, job::Minimize),
    Picture(GameJson, drawing::Lettering),
}

/// A game, and the counted work that may be spent on it. WebAssembly has no clock.
#[derive(Deserialize)]
struct Call {
    game: GameJson,
    budget: Option<u64>,
}

impl Call {
    /// The game as a record, and the job's reply to it.
    fn run<J: Job>(&self, job: &J) -> Result<(Record, J::Reply)> {
        let record = self.game.record()?;
        let reply = job.run(&record, &budget(self.budget));
        Ok((record, reply))
    }
}

fn budget(work: Option<u64>) -> Budget {
    work.into_iter().fold(Budget::default(), Budget::with_work)
}

/// Answers the few of [`engine`]'s requests that a board needs.
pub fn board(message: &[u8]) -> Result<Vec<u8>> {
    #[derive(Deserialize)]
    struct Request {
        board: BoardRequest,
    }
    let (line, attachment) = first_line(message);
    answer_board(request::<Request>(line)?.board, attachment)
}

fn answer_board(request: BoardRequest, attachment: &[u8]) -> Result<Vec<u8>> {
    match request {
        BoardRequest::Read { skip, limit } => reply(text::read(attachment, skip, limit)?),
        BoardRequest::Write { game, format } => {
            reply(text::write(&game.record()?, format.parse()?)?)
        }
        BoardRequest::Dropped { game, format } => reply(text::dropped(&game, format.parse()?)?),
        BoardRequest::Play { game, moves } => reply(game::play(&game, &moves)?),
        BoardRequest::Link { game, address } => reply(game.link(&address)?),
        BoardRequest::Blank(rules) => reply(board::blank(&rules)?),
        BoardRequest::Layout(game) => reply(board::layout(&game.record()?)?),
        BoardRequest::Survey(game) => reply(board::survey(&game.record()?)?),
        BoardRequest::Orbits { game, symmetry } => {
            reply(setting::orbits(&game.record()?, symmetry.parse()?))
        }
    }
}

/// Answers a line of JSON, and any bytes after it, with JSON.
pub fn engine(message: &[u8]) -> Result<Vec<u8>> {
    let (line, attachment) = first_line(message);
    match request(line)? {
        Request::Catalogue => reply(teach::catalogue()),
        Request::Board(request) => answer_board(request, attachment),
        Request::Solve(call, job) => reply(solve::verdict(&call, &job)?),
        Request::Check(call, job) => reply(solve::report(&call, &job)?),
        Request::Count(call, job) => reply(json::Count::from(call.run(&job)?.1.into_result()?)),
        Request::Candidates(call, job) => {
            let found = call.run(&job)?.1.into_result().map_err(failure::Failure::from)?;
            reply(json::Marks(found.sets.sets().to_vec()))
        }
        Request::Compare(call, job) => reply(solve::compare(&call, &job)?),
        Request::Hint(call) => reply(teach::hint(&call)?),
        Request::Explain(call, job) => reply(teach::explain(&call, &job)?),
        Request::Steps(call, job) => reply(teach::steps(&call, &job)?),
        Request::Judge(call, job) => reply(teach::judge(&call, &job)?),
        Request::Lesson(technique) => reply(teach::lesson(technique.parse()?)?),
        Request::Practice { technique, seed } => {
            reply(teach::practice(technique.parse()?, make::seed(&seed)?)?)
        }
        Request::Level(call) => reply(rate::level(&call)?),
        Request::Rate(call, job) => reply(rate::difficulty(&call, &job)?),
        Request::RateSe(call) => reply(rate::se(&call)?),
        Request::Fingerprint(game) => {
            reply(clewdoku::Fingerprint::of(game.record()?.puzzle()).to_string())
        }
        Request::Filter(games, job) => reply(games.select(&job, None)),
        Request::Sort(games, job) => reply(games.select(&job, Some(job::Sort::UNRATED + 1))),
        Request::Generate(order, job) => reply(make::generate(&order, &job)?),
        Request::Ambiguous(call) => reply(make::ambiguous(&call)?),
        Request::Suggest(call, job) => reply(make::suggest(&call, &job)?),
        Request::Minimize(call, job) => reply(make::minimize(&call, &job)?),
        Request::Picture(game, lettering) => reply(drawing::picture(&game.record()?, &lettering)),
    }
}

fn first_line(message: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

fn request<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    Ok(job::parse_request(json).map_err(|cause| format!("a bad argument: {cause}"))?)
}

fn reply(value: impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(&value)?)
}
