//! The texts are built into the binary by folder, so a new file must trigger a rebuild too.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
