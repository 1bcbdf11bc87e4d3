//! Random records and random damage, from a fixed seed.

use clewdoku_core::{Digit, DigitSet, Grid, Shape};
use clewdoku_formats::{Alphabet, Format, ReadOptions, Target};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::samples::{good, sample};
use crate::{laws, records};

const SHAPES: [&str; 12] =
    ["3x3", "3x3", "3x3", "2x2", "2x3", "3x2", "2x4", "2x5", "4x3", "3x5", "4x4", "5x5"];

/// What is drawn for each cell: a digit, the chance that it is placed, and candidates.
type Draw = (u8, u8, u32);

/// A record in our JSON, the one format that can state anything.
fn record(shape: Shape) -> impl Strategy<Value = String> {
    let cells = prop::collection::vec(any::<Draw>(), shape.cell_count());
    let variants = subsequence(vec!["diagonal", "disjoint", "anti-knight"], 0..=2);
    let parts = (any::<[bool; 4]>(), select(Alphabet::ALL), variants, "[ -~é\t\x1b\u{9b}]{0,12}");
    (cells, any::<u8>(), parts).prop_map(move |(cells, density, (has, alphabet, mut rules, note))| {
        let size = shape.size();
        let grid = |is_placed: &dyn Fn(u8) -> bool| {
            let value = |&(digit, chance, _): &Draw| u8::from(is_placed(chance)) * (1 + digit % size as u8);
            Grid::from_values(&cells.iter().map(value).collect::<Vec<_>>()).unwrap()
        };
        let place = |bits: u32, digit: Digit| match DigitSet::from_bits(bits).contains(digit) {
            true => digit.to_string(),
            false => ".".into(),
        };
        let places = |&(.., bits): &Draw| shape.digits().iter().map(move |digit| place(bits >> 7, digit));
        let marks: String = cells.iter().flat_map(places).collect();
        let mut puzzle = Vec::new();
        alphabet.write(&grid(&|chance| chance < density), &mut puzzle);
        let regions: String = (0..size * size).map(|i| char::from(b'a' + ((i + i / size) % size) as u8)).collect();
        let tags = [format!("box:{shape}"), format!("alphabet:{alphabet}"), format!("regions:{regions}")];
        rules.extend(tags.iter().take(2 + usize::from(has[3])).map(String::as_str));
        let object = json!({
            "format": "clewdoku", "version": 1, "puzzle": String::from_utf8(puzzle).unwrap(),
            "entries": has[0].then(|| grid(&|chance| chance >= density && chance % 4 == 0).to_string()),
            "candidates": (has[1] && !has[2]).then_some(&marks),
            "notes": (has[1] && has[2]).then_some(&marks),
            "rules": rules.join(","), "annotation": note,
        });
        format!("{object}\n")
    })
}

/// A few samples end to end, with some stretches replaced.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let samples: Vec<_> = good().iter().map(|(name, _)| sample(name)).collect();
    let patch = prop_oneof![
        "[0-9.,;:|+#\\[\\]{}\"\n\r é-]{0,3}".prop_map(Vec::from),
        any::<[u8; 1]>().prop_map(Vec::from)
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4usize, patch), 0..6);
    (prop::collection::vec(select(samples), 1..3), edits).prop_map(|(samples, edits)| {
        let mut bytes = samples.concat();
        for (index, length, patch) in edits {
            let start = index.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    })
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn every_target_reads_back_or_says_what_it_drops(
        file in select(&SHAPES[..]).prop_flat_map(|shape| prop::collection::vec(record(shape.parse().unwrap()), 1..3))
    ) {
        let records = records(file.concat());
        prop_assert_eq!(records.len(), file.len());
        Target::ALL.iter().for_each(|&target| laws::check_round_trip(&records, target));
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn no_input_panics_or_depends_on_how_it_arrives(
        bytes in damaged(),
        piece in 1..200usize,
        format in prop::option::weighted(0.3, select(Format::ALL)),
        size in prop::option::weighted(0.1, 0..30usize),
    ) {
        let mut options = ReadOptions::default();
        (options.format, options.size) = (format, size);
        laws::read_checked(&bytes, piece, &options);
    }
}
