//! No source files import each other in a circle.
//!
//! A file imports another if one of its `use` lines names an item that the other defines. A
//! re-export is followed to the file that defines the item, and is no import itself.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A path from the crate's root, such as `["rules", "pins", "Pin"]`.
type ItemPath = Vec<String>;

/// What one file's `use` lines name.
#[derive(Default)]
struct Uses {
    imports: Vec<ItemPath>,
    re_exports: Vec<ItemPath>,
}

type Modules = BTreeMap<ItemPath, Uses>;

/// Reads every file below `folder`, which holds the module `parent`. Tests are left out.
fn read_modules(folder: &Path, parent: &[String], modules: &mut Modules) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let module = match stem {
            "tests" | "properties" | "fixtures" | "main" => continue,
            "mod" | "lib" => parent.to_vec(),
            _ => [parent, &[stem.to_string()]].concat(),
        };
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let uses = uses_in(&fs::read_to_string(&path).unwrap(), &module);
            modules.insert(module, uses);
        }
    }
}

fn uses_in(source: &str, module: &[String]) -> Uses {
    Uses {
        imports: paths_after("\nuse ", source, module),
        re_exports: paths_after("\npub use ", source, module),
    }
}

/// The paths in every declaration that starts with `keyword`.
fn paths_after(keyword: &str, source: &str, module: &[String]) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    for rest in source.split(keyword).skip(1) {
        paths.extend(expand(rest.split(';').next().unwrap(), module));
    }
    paths
}

/// Expands a tree such as `super::{a, b::{C, D}}`, which is written in `module`.
fn expand(tree: &str, module: &[String]) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    let mut prefixes = vec![module.to_vec()];
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let text = piece.trim_end_matches(['{', '}', ',']).split(" as ").next().unwrap().trim();
        let mut path = prefixes.last().unwrap().clone();
        for segment in text.split("::") {
            match segment {
                "" | "self" => {}
                "crate" => path.clear(),
                "super" => path.truncate(path.len() - 1),
                name => path.push(name.to_string()),
            }
        }
        if piece.ends_with('{') {
            prefixes.push(path);
        } else if !text.is_empty() {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

/// The module that defines an item.
fn home_of<'a>(item: &'a [String], modules: &'a Modules) -> &'a [String] {
    let length = (0..=item.len()).rfind(|&length| modules.contains_key(&item[..length])).unwrap();
    let (module, rest) = item.split_at(length);
    for re_export in &modules[module].re_exports {
        if re_export.last() == rest.first() && re_export != item {
            return home_of(re_export, modules);
        }
    }
    module
}

/// Fails if following the imports from the last module of `trail` leads back into the trail.
fn follow_imports<'a>(
    trail: &mut Vec<&'a [String]>,
    cleared: &mut BTreeSet<&'a [String]>,
    modules: &'a Modules,
) {
    let module = *trail.last().unwrap();
    for item in &modules[module].imports {
        let home = home_of(item, modules);
        let names_a_module = home == item.as_slice();
        if names_a_module || home == module || cleared.contains(home) {
            continue;
        }
        assert!(!trail.contains(&home), "{trail:?} leads back to {home:?}");
        trail.push(home);
        follow_imports(trail, cleared, modules);
        trail.pop();
    }
    cleared.insert(module);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut modules = Modules::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let mut cleared = BTreeSet::new();
    for module in modules.keys() {
        follow_imports(&mut vec![module], &mut cleared, &modules);
    }
}
