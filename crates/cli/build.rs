//! Lists the files of the web page for `clew web` to embed. There are none until
//! `scripts/build-web` has put them in `page/site`, so a build needs nothing but Rust.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let directory = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let (site, mut rows) = (directory("CARGO_MANIFEST_DIR").join("page/site"), String::new());
    if site.is_dir() {
        list(&site, "", &mut rows)?;
    }
    fs::write(directory("OUT_DIR").join("site.rs"), format!("&[{rows}]"))
}

fn list(path: &Path, address: &str, rows: &mut String) -> io::Result<()> {
    if !path.is_dir() {
        let _ = writeln!(rows, "({address:?}, include_bytes!({path:?})),");
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    entries.iter().try_for_each(|entry| {
        list(&entry.path(), &format!("{address}/{}", entry.file_name().display()), rows)
    })
}
