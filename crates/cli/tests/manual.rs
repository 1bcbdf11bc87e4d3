//! The `console` examples in the README and the manual, run from the root of the repository.

mod common;

use std::env;

use clewdoku::{Level, Technique};

#[test]
fn the_examples_print_what_they_show() {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .register_bin("clew", trycmd::cargo::cargo_bin!("clew"))
        .case("README.md")
        .case("docs/*.md")
        .skip("docs/techniques.md");
}

/// All of the page but its introduction is generated. `TRYCMD=overwrite` writes it.
#[test]
fn the_page_of_techniques_has_every_lesson() {
    let console = |line: String| {
        let printed = common::clew(&Vec::from_iter(line.split(' ')), &[]).out;
        format!("```console\n$ clew {line}\n{printed}\n```\n")
    };
    let (introduction, _) = include_str!("../../../docs/techniques.md").split_once("```").unwrap();
    let mut page = introduction.to_owned() + &console("techniques".to_owned());
    for &level in Level::ALL {
        let (initial, rest) = level.name().split_at(1);
        page += &format!("\n## {}{rest}\n", initial.to_uppercase());
        for id in Technique::ALL.iter().filter(|technique| technique.level() == level) {
            page += &format!("\n### {id}\n\n{}", console(format!("techniques {id}")));
        }
    }
    let file = snapbox::file!["../../../docs/techniques.md"].raw();
    snapbox::Assert::new().action_env("TRYCMD").eq(page, file);
}
