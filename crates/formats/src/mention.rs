//! Text that may state a rule, or may not: a title, a remark, a key that we do not know.
//!
//! "Killer" is a variant and a difficulty, and no list of words can tell which is meant. The puzzle
//! can. A further rule only takes solutions away, so where the stated rules leave one, a mention
//! cannot change the answer. Where they leave several, the record is refused.

use std::collections::BTreeMap;
use std::iter;
use std::sync::{LazyLock, OnceLock};

use clewdoku_core::{RuleKind, Rules};

use crate::error::Fault;
use crate::judge::{Judge, Unsettled};
use crate::text::clipped;
use crate::{Record, scan};

/// The nodes that may be spent on a mention. A puzzle that lacks a rule shows that far sooner.
const WORK: u64 = 20_000;

/// Words of four letters or more that name a variant, and those that do so only beside "Sudoku".
const NAMES: [(&str, &str, Meaning); 9] = [
    ("diagonal", "x", Meaning::Kind(RuleKind::Diagonal)),
    ("windoku hyper", "window nrc", Meaning::Kind(RuleKind::Windoku)),
    ("disjoint", "colour color offset", Meaning::Kind(RuleKind::Disjoint)),
    ("knight antiknight", "", Meaning::Kind(RuleKind::AntiKnight)),
    ("king antiking touchless", "", Meaning::Kind(RuleKind::AntiKing)),
    ("nonconsecutive", "", Meaning::Kind(RuleKind::NonConsecutive)),
    ("jigsaw irregular squiggly nonomino", "", Meaning::Kind(RuleKind::Jigsaw)),
    (
        "killer cage thermo thermometer arrow kropki whisper renban palindrome sandwich consecutive \
         futoshiki inequality quadruple zipper entropic asterisk girandola argyle",
        "xv odd even than comparison skyscraper dot clone fortress outside",
        Meaning::Marks,
    ),
    ("antiqueen samurai toroidal", "queen chess magic miracle", Meaning::Unknown),
];

#[derive(Clone, Debug)]
pub(crate) struct Mention {
    quote: String,
    meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Meaning {
    /// A rule for the whole grid.
    Kind(RuleKind),
    /// Cages, lines or the like. A format that has brought any of those has brought them all.
    Marks,
    Unknown,
}

impl Mention {
    /// A name whose value is not understood.
    pub(crate) fn unknown(name: &str) -> Mention {
        Mention { quote: clipped(name).into(), meaning: Meaning::Unknown }
    }

    /// A key that is switched on, if its name may be that of a variant.
    pub(crate) fn of_flag(name: &str) -> Option<Mention> {
        let lower = name.to_ascii_lowercase();
        let meaning =
            meaning(name, true).or(lower.starts_with("anti").then_some(Meaning::Unknown))?;
        Some(Mention { meaning, ..Mention::unknown(name) })
    }

    /// Those of any text: the names of variants, or else a list of cells with no word beside it.
    pub(crate) fn all_in(text: &str) -> Vec<Mention> {
        let mut all = Vec::new();
        let is_symmetry = || text.to_ascii_lowercase().contains("symmetr");
        let mut before = "";
        let mut words = words(text).peekable();
        while let Some(word) = words.next() {
            let is_sudoku = |word: &str| word.eq_ignore_ascii_case("sudoku");
            let is_name = is_sudoku(before) || words.peek().is_some_and(|next| is_sudoku(next));
            let is_denied = before.eq_ignore_ascii_case("non");
            before = word;
            let meaning = match meaning(word, is_name) {
                Some(Meaning::Kind(RuleKind::Diagonal)) if !is_name && is_symmetry() => continue,
                _ if is_denied && word.eq_ignore_ascii_case("consecutive") => {
                    Meaning::Kind(RuleKind::NonConsecutive)
                }
                Some(meaning) => meaning,
                None => continue,
            };
            add(&mut all, [Mention { quote: word.into(), meaning }]);
        }
        if all.is_empty() && is_cage(text) {
            all.push(Mention { quote: clipped(text.trim()).into(), meaning: Meaning::Marks });
        }
        all
    }

