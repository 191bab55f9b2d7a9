//! Outside test data, read in place.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

pub type Row = HashMap<String, String>;

/// Says that a test lacks something that it needs. Under CI that fails.
pub fn skip(missing: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI needs {missing}");
    say_skipped(missing);
}

fn say_skipped(missing: &str) {
    // Straight to stderr, where the test runner cannot hide it.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    writeln!(std::io::stderr(), "SKIPPED in {test}: needs {missing}").ok();
}

pub fn data_file(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        // For a CI that has only this repository.
        let is_waived = std::env::var_os("GOMOKU_TEST_WITHOUT_DATA").is_some();
        (if is_waived { say_skipped } else { skip })(&format!("../shared/data/{name}"));
    }
    path.exists().then_some(path)
}

/// The rows of a TSV file, of which there is at least one.
pub fn table(name: &str) -> Option<Vec<Row>> {
    let text = std::fs::read_to_string(data_file(name)?).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = lines.next().unwrap();
    let rows: Vec<Row> = lines.map(|line| header.clone().zip(line).collect()).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    Some(rows)
}
