//! The page's files, which are built into the binary.

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("assets/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "icon.svg",
    "style.css",
    "board.css",
    "app.js",
    "board.js",
    "board-picture.js",
    "board-points.js",
    "buttons.js",
    "chart.js",
    "connection.js",
    "dom.js",
    "history.js",
    "home.js",
    "moves.js",
    "play.js",
    "players.js",
    "position.js",
    "preferences.js",
    "study.js",
    "text.js",
    "tournament.js"
];

/// The media type and the content of the file with this name.
pub fn find(wanted: &str) -> Option<(&'static str, &'static str)> {
    let &(name, content) = FILES.iter().find(|&&(name, _)| name == wanted)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, content))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_under_100_kb_even_uncompressed_and_names_no_other_host() {
        assert!(FILES.iter().map(|(_, content)| content.len()).sum::<usize>() < 100_000);
        for (name, content) in FILES {
            assert!(!content.replace("http://www.w3.org/2000/svg", "").contains("://"), "{name}");
            assert!(!content.contains("innerHTML"), "{name}");
        }
    }
}
