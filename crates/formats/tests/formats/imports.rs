//! Bytes flow one way, so the crate's modules have no circle of imports.
//!
//! A folder counts as one module, but for `formats`, in which each format is one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Graph = BTreeMap<String, BTreeSet<String>>;

/// The paths of a `use` tree such as `a::{b, c::d}`, each as its names.
fn paths(tree: &str) -> Vec<Vec<String>> {
    let (mut paths, mut path, mut starts) = (Vec::new(), Vec::new(), vec![0]);
    for part in tree.split_inclusive(['{', '}', ',']) {
        let names = part.split(|c: char| !c.is_alphanumeric() && c != '_');
        path.extend(names.filter(|name| !name.is_empty()).map(String::from));
        if part.ends_with('{') {
            starts.push(path.len());
            continue;
        }
        paths.push(path.clone());
        starts.truncate(starts.len() - usize::from(part.ends_with('}')));
        path.truncate(*starts.last().unwrap());
    }
    paths
}

fn imports(file: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(file).unwrap();
    let statements = text.split("#[cfg(test)]").next().unwrap().split("use ").skip(1);
    statements
        .flat_map(|rest| paths(rest.split(';').next().unwrap().split("\n\n").next().unwrap()))
        .collect()
}

fn module(path: &[String]) -> String {
    path[..path.len().min(if path[0] == "formats" { 2 } else { 1 })].join("::")
}

fn add(folder: &Path, within: &[String], exports: &[Vec<String>], graph: &mut Graph) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" { within.to_vec() } else { [within, &[name]].concat() };
        if file.is_dir() {
            add(&file, &own, exports, graph);
            continue;
        }
        for path in imports(&file) {
            let path = match path.split_first() {
                Some((root, rest)) if root == "crate" => rest.to_vec(),
                Some((root, rest)) if root == "super" => [&own[..own.len() - 1], rest].concat(),
                _ => continue,
            };
            let exported =
                exports.iter().find(|export| path.len() == 1 && export.last() == path.first());
            let target = Some(exported.unwrap_or(&path))
                .filter(|path| !path.is_empty())
                .map(|path| module(path));
            graph
                .entry(module(&own))
                .or_default()
                .extend(target.filter(|target| *target != module(&own)));
        }
    }
}

#[test]
fn there_is_no_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut exports = imports(&source.join("lib.rs"));
    exports.retain(|path| path.first().is_some_and(|root| root != "clewdoku_formats"));
    let mut graph = Graph::new();
    add(&source, &[], &exports, &mut graph);
    assert!(
        graph["collector"].contains("record") && graph["formats::link"].contains("formats::line")
    );
    for (module, imports) in &graph {
        let may_collect = ["detect", "prose", "reader"].contains(&module.as_str());
        assert!(may_collect || !imports.contains("collector"), "{module} imports the collector");
    }
    while let Some((leaf, _)) =
        graph.iter().find(|(_, to)| to.iter().all(|to| !graph.contains_key(to)))
    {
        graph.remove(&leaf.clone());
    }
    assert!(graph.is_empty(), "these are in a circle or import one: {graph:#?}");
}
