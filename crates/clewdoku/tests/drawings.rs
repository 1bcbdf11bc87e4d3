//! A drawing that matches no rule may stand for one.

const SOLUTION: &str = "1234341221434321";

/// A 4x4 of f-puzzles with a stray line.
fn read(givens: &str, solution: &str) -> Result<String, String> {
    let cell = |symbol: u8| match symbol {
        b'.' => "{}".to_owned(),
        digit => format!(r#"{{"value":{},"given":true}}"#, digit - b'0'),
    };
    let row = |row: &[u8]| format!("[{}]", Vec::from_iter(row.iter().copied().map(cell)).join(","));
    let grid = Vec::from_iter(givens.as_bytes().chunks(4).map(row)).join(",");
    let line = r#""line":[{"lines":[["R1C1","R2C2"]]}]"#;
    let file = format!(r#"{{"size":4,"grid":[{grid}],{line},"solution":"{solution}"}}"#);
    clewdoku::parse(&file).map(|puzzle| puzzle.givens().to_string()).map_err(|e| e.to_string())
}

#[test]
fn the_other_rules_must_settle_the_puzzle() {
    let settled = ".2343.1221.3432.";
    assert_eq!(read(settled, "").as_deref(), Ok(settled));
    assert_eq!(read(settled, SOLUTION).as_deref(), Ok(settled));
    for (givens, solution, why) in [
        (settled, "2134342112434312", "another solution than the file"),
        ("1234............", SOLUTION, "several solutions"),
        ("11..............", "", "no solution"),
    ] {
        let error = read(givens, solution).unwrap_err();
        assert!(error.contains("the line drawn at r1c1") && error.contains(why), "{error}");
    }
}