    fn is_met_by(&self, rules: &Rules) -> bool {
        use RuleKind::{AllWhiteDots, Diagonal, LittleKiller, NonConsecutive, OneDiagonal};
        let has = |kinds: &[RuleKind]| rules.kinds().iter().any(|kind| kinds.contains(kind));
        match self.meaning {
            Meaning::Kind(Diagonal) => has(&[Diagonal, OneDiagonal, LittleKiller]),
            Meaning::Kind(NonConsecutive) => has(&[NonConsecutive, AllWhiteDots]),
            Meaning::Kind(kind) => has(&[kind]),
            Meaning::Marks => !rules.constraints.is_empty(),
            Meaning::Unknown => false,
        }
    }
}

/// Adds the mentions whose meanings are new, so that a list stays short.
pub(crate) fn add(all: &mut Vec<Mention>, more: impl IntoIterator<Item = Mention>) {
    for mention in more {
        if all.iter().all(|known| known.meaning != mention.meaning) {
            all.push(mention);
        }
    }
}

/// Refuses a record whose answer one of the mentions could change.
pub(crate) fn check(mentions: &[Mention], record: &Record, judge: Judge) -> Result<(), Fault> {
    let rules = record.puzzle().geometry().rules();
    let unmet = || mentions.iter().filter(|mention| !mention.is_met_by(rules));
    let Some(first) = unmet().next() else { return Ok(()) };
    // Regions alone replace a rule, and so may give a solution to a puzzle that has none.
    let jigsaw = unmet().find(|mention| mention.meaning == Meaning::Kind(RuleKind::Jigsaw));
    let (mention, why) = match (judge(record, WORK), jigsaw) {
        (Err(why @ Unsettled::Several), _) => (first, why),
        (Err(why @ Unsettled::NoSolution), Some(jigsaw)) => (jigsaw, why),
        _ => return Ok(()),
    };
    let fault = format!("{:?} may stand for a rule that is not read, and {why}", mention.quote);
    Err(Fault::new(fault)
        .help("state the rule in a #rules= tag; if it is no rule, remove the word"))
}

/// A quick test that most text fails. It looks for the first four letters of a name, or for a cell.
#[inline]
pub(crate) fn may_be_in(text: &str) -> bool {
    const BITS: u32 = 16;
    let push = |last: u32, &byte: &u8| last << 8 | u32::from(byte | 0x20);
    let hash = |last: u32| (last.wrapping_mul(0x9e37_79b1) >> (32 - BITS)) as usize;
    static STARTS: OnceLock<[bool; 1 << BITS]> = OnceLock::new();
    let starts = STARTS.get_or_init(|| {
        let names = NAMES.iter().flat_map(|(names, ..)| names.split_whitespace()).chain(["sudoku"]);
        let cells = (0..81).map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1));
        let mut starts = [false; 1 << BITS];
        for name in names.map(String::from).chain(cells) {
            starts[hash(name.as_bytes()[..4].iter().fold(0, push))] = true;
        }
        starts
    });
    let (mut last, mut is_possible) = (0, false);
    let mut search = |part: &[u8]| {
        for byte in part {
            last = push(last, byte);
            is_possible |= starts[hash(last)];
        }
    };
    // Most of a row is digits.
    let (blocks, rest) = text.as_bytes().as_chunks::<8>();
    blocks.iter().filter(|it| scan::may_have_letters(*it)).for_each(|it| search(it));
    search(rest);
    is_possible && !Mention::all_in(text).is_empty()
}

/// Whether a line has numbers and cells, and no word: `12: r1c3 r1c4`, `12 = A3 A4`, `12 (0,2) (0,3)`.
pub(crate) fn is_cage(text: &str) -> bool {
    if words(text).any(|word| word.len() > 1) {
        return false;
    }
    let (mut cells, mut numbers) = (text.matches('(').count(), 0);
    for token in text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()) {
        match token {
            [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9', ..]
            | [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9'] => cells += 1,
            [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => numbers += 1,
            _ => {}
        }
    }
    // `r1c3=5` is a move.
    cells >= 2 && numbers >= 1 && text.matches('=').count() < 2
}

/// What a word names. `is_name` is whether it is known to be a name, as it is beside "Sudoku".
fn meaning(word: &str, is_name: bool) -> Option<Meaning> {
    static WORDS: LazyLock<BTreeMap<&str, (Meaning, bool)>> = LazyLock::new(|| {
        let mut all = BTreeMap::new();
        for (names, vague, meaning) in NAMES {
            all.extend(names.split_whitespace().map(|name| (name, (meaning, false))));
            all.extend(vague.split_whitespace().map(|name| (name, (meaning, true))));
        }
        all
    });
    let lower = word.to_ascii_lowercase();
    let bare = lower.strip_prefix("sudoku").or(lower.strip_suffix("sudoku"));
    let word = bare.unwrap_or(&lower);
    let &(meaning, is_vague) = WORDS.get(word).or_else(|| WORDS.get(word.strip_suffix('s')?))?;
    (!is_vague || is_name || bare.is_some()).then_some(meaning)
}

/// The runs of letters, cut before a capital that starts a word: `#DKillerSudoku` has three.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_alphabetic)?;
        let run = |from: usize, test: fn(&u8) -> bool| {
            from + bytes[from..].iter().take_while(|byte| test(byte)).count()
        };
        let capitals = run(start, u8::is_ascii_uppercase);
        end = run(capitals, u8::is_ascii_lowercase);
        if capitals > start + 1 && end > capitals {
            end = capitals - 1;
        }
        Some(&text[start..end])
    })
}
