//! No two files import each other, in the folders listed here.

use std::fs;
use std::path::{Path, PathBuf};

use crate::architecture::files;

const FOLDERS: [&str; 7] = [
    "src/domain/rules",
    "src/domain/record/notation",
    "src/formats/records",
    "src/web/event",
    "src/web/http",
    "src/web/site",
    "src/web/view",
];

#[test]
fn no_two_files_import_each_other() {
    let mut checked = 0;
    for file in FOLDERS.iter().flat_map(|folder| files(Path::new(folder))) {
        for other in imports(&file) {
            assert!(
                !imports(&other).contains(&file),
                "{} and {}",
                file.display(),
                other.display()
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}

/// The files that this one declares, or names by a path from `crate` or `super`, outside its comments and tests.
fn imports(file: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    let module = if file.ends_with("mod.rs") {
        file.parent().unwrap().to_owned()
    } else {
        file.with_extension("")
    };
    let mut found = Vec::new();
    for line in code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
    {
        if let Some(child) = line.trim_start_matches("pub ").strip_prefix("mod ") {
            found.extend(file_of(&module.join(child.trim_end_matches(';'))));
        }
        let paths = line.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        for path in paths.filter(|path| path.starts_with("crate::") || path.starts_with("super::"))
        {
            found.extend(resolve(&module, path));
        }
    }
    found.retain(|other| other != file);
    found
}

/// The file of the last module that a path names.
fn resolve(from: &Path, path: &str) -> Option<PathBuf> {
    let mut module = from.to_owned();
    for name in path.split("::") {
        match name {
            "crate" => module = Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
            "super" => module = module.parent()?.to_owned(),
            _ if name.starts_with(char::is_lowercase) && file_of(&module.join(name)).is_some() => {
                module.push(name)
            }
            _ => break,
        }
    }
    file_of(&module)
}

fn file_of(module: &Path) -> Option<PathBuf> {
    [module.with_extension("rs"), module.join("mod.rs")]
        .into_iter()
        .find(|file| file.is_file())
}
