//! `clew web` embeds the directory `page`, and Cargo cannot tell by itself when files appear there.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
