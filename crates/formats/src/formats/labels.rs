//! What the names of columns and keys say about their values.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Puzzle,
    Solution,
    Rules,
    Annotation,
    Other,
}

impl Label {
    pub(crate) fn of(name: &str) -> Label {
        let name = name.trim().to_ascii_lowercase();
        match name.as_str() {
            "puzzle" | "puzzles" | "quiz" | "quizzes" | "question" | "questions" | "board"
            | "grid" | "sudoku" | "problem" | "unsolved" => Label::Puzzle,
            "rules" => Label::Rules,
            "annotation" => Label::Annotation,
            _ if name.contains("unsolved") => Label::Other,
            _ if ["solution", "solved", "answer"].iter().any(|word| name.contains(word)) => {
                Label::Solution
            }
            _ => Label::Other,
        }
    }
}
