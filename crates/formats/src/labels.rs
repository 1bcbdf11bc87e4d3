//! What the name of a key, a column or a link's parameter says about its value.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Puzzle,
    /// The puzzle if nothing else is; beside one, its solution or a player's position.
    Board,
    /// The givens and a player's digits.
    Position,
    Solution,
    Annotation,
    /// A list of rules, as under `variant`.
    Rules,
    /// A word that may name a rule or anything else, as under `type`.
    Kind,
    /// A jigsaw's map, or a short remark.
    Regions,
    /// The rows of a box, its columns, or both.
    BoxHeight,
    BoxWidth,
    Box,
    /// The name is itself that of a rule, as `cages` and `isDiagonal` are.
    Rule,
    /// A rule if it lists cells, and otherwise a statistic, as `lines` and `sum` may be.
    Figure,
    Other,
}

const RULE_LISTS: &str = "rule ruleset variant variation constraint restriction";
const KINDS: &str = "type subtype gametype kind mode gamemode style flavor flavour category tag \
    option modifier feature flag genre special condition";
const REGIONS: &str = "region regionmap jigsaw jigmap irregular nonomino squiggly area zone block \
    boxe group shape layout map partition";
/// Each may also have a plural in `s`.
const RULES: &str = "cage killer killercage littlekiller littlekillersum thermo thermometer arrow \
    kropki whisper renban palindrome sandwich sandwichsum skyscrapers xv xsum consecutive \
    nonconsecutive inequality inequalitie greater greaterthan comparison futoshiki oddeven evenodd \
    quadruple betweenline lockout zipper entropic extraregion diagonal antidiagonal knight king \
    antiknight antiking antiqueen windoku hyper disjoint disjointgroup asterisk girandola argyle \
    centerdot centredot samurai toroidal kenken kendoku calcudoku kakuro straights diag \
    nonconsec";
const FIGURES: &str = "sum line dot odd even parity minimum maximum clone between difference ratio \
    negative circle rectangle window extra sign relation gt lt house shaded fortress modular";
/// With one of these words, a name is about how the puzzle looks or was solved.
const REMARKS: &str =
    "symmetry symmetric symmetrical difficulty used applied technique url version";
/// With one of these, a name is a statistic, unless it also names a rule.
const STATISTICS: &str = "count num n per needed pattern";
const POSITIONS: &str = "current progress state user player";

/// Of the words in a name, the one whose list comes first gives the label.
const LISTS: [(&str, Label); 8] = [
    (REMARKS, Label::Other),
    (RULES, Label::Rule),
    (STATISTICS, Label::Other),
    (RULE_LISTS, Label::Rules),
    (KINDS, Label::Kind),
    (REGIONS, Label::Regions),
    (FIGURES, Label::Figure),
    (POSITIONS, Label::Position),
];

/// The index of the list that has a word, or its singular.
fn list_of(word: &str) -> Option<usize> {
    static WORDS: LazyLock<BTreeMap<&str, usize>> = LazyLock::new(|| {
        let lists = LISTS.iter().enumerate();
        lists
            .flat_map(|(index, (list, _))| list.split_whitespace().map(move |word| (word, index)))
            .collect()
    });
    WORDS.get(word).or_else(|| WORDS.get(word.strip_suffix('s')?)).copied()
}

impl Label {
    pub(crate) fn of(name: &str) -> Label {
        // The few keys of a file are asked about several times for each of its records.
        const MOST_KEPT: usize = 32;
        thread_local!(static SEEN: RefCell<Vec<(String, Label)>> = const { RefCell::new(Vec::new()) });
        SEEN.with_borrow_mut(|seen| {
            if let Some(&(_, label)) = seen.iter().find(|(known, _)| known == name) {
                return label;
            }
            if seen.len() == MOST_KEPT {
                seen.clear();
            }
            let label = Label::of_any(name);
            seen.extend((name.len() <= 64).then(|| (name.into(), label)));
            label
        })
    }

    fn of_any(name: &str) -> Label {
        let lower = name.trim().to_ascii_lowercase();
        match lower.as_str() {
            "puzzle" | "puzzles" | "quiz" | "quizzes" | "question" | "questions" | "problem"
            | "givens" | "initial" => Label::Puzzle,
            "board" | "grid" | "sudoku" | "input" => Label::Board,
            "annotation" => Label::Annotation,
            "sudokux" | "sudoku_x" | "xsudoku" | "x_sudoku" | "issudokux" => Label::Rule,
            _ if lower.contains("unsolved") => Label::Puzzle,
            _ if ["solution", "solved", "answer"].iter().any(|word| lower.contains(word)) => {
                Label::Solution
            }
            _ => Label::of_words(&words(name)),
        }
    }

    fn of_words(words: &[String]) -> Label {
        let whole = words.concat();
        let side = ["box", "block", "subgrid", "sub", "region"]
            .iter()
            .find_map(|it| whole.strip_prefix(it));
        match side {
            Some("height" | "h" | "r" | "rows") => Label::BoxHeight,
            Some("width" | "w" | "c" | "cols" | "columns") => Label::BoxWidth,
            Some("size" | "shape" | "dims" | "dimensions") => Label::Box,
            _ if whole == "box" => Label::Box,
            _ if whole == "isx" || names_rule(&whole) => Label::Rule,
            _ => words
                .iter()
                .filter_map(|word| list_of(word))
                .min()
                .map_or(Label::Other, |list| LISTS[list].1),
        }
    }

    /// Whether its value may bear on the rules.
    pub(crate) fn may_state_rules(self) -> bool {
        use Label::{Annotation, Board, Other, Position, Puzzle, Solution};
        !matches!(self, Puzzle | Board | Position | Solution | Annotation | Other)
    }
}

/// Whether a word, as [`words`] gives it, names a kind of rule or of puzzle.
pub(crate) fn names_rule(word: &str) -> bool {
    list_of(word).is_some_and(|list| LISTS[list].1 == Label::Rule)
}

pub(crate) fn is_among(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split_ascii_whitespace().any(|known| known == word || known == singular)
}

/// Whether some word of a name is among those of a list.
pub(crate) fn has_word(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| is_among(word, list))
}

/// The words of a name in lower case, whatever joins them, but for `sudoku` and numbers:
/// `KillerSudoku9x9` has only `killer`.
pub(crate) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in name.chars() {
        if c.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        let is_times = previous.is_ascii_digit() && c.eq_ignore_ascii_case(&'x');
        spaced.push(if c.is_alphanumeric() && !is_times { c.to_ascii_lowercase() } else { ' ' });
        previous = c;
    }
    if spaced.contains('8') || spaced.contains('k') {
        spaced = spaced.replace("str8ts", "straights").replace("sudoku", " ");
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
