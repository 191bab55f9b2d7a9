//! Imports run one way, as `docs/architecture.md` draws them.

use std::path::{Path, PathBuf};

/// Each top-level module, and what it may use besides itself.
const ALLOWED: [(&str, &[&str]); 17] = [
    ("game", &[]),
    ("sandbox", &[]),
    ("config", &[]),
    ("monitor", &[]),
    ("notation", &["game"]),
    ("engine", &["game"]),
    ("render", &["game"]),
    ("lab", &["game", "engine"]),
    ("coach", &["game", "engine"]),
    ("store", &["game", "club::model", "monitor", "sqlx"]),
    ("club", &["game", "notation", "engine", "coach", "store", "monitor"]),
    ("screens", &["game", "notation", "coach", "render", "club"]),
    ("tcp", &["game", "notation", "screens", "club"]),
    ("terminal", &["game", "notation", "engine", "coach", "screens", "club", "tcp"]),
    ("web", &["game", "notation", "coach", "screens", "club", "tcp", "monitor"]),
    ("discord", &["game", "notation", "render", "screens", "club", "store", "coach", "monitor", "serenity"]),
    (
        "cli",
        &[
            "game", "notation", "engine", "render", "screens", "club", "config", "discord", "sandbox", "lab", "tcp",
            "terminal", "monitor", "coach", "web",
        ],
    ),
];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn imports_run_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files_in(&root).into_iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs")) {
        let module = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main", "internal"].contains(&module) {
            continue;
        }
        let (_, allowed) = ALLOWED.iter().find(|(name, _)| *name == module).expect("a module without a layer");
        let source = std::fs::read_to_string(&file).unwrap();
        let ours = source.split("crate::").skip(1);
        for path in ours.chain(["sqlx", "serenity"].into_iter().filter(|name| source.contains(&format!(" {name}::")))) {
            let is_allowed = allowed.iter().chain([&module]).any(|start| path.starts_with(start));
            assert!(is_allowed, "{} uses {:?}", file.display(), path.lines().next());
        }
        let is_in_model = file.starts_with(root.join("club/model"));
        assert!(!is_in_model || !source.contains("crate::store"), "{} uses the store", file.display());
    }
}

#[test]
fn the_discord_folders_use_only_those_listed_before_them() {
    const LOWEST_FIRST: [&str; 4] = ["api", "views", "delivery", "commands"];
    let discord = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/discord");
    for (level, folder) in LOWEST_FIRST.iter().enumerate() {
        for file in files_in(&discord.join(folder)) {
            let source = std::fs::read_to_string(&file).unwrap();
            let imports = source.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next());
            for word in imports.flat_map(|import| import.split(|c: char| !c.is_alphanumeric())) {
                assert!(!LOWEST_FIRST[level + 1..].contains(&word), "{} uses {word}", file.display());
            }
        }
    }
}

#[test]
fn only_delivery_knows_of_messages_in_the_database() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in ["club", "discord/views", "discord/commands"].iter().flat_map(|folder| files_in(&root.join(folder))) {
        let source = std::fs::read_to_string(&file).unwrap();
        let words: Vec<&str> = source.split(|c: char| !c.is_alphanumeric()).collect();
        assert!(
            !words.contains(&"Post") && !words.contains(&"Token") && !source.contains(".store()"),
            "{}",
            file.display()
        );
    }
}

/// The compiler builds a free `pub async fn` also where nothing calls it. The unit tests would then build the whole bot.
#[test]
fn no_free_async_function_is_public() {
    for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let source = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
        assert!(!source.contains("\npub async fn"), "write `pub(crate)` in {}", file.display());
    }
}
