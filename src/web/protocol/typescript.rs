//! Keeps the page's types true to the server's.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::{Hello, Request, Response};

/// The declaration of each type that has been met, by its name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only types with a declaration of their own have a path.
        if T::output_path().is_some() && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_server() {
    let mut found = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    found.visit::<Hello>();
    found.visit::<Request>();
    found.visit::<Response>();
    let declarations: String = found.1.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let lines = declarations.lines().map(|line| format!("{}\n", line.trim_end()));
    let wanted = format!(
        "// Written from the Rust types by `RENEW_TYPES=1 cargo test --lib typescript`.\n{}",
        String::from_iter(lines)
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/assets/protocol.d.ts");
    if std::env::var_os("RENEW_TYPES").is_some() {
        std::fs::write(path, &wanted).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == wanted, "run this test again with RENEW_TYPES=1");
}
