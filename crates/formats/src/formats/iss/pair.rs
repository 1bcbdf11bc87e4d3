//! Custom relations between two cells, some of which are rules of ours.
//!
//! A key has a bit for each pair of digits, in the order 11, 12, 13…, six to a character of
//! URL-safe base 64, with the first in the lowest bit and no trailing zeros.

use clewdoku_core::RuleKind;

const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The kinds that relate two cells, each with whether it takes a number. Of two that allow the same
/// pairs, the first is read.
const KINDS: [(RuleKind, bool); 9] = [
    (RuleKind::SlowThermo, false),
    (RuleKind::Thermo, false),
    (RuleKind::GreaterThan, false),
    (RuleKind::Clone, false),
    (RuleKind::Cage, false),
    (RuleKind::WhiteDot, true),
    (RuleKind::BlackDot, true),
    (RuleKind::Whisper, true),
    (RuleKind::Sum, true),
];

fn allows(kind: RuleKind, number: u32, a: u32, b: u32) -> bool {
    match kind {
        RuleKind::SlowThermo => a <= b,
        RuleKind::Thermo => a < b,
        RuleKind::GreaterThan => a > b,
        RuleKind::Clone => a == b,
        RuleKind::WhiteDot => a.abs_diff(b) == number,
        RuleKind::BlackDot => a == number * b || b == number * a,
        RuleKind::Whisper => a.abs_diff(b) >= number,
        RuleKind::Sum => a + b == number,
        _ => a != b,
    }
}

/// The key of one of [`KINDS`].
pub(super) fn key(kind: RuleKind, number: u32, size: usize) -> String {
    let size = size as u32;
    let bit = |i: u32| i < size * size && allows(kind, number, i / size + 1, i % size + 1);
    let symbol = |first: u32| (0..6).map(|i| usize::from(bit(first + i)) << i).sum::<usize>();
    let key = (0..size * size).step_by(6).map(|first| char::from(BASE_64[symbol(first)]));
    String::from_iter(key).trim_end_matches('A').into()
}

/// The kind and the number of the rule that has a key.
pub(super) fn rule(text: &str, size: usize) -> Option<(RuleKind, Option<u32>)> {
    let text = text.trim_end_matches('A');
    KINDS.iter().find_map(|&(kind, has_number)| {
        let mut numbers = 1..=if has_number { 2 * size as u32 } else { 1 };
        let number = numbers.find(|&number| key(kind, number, size) == text)?;
        Some((kind, has_number.then_some(number)))
    })
}
