//! The `console` examples in the README and the manual, run from the root of the repository.

use std::env;

#[test]
fn the_examples_print_what_they_show() {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .register_bin("clew", trycmd::cargo::cargo_bin!("clew"))
        .case("README.md")
        .case("docs/*.md");
}
