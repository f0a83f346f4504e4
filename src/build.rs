//! Rebuilds the crate when a file is added to a folder that is embedded in the binary.

fn main() {
    for folder in ["migrations", "static", "templates/locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
