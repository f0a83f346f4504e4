//! Imports run one way: `cli -> web -> app -> {store, formats} -> domain`.

use std::fs;
use std::path::{Path, PathBuf};

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn no_layer_knows_of_those_above_it() {
    let outside = "actix_ askama diesel";
    for (layer, banned) in [
        (
            "domain",
            format!(
                "crate::app crate::cli crate::formats crate::store crate::web {outside} std::fs std::io std::env std::net ::now() getrandom Rng::new"
            ),
        ),
        (
            "formats",
            format!("crate::app crate::cli crate::store crate::web {outside}"),
        ),
        (
            "store",
            "crate::app crate::cli crate::formats crate::web actix_ askama".to_owned(),
        ),
        ("app", format!("crate::cli crate::web {outside}")),
        ("web", "crate::cli crate::store diesel".to_owned()),
        (
            "web/http",
            "askama web::api web::event web::site view::page".to_owned(),
        ),
        ("cli", format!("crate::store {outside}")),
    ] {
        let sources = files(&Path::new("src").join(layer));
        assert!(!sources.is_empty());
        for path in sources {
            let text = fs::read_to_string(&path).unwrap();
            assert_eq!(
                banned.split(' ').find(|name| text.contains(name)),
                None,
                "{}",
                path.display()
            );
        }
    }
}
