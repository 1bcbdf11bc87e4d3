//! What the names of columns and keys say about their values.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Puzzle,
    /// The puzzle if nothing else is; beside one, its solution or a player's position.
    Board,
    Solution,
    Rules,
    Annotation,
    Other,
}

impl Label {
    pub(crate) fn of(name: &str) -> Label {
        let name = name.trim().to_ascii_lowercase();
        match name.as_str() {
            "puzzle" | "puzzles" | "quiz" | "quizzes" | "question" | "questions" | "problem"
            | "givens" | "initial" => Label::Puzzle,
            "board" | "grid" | "sudoku" | "input" => Label::Board,
            "rules" => Label::Rules,
            "annotation" => Label::Annotation,
            _ if name.contains("unsolved") => Label::Puzzle,
            _ if ["solution", "solved", "answer"].iter().any(|word| name.contains(word)) => {
                Label::Solution
            }
            _ => Label::Other,
        }
    }
}
