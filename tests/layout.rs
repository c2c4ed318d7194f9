//! The rules of `docs/architecture.md`, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each imports only from those before it.
const LAYERS: [&str; 14] = [
    "error",
    "panics",
    "geometry",
    "raster",
    "draw",
    "formats",
    "game",
    "simulation",
    "record",
    "present",
    "files",
    "host",
    "cli",
    "testing",
];

/// Every file of `src`, by its module's path, without its comments and its tests.
fn modules() -> BTreeMap<Vec<String>, String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut modules) = (vec![source.clone()], BTreeMap::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let name: PathBuf = path.strip_prefix(&source).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let text = std::fs::read_to_string(&path).unwrap();
        let lines =
            text.lines().take_while(|&line| line != "#[cfg(test)]" || name.ends_with("main"));
        let code = Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//"))).join("\n");
        modules.insert(
            parts.filter(|part| !["mod", "lib", "main"].contains(&&**part)).collect(),
            code,
        );
    }
    modules
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Whether `code` has an item called `name` at its top level.
fn defines(code: &str, name: &str) -> bool {
    let kinds = ["struct", "enum", "trait", "fn", "const", "static", "type", "macro_rules"];
    code.lines().filter(|line| !line.starts_with([' ', 'i'])).any(|line| {
        let words = Vec::from_iter(words(line));
        words.windows(2).any(|pair| kinds.contains(&pair[0]) && pair[1] == name)
    })
}

/// The modules that define what `module` imports, looking through re-exports.
fn imports(module: &[String], modules: &BTreeMap<Vec<String>, String>) -> BTreeSet<Vec<String>> {
    let mut found = BTreeSet::new();
    for statement in modules[module].split("use ").skip(1).filter_map(|rest| rest.split(';').next())
    {
        let mut words = words(statement).peekable();
        let mut base = match words.next_if(|word| ["crate", "super"].contains(word)) {
            Some("crate") => {
                module[..if module.starts_with(&["bin".into()]) { 2 } else { 0 }].to_vec()
            }
            Some(_) => module[..module.len() - 1].to_vec(),
            None => module.to_vec(),
        };
        let child = |base: &[String], word: &str| [base, &[word.to_owned()]].concat();
        while let Some(word) = words.next_if(|word| modules.contains_key(&child(&base, word))) {
            base = child(&base, word);
        }
        for name in words.filter(|_| base != module) {
            let definers = modules
                .iter()
                .filter(|(path, code)| path.starts_with(&base) && defines(code, name));
            found.extend(definers.map(|(path, _)| path.clone()).min_by_key(Vec::len));
        }
    }
    found
}

#[test]
fn no_two_files_import_each_other() {
    let modules = modules();
    let graph =
        BTreeMap::from_iter(modules.keys().map(|module| (module, imports(module, &modules))));
    assert!(
        graph.values().map(BTreeSet::len).sum::<usize>() > 3 * modules.len(),
        "imports went unseen"
    );
    for (module, imported) in &graph {
        for other in imported.iter().filter(|other| other != module) {
            assert!(!graph[other].contains(*module), "{module:?} and {other:?} import each other");
        }
    }
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    let layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for (module, code) in
        modules().iter().filter(|(module, _)| module.first().is_some_and(|top| top != "bin"))
    {
        let own = layer(&module[0]).unwrap_or_else(|| panic!("{module:?} is in no layer"));
        for used in code.split("crate::").skip(1).filter_map(|rest| words(rest).next()) {
            assert!(layer(used).is_some_and(|used| used <= own), "{module:?} imports from {used}");
        }
    }
}

#[test]
fn the_simulation_and_all_above_it_know_no_clock_file_thread_or_flag() {
    let pure = &LAYERS[..=LAYERS.iter().position(|layer| *layer == "record").unwrap()];
    let banned = [
        "Instant",
        "SystemTime",
        "fs",
        "File",
        "Path",
        "PathBuf",
        "spawn",
        "env",
        "process",
        "stdout",
        "clap",
        "winit",
    ];
    for (module, code) in modules()
        .iter()
        .filter(|(module, _)| module.first().is_some_and(|top| pure.contains(&&**top)))
    {
        assert_eq!(words(code).find(|word| banned.contains(word)), None, "in {module:?}");
    }
}
