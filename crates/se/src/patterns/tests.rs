//! Each pattern on a board that has little else, with its near misses and the scale's quirks.

use super::sets::Family;
use super::*;
use crate::board::Board;
use crate::changes::Changes;
use crate::{Rule, Step};

#[track_caller]
fn check(find: impl Fn(&Board) -> Option<Step>, cases: &[(&str, &str)]) {
    for (sketch, expected) in cases {
        let step = find(&Board::sketch(sketch));
        assert_eq!(step.map(|step| step.to_string()).unwrap_or_default(), *expected, "{sketch}");
    }
}

#[test]
fn hidden_singles_go_by_boxes_then_columns_then_rows() {
    check(
        singles::hidden,
        &[
            ("1:r1=1 2:c9=5 3:b7=9", "1.2 Hidden single in a box: r9c3=3"),
            ("1:r1=1 2:c9=5", "1.5 Hidden single in a line: r5c9=2"),
            ("9:r9=9", "1.5 Hidden single in a line: r9c9=9"),
            ("1:r1=12 r5c5=7", ""),
        ],
    );
    check(singles::naked, &[("r9c9=1 r5c5=7", "2.3 Naked single: r5c5=7"), ("r5c5=78", "")]);
}

#[test]
fn pointing_comes_before_claiming() {
    check(
        intersections::first,
        &[
            ("1:r1=12 1:b1=129 5:b9=13 5:r7=179", "2.6 Pointing: r7c1<>5"),
            ("1:r1=12 1:b1=129", "2.8 Claiming: r3c3<>1"),
            ("1:r1=14", ""),
        ],
    );
}

#[test]
fn direct_steps_only_place() {
    check(
        intersections::direct,
        &[
            ("1:b1=12 1:b2=129", "1.7 Direct pointing: r3c6=1"),
            ("1:r1=12 1:r2=18 1:b2=7", "1.9 Direct claiming: r2c8=1"),
            ("1:b1=12 1:b2=189", ""),
        ],
    );
    check(
        |board| sets::direct(board, Changes::ALL, Rule::DirectHiddenPair, 2),
        &[
            ("1:r1=14 2:r1=14 7:r1=148", "2.0 Direct hidden pair: r1c8=7"),
            ("1:r1=14 2:r1=14 7:r1=1489", ""),
        ],
    );
}

#[test]
fn a_naked_set_clears_only_its_first_house() {
    check(
        |board| sets::first(board, Changes::ALL, Rule::NakedPair, Family::Naked, 2),
        &[("r1c1=12 r1c2=12 1:b1=129 2:b1=12", "3.0 Naked pair: r3c3<>1"), ("r1c1=12 r1c2=13", "")],
    );
    check(
        |board| sets::first(board, Changes::ALL, Rule::HiddenPair, Family::Hidden, 2),
        &[("1:r1=14 2:r1=14 r1c1=12 r1c4=129", "3.4 Hidden pair: r1c4<>9")],
    );
}

#[test]
fn fish_go_by_their_lines_before_their_digit() {
    let ones = "1:c2=14 1:c5=14 1:r1=259 1:r4=25";
    let twos = "2:c1=25 2:c4=25 2:r2=149 2:r5=14";
    check(
        |board| sets::first(board, Changes::ALL, Rule::XWing, Family::Fish, 2),
        &[
            (ones, "3.2 X-wing: r1c9<>1"),
            (&format!("{ones} {twos}"), "3.2 X-wing: r2c9<>2"),
            ("1:c2=14 1:c5=147", ""),
        ],
    );
}

#[test]
fn wings_need_three_digits() {
    check(
        |board| wings::xy(board, Changes::ALL),
        &[("r1c1=12 r1c5=13 r5c1=23", "4.2 XY-wing: r5c5<>3"), ("r1c1=12 r1c5=13 r5c1=24", "")],
    );
    check(
        |board| wings::xyz(board, Changes::ALL),
        &[
            ("r1c1=123 r1c5=13 r2c1=23", "4.4 XYZ-wing: r1c2<>3 r1c3<>3"),
            ("r1c1=123 r1c5=13 r5c1=23", ""),
        ],
    );
}

#[test]
fn unique_rectangles_have_four_types() {
    let cases = [
        ("r2c1=12 r2c4=123", "4.5 Unique rectangle: r2c4<>1 r2c4<>2"),
        ("r2c1=123 r2c4=123 3:r2=149", "4.5 Unique rectangle: r2c9<>3"),
        ("r2c1=123 r2c4=124 1:r2=14", "4.5 Unique rectangle: r2c1<>2 r2c4<>2"),
        ("r2c1=123 r2c4=124 1:r2=149 2:r2=149 r2c9=127", "4.5 Unique rectangle: r2c9<>7"),
        ("r2c1=1234 r2c4=1234 r2c5=34 3:r2=1459 4:r2=145", "4.6 Unique rectangle: r2c9<>3"),
        ("r2c1=123 r2c4=124", ""),
    ];
    for (roofs, expected) in cases {
        check(loops::best, &[(&format!("r1c1=12 r1c4=12 {roofs}"), expected)]);
    }
}

#[test]
fn a_loop_has_two_cells_in_each_of_its_houses() {
    check(
        loops::best,
        &[
            ("r1c1=12 r1c4=12 r4c1=12 r4c4=123", ""),
            (
                "r1c1=12 r1c4=12 r2c4=12 r2c7=12 r3c7=12 r3c1=123 1:r1=14 1:r2=47 1:r3=17",
                "4.6 Unique loop: r3c1<>1 r3c1<>2",
            ),
        ],
    );
}

#[test]
fn aligned_exclusion_needs_two_excluders() {
    check(
        |board| aligned::pair(board, Changes::ALL),
        &[
            ("r1c1=12 r1c2=34 r1c5=13 r2c1=14", "6.2 Aligned pair exclusion: r1c1<>1"),
            ("r1c1=12 r1c2=34 r1c5=13", ""),
        ],
    );
}

#[test]
fn subsets_come_in_colex_order() {
    use crate::bits::Set9;

    let mut choices = Vec::new();
    let subsets = subsets::Subsets { sets: [Set9::EMPTY; 9], largest_union: 0 };
    subsets.choose(3, Set9::ALL - Set9::only(4), |chosen, _| {
        choices.push(chosen.bits());
        None::<()>
    });
    let expected = (0..512_u16).filter(|bits| bits.count_ones() == 3 && bits & 1 << 4 == 0);
    assert_eq!(choices, Vec::from_iter(expected));
}
