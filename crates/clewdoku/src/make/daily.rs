//! A puzzle for each day, as a newspaper prints them.

use std::str::FromStr;

use crate::{
    Budget, Date, Generator, Geometry, Goal, Grade, Grid, Picture, Puzzle, Shortfall, Solver, Wish,
    WishError,
};

/// The grade of each day from Monday to Sunday, or none on a day with no paper.
///
/// It parses from seven grades with commas between, and `-` for such a day. The default is
/// `1,2,3,3,4,5,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week([Option<Grade>; 7]);

/// Some text is no week of grades.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a week is seven grades from 1 to 9, Monday first, with - for a day with no puzzle: 1,2,3,4,5,5,-"
)]
#[non_exhaustive]
pub struct WeekError;

/// A dated series. A day's puzzle depends on the wish, the seed, the date and its grade, and on
/// nothing else. So one run goes on from another, in any release.
///
/// ```
/// use clewdoku::{Daily, Week, Wish};
///
/// let daily = Daily::new(&Wish::default(), "1,2,3,4,5,5,-".parse::<Week>()?, 2027)?;
/// let saturday = daily.issue("2027-01-30".parse()?)?.expect("Saturday has a grade");
/// let monday = daily.issue("2027-02-01".parse()?)?.expect("so has Monday");
/// assert_eq!(monday.previous, Some(saturday.today));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Daily {
    /// From Monday to Sunday.
    days: Vec<Option<(Grade, Generator)>>,
}

/// The puzzle of one day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyPuzzle {
    /// Its day.
    pub date: Date,
    /// That of its weekday.
    pub grade: Grade,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
}

/// What a paper prints on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Issue {
    /// The new puzzle.
    pub today: DailyPuzzle,
    /// That of the last day before with a grade, whose solution is due. Only the first days that a
    /// [`Date`] can name have none.
    pub previous: Option<DailyPuzzle>,
}

impl Week {
    /// The same grade on every day.
    pub const fn of_grade(grade: Grade) -> Week {
        Week([Some(grade); 7])
    }

    /// The grade of a date's weekday.
    pub fn grade_on(&self, date: Date) -> Option<Grade> {
        self.0[date.weekday()]
    }
}

impl Default for Week {
    fn default() -> Week {
        Week([1, 2, 3, 3, 4, 5, 5].map(Grade::new))
    }
}

impl FromStr for Week {
    type Err = WeekError;

    fn from_str(text: &str) -> Result<Week, WeekError> {
        let day = |text: &str| match text.trim() {
            "-" => Ok(None),
            grade => grade.parse().map(Some).map_err(|_| WeekError),
        };
        let days = text.split(',').map(day).collect::<Result<Vec<_>, _>>()?;
        let week = days.try_into().ok().map(Week);
        week.filter(|week| week.0.iter().any(Option::is_some)).ok_or(WeekError)
    }
}

impl Daily {
    /// The week's grades take the place of the wish's own. Refuses a grade that the wish cannot have.
    pub fn new(wish: &Wish, week: Week, seed: u64) -> Result<Daily, WishError> {
        let day = |grade| {
            let mut wish = wish.clone();
            wish.grade = Some(grade);
            Ok((grade, Generator::new(&wish, seed)?))
        };
        let days = week.0.into_iter().map(|grade| grade.map(day).transpose());
        Ok(Daily { days: days.collect::<Result<_, WishError>>()? })
    }

    /// This series with a budget, which each puzzle gets afresh.
    #[must_use]
    pub fn with_budget(mut self, budget: Budget) -> Daily {
        for (_, generator) in self.days.iter_mut().flatten() {
            *generator = generator.clone().with_budget(budget.clone());
        }
        self
    }

    /// The puzzle of a date. `None` if its weekday has no grade.
    pub fn puzzle(&self, date: Date) -> Result<Option<DailyPuzzle>, Shortfall> {
        let Some((grade, generator)) = &self.days[date.weekday()] else { return Ok(None) };
        let puzzle = generator.puzzle(date.number())?;
        let outcome = Solver::default().solve(&puzzle, Goal::Any);
        let solution = outcome.solution().expect("a new puzzle has a solution").clone();
        Ok(Some(DailyPuzzle { date, grade: *grade, puzzle, solution }))
    }

    /// The puzzle of a date, with the one before. `None` if its weekday has no grade.
    pub fn issue(&self, date: Date) -> Result<Option<Issue>, Shortfall> {
        self.issues(date, date).next().transpose()
    }

    /// The issues from `first` to `last`, both included, made as they are asked for.
    pub fn issues(
        &self,
        first: Date,
        last: Date,
    ) -> impl Iterator<Item = Result<Issue, Shortfall>> {
        let dates = std::iter::successors(Some(first), |date| date.plus_days(1));
        let mut known = None;
        dates.take_while(move |&date| date <= last).filter_map(move |date| {
            let issue = self.puzzle(date).transpose()?.and_then(|today| {
                let previous = known.take().map_or_else(|| self.before(date), |it| Ok(Some(it)))?;
                Ok(Issue { today, previous })
            });
            known = issue.as_ref().ok().map(|issue| issue.today.clone());
            Some(issue)
        })
    }

    fn before(&self, date: Date) -> Result<Option<DailyPuzzle>, Shortfall> {
        let earlier = (1..=7).filter_map(|days| date.plus_days(-days));
        earlier.filter_map(|date| self.puzzle(date).transpose()).next().transpose()
    }
}

impl Issue {
    /// The day's puzzle with its stars, date and rules, and the previous solution, worded in English.
    /// For other words, see [`Picture::with_title`], [`Picture::with_caption`] and
    /// [`Picture::with_inset`].
    pub fn picture(&self) -> Picture {
        let DailyPuzzle { date, grade, puzzle, .. } = &self.today;
        let day = date.formatted("%A %-d %B %Y").unwrap_or_default();
        let picture = Picture::puzzle(puzzle).with_title("Sudoku").with_stars(grade.number());
        let picture =
            picture.with_caption(&format!("{day}\n\n{}", instructions(puzzle.geometry())));
        let inset = self.previous.as_ref().map(|previous| {
            let is_yesterday = previous.date.plus_days(1) == Some(*date);
            let title = if is_yesterday { "Yesterday’s solution" } else { "%A’s solution" };
            previous
                .solution_picture()
                .with_title(&previous.date.formatted(title).unwrap_or_default())
        });
        inset.into_iter().fold(picture, Picture::with_inset)
    }
}

impl DailyPuzzle {
    /// Its solution, without the cages, lines and marks that a small grid has no room for.
    pub fn solution_picture(&self) -> Picture {
        let mut rules = self.puzzle.geometry().rules().clone();
        rules.constraints.clear();
        let geometry = Geometry::new(rules).expect("fewer rules fit as well");
        let bare = Puzzle::new(geometry, self.puzzle.givens().clone()).expect("it has that shape");
        Picture::solution(&bare, &self.solution).without_sentences()
    }
}

/// How to play. A picture adds the sentences of the further rules itself, if any is a cage or the like.
fn instructions(geometry: &Geometry) -> String {
    let (rules, size) = (geometry.rules(), geometry.shape().size());
    let area = if rules.regions.is_some() { "outlined region" } else { "box" };
    let digits = match size {
        ..=9 => format!("the digits 1 to {size}"),
        _ => format!("each of the {size} symbols"),
    };
    let mut text = format!("Fill the grid so that every row, column and {area} has {digits}.");
    if rules.constraints.is_empty() && !rules.variants.is_empty() {
        rules.sentences().iter().for_each(|(_, sentence)| text.extend([" ", sentence]));
    }
    text
}
