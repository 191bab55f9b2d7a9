//! `gomoku play` and `gomoku join`: through pipes, and in a pseudo-terminal.

use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command_line::fails;
use crate::support::{PATIENCE, gomoku, tcp_server};
use crate::tcp::Client;

fn piped(folder: &TempDir, arguments: &[&str], input: &[u8]) -> String {
    let mut command = gomoku(folder);
    let mut child =
        command.args(arguments).args(["--data", "data"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_plain_game_asks_again_after_a_bad_line_ends_with_its_input_and_is_continued() {
    let folder = TempDir::new().unwrap();
    fails(gomoku(&folder).args(["play", "--continue", "--data", "data"]), "no unfinished game");
    let first = piped(
        &folder,
        &["play", "--two-players", "--size", "14x13"],
        b"\xef\xbb\xbfH8\r\nh8\n\xff\x1b!\nz1\n1 1\n8 9\nundo\n8, 10\na2",
    );
    for said in [
        "H8 is already taken",
        "is not a point",
        "Z1 is off the board",
        "Move 2: A1",
        "Move 3: H9",
        "Move 3: H10",
        "Move 4: A2",
    ] {
        assert!(first.contains(said), "{said}: {first}");
    }
    assert!(!first.contains('\x1b'));
    let second = piped(&folder, &["play", "--continue"], b"h9\na3\nh11\na4\nhint\nexport game.psq\nh12\n");
    assert!(
        second.contains(" 8 . . . . . . . X . . . . . .\n")
            && second.contains("Hint: H")
            && second.ends_with("Black wins with five in a row!\n"),
        "{second}"
    );
    assert!(piped(&folder, &["play", "game.psq", "--language", "zh_CN.UTF-8"], b"").contains("轮到"));
}

#[test]
fn piped_moves_wait_for_the_computer_here_and_on_a_server() {
    let folder = TempDir::new().unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let address = format!("127.0.0.1:{port}");
    for place in [&["play"][..], &["join", &address]] {
        let said = piped(
            &folder,
            &[place, &["--level", "classic", "--color", "White"]].concat(),
            b"a1\no1\nundo\na15\nresign\n",
        );
        assert!(
            said.contains("\n15 O .")
                && said.contains("White (you)")
                && said.contains("Classic wins: White resigned")
                && !said.contains("not your turn"),
            "{said}"
        );
    }
    fails(gomoku(&folder).args(["join", &address, "--room", "nowhere", "--data", "data"]), "no room with that code");
}

/// The program in a pseudo-terminal of 80×24.
struct Window {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
    output: Arc<Mutex<Vec<u8>>>,
}

impl Window {
    fn open(folder: &TempDir, arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_gomoku"));
        command.args([arguments, &["--data", "data", "--language", "en"]].concat());
        command.cwd(folder.path());
        command.env("NO_COLOR", "1");
        let screen = Arc::new(Mutex::new(vt100::Parser::new(24u16.try_into().unwrap(), 80u16.try_into().unwrap(), 0)));
        let (mut reader, output) = (pair.master.try_clone_reader().unwrap(), Arc::<Mutex<Vec<u8>>>::default());
        let (parser, all, mut buffer) = (screen.clone(), output.clone(), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                all.lock().unwrap().extend(&buffer[..read]);
                parser.lock().unwrap().process(&buffer[..read]);
            }
        });
        let (child, keyboard) = (pair.slave.spawn_command(command).unwrap(), pair.master.take_writer().unwrap());
        Self { child, pty: pair.master, keyboard, screen, output }
    }

    fn until<T>(&self, what: &str, look: impl Fn(&vt100::Screen) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            let parser = self.screen.lock().unwrap();
            if let Some(found) = look(parser.screen()) {
                return found;
            }
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", parser.screen().contents());
            drop(parser);
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Types, waits for a text, and gives the screen.
    fn keys(&mut self, keys: &str, text: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.until(text, |screen| Some(screen.contents()).filter(|contents| contents.contains(text)))
    }

    fn assert_restored(&mut self) {
        assert!(self.child.wait().unwrap().success());
        let is_normal = |screen: &vt100::Screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        self.until("the terminal to be restored", |screen| is_normal(screen).then_some(()));
        #[cfg(unix)]
        assert!(format!("{:?}", self.pty.get_termios().unwrap().local_flags).contains("ICANON"));
    }

    fn bells(&self) -> usize {
        self.output.lock().unwrap().iter().filter(|&&byte| byte == 7).count()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

#[cfg(unix)]
#[test]
fn a_whole_game_by_keys_clicks_and_typing_survives_a_kill() {
    let folder = TempDir::new().unwrap();
    let signal = |window: &Window, name| {
        assert!(
            std::process::Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {}", window.child.process_id().unwrap()))
                .status()
                .unwrap()
                .success()
        );
    };
    let mut window = Window::open(&folder, &["play"]);
    window.keys("", "Two players");
    window.keys("\x1b[B\r", "Black to play");
    window.keys(" ", "Move 1: H8");
    window.keys("a\r", "Move 2: G8");
    window.keys("\x1b[A\x1b[C ", "Move 3: H9");
    window.keys("h9\r", "already taken");
    window.keys("a1\r", "Move 4: A1");
    window.keys("u", "Move 3: H9");
    let top = window.until("the top left", |screen| {
        (0..).zip(screen.rows(0, 80)).find_map(|(y, row)| Some((row.chars().position(|c| c == '┌')?, y)))
    });
    window.keys(&format!("\x1b[<0;{};{}M", top.0 + 1, top.1 + 1), "Move 4: A15");
    signal(&window, "KILL");

    let mut window = Window::open(&folder, &["play"]);
    window.keys("", "Continue");
    window.keys("ss\r", "Move 4: A15");
    for (number, point) in (5..).zip(["H10", "B15", "H11", "C15"]) {
        window.keys(&format!("{point}\r"), &format!("Move {number}: {point}"));
    }
    for (columns, text) in [(30, "too small"), (80, "Move 8")] {
        window.pty.resize(PtySize { cols: columns, ..PtySize::default() }).unwrap();
        window.keys("", text);
    }
    window.keys("?", "Hint: H");
    window.keys(" ", "Black wins with five");
    assert!(window.bells() == 1 || cfg!(feature = "sound"));
    window.keys("x\r", "Saved as gomoku-1.sgf");
    window.keys("r", "2/9");
    window.keys("\x1b[F\x1b[D", "8/9");
    window.keys("m", "play again");
    window.keys("p", "Black to play");
    signal(&window, "TERM");
    window.assert_restored();

    let mut window = Window::open(&folder, &["play", "gomoku-1.sgf", "--mute"]);
    window.keys("", "9/9");
    window.keys("aaa", "6/9");
    window.keys("p", "Level 3");
    window.keys("o1\r", "Move 8");
    assert_eq!(window.bells(), 0);
    window.keys("\x03", "");
    window.assert_restored();
}

#[cfg(unix)]
#[test]
fn a_player_finds_their_seat_again_after_the_server_or_the_client_restarts() {
    let folder = TempDir::new().unwrap();
    let (server, port) = tcp_server(&folder, 0);
    let address = format!("127.0.0.1:{port}");
    let mut window = Window::open(&folder, &["join", &address]);
    window.keys("", "Waiting");
    let room: String = window.keys("", "15×15 · ").split_once("15×15 · ").unwrap().1.chars().take(6).collect();
    let mut other = Client::greet(port, "\x1b[31mRed\x07", &Value::Null);
    other.send(json!({ "type": "join", "room": room })).at(0);
    window.keys("", "O  [31mRed");
    window.keys(" ", "Move 1: H8");
    other.play("h9").at(2);
    window.keys("", "Move 2: H9");
    window.keys("\x1b", "Continue");
    window.keys("ss\r", "Black (you)");

    drop(server);
    window.keys("", "Reconnecting");
    let _server = tcp_server(&folder, port);
    window.until("the reconnection", |screen| (!screen.contents().contains("Reconnecting")).then_some(()));
    window.keys("u", "has asked to take");
    // A second window of the same name is another player, until the first one closes.
    fails(gomoku(&folder).args(["join", &address, "--room", &room, "--data", "data"]), "Both seats");
    window.keys("\x03", "");
    window.assert_restored();
    assert!(piped(&folder, &["join", &address, "--continue"], b"").contains("Move 2: H9"));
}

#[test]
fn continue_finds_the_newest_game_under_any_name_and_says_that_the_opponent_has_gone() {
    let folder = TempDir::new().unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let address = format!("127.0.0.1:{port}");
    piped(&folder, &["join", &address, "--name", "Old", "--level", "1"], b"");
    let mut other = Client::greet(port, "Bo", &Value::Null);
    let room =
        other.send(json!({ "type": "create", "color": "white" })).until(|state| state["waiting"] == true)["room"]
            .take();
    piped(&folder, &["join", &address, "--name", "Ann", "--room", room.as_str().unwrap()], b"");
    let mut window = Window::open(&folder, &["join", &address, "--continue"]);
    window.keys("", "Ann (you)");
    drop(other);
    window.keys("", "Bo has lost the connection");
}

#[test]
fn puzzles_are_solved_line_by_line_and_keep_their_rating() {
    let folder = TempDir::new().unwrap();
    let arguments = ["play", "--puzzle", "--theme", "Five", "--rule", "standard"];
    let said = piped(&folder, &arguments, b"z99\nhint\nhint\nresign\nretry\nnext\nresign\n");
    for text in
        ["· Win in one", "win in 1 · Standard", "off the board", "makes five", "Try ", "The win: ", "unrated", "(-"]
    {
        assert!(said.contains(text), "{text}: {said}");
    }
    assert!(piped(&folder, &arguments, b"").contains("Puzzle rating"));
    fails(
        gomoku(&folder).args(["play", "--puzzle", "--theme", "foul-trap", "--rule", "caro", "--data", "data"]),
        "no puzzle",
    );
}

#[cfg(unix)]
#[test]
fn a_replay_has_analysis_and_review_and_a_puzzle_is_solved_by_keys() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("game.txt"), "h8 g7 h9 i9 h10 a1 h11 h12 a15 h7").unwrap();
    let mut window = Window::open(&folder, &["play", "game.txt"]);
    window.keys("", "10/10");
    window.keys("aae", "A H7 (forced win)");
    window.keys("c", "Review 1/");
    window.keys("c", "Review 2/");

    let mut window = Window::open(&folder, &["play", "--puzzle", "--theme", "five"]);
    window.keys("", "win in 1");
    window.keys("?", "Look for a move");
    window.keys("?", "Try ");
    window.keys(" ", "Solved");
    window.keys("n", "win in 1");
}

#[cfg(unix)]
#[test]
fn a_replay_names_the_players_and_enters_a_variation_with_its_comment() {
    let folder = TempDir::new().unwrap();
    let sgf = "(;B[aa])(;PB[Ann]PW[Bo]RE[W+R];B[hh](;W[ig])(;W[hg]C[Direct \x1b[31m];B[aa]))";
    std::fs::write(folder.path().join("games.sgf"), sgf).unwrap();
    let mut window = Window::open(&folder, &["play", "games.sgf", "--game", "2"]);
    window.keys("", "Bo wins: Ann resigned");
    window.keys("a", "[I9] H9");
    window.keys("b", "I9 [H9]");
    window.keys("d", "Direct  [31m");
    window.keys("", "2/3");
    window.keys("x\x7f\x7f\x7flib\r", "Saved as gomoku-1.lib");
    assert!(piped(&folder, &["play", "gomoku-1.lib"], b"").contains("X Ann"));
}

/// Direction marks, an escape sequence, and a control character of eight bits.
const HOSTILE: &str = "\u{202e}\u{2067}\u{61c}\x1b]0;x\x07\u{9b}";

#[track_caller]
fn assert_harmless(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    assert!(!text.contains(['\u{202e}', '\u{2067}', '\u{61c}', '\u{9b}']) && !text.contains("\x1b]"), "{text:?}");
}

#[test]
fn no_subcommand_passes_a_control_or_direction_character_to_the_terminal() {
    let folder = TempDir::new().unwrap();
    let in_sgf = HOSTILE.replace(']', "\\]");
    std::fs::write(folder.path().join("a.sgf"), format!("(;PB[Ann{in_sgf}]EV[{in_sgf}];B[hh]C[Hi{in_sgf}])")).unwrap();
    std::fs::write(folder.path().join("rule.sgf"), format!("(;RU[Odd{in_sgf}])")).unwrap();
    std::fs::write(folder.path().join("odd.toml"), "\"odd\\u202e\" = 1").unwrap();
    for (arguments, shown) in [
        ("judge a.sgf", "Ann"),
        ("judge a.sgf --json", "Ann"),
        ("judge rule.sgf", "Odd"),
        ("judge none@", "none"),
        ("judge --moves odd@", "odd"),
        ("judge --moves h8 --rule odd@", "odd"),
        ("judge --odd@", "odd"),
        ("odd@", "odd"),
        ("convert a.sgf -o none@/b.txt", "none"),
        ("render a.sgf -o b@.png --json", "b\\u202e"),
        ("doctor --config odd.toml", "odd"),
        ("play a.sgf --data data", "Ann"),
        ("play none@ --data data", "none"),
    ] {
        let output =
            gomoku(&folder).args(arguments.split(' ').map(|word| word.replace('@', HOSTILE))).output().unwrap();
        let printed = [output.stdout, output.stderr].concat();
        assert_harmless(&printed);
        assert!(String::from_utf8_lossy(&printed).contains(shown), "{arguments}");
    }
    for name in ["b.txt", "b.sgf", "b.psq", "b.lib"] {
        assert!(gomoku(&folder).args(["convert", "a.sgf", "-o", name]).status().unwrap().success());
        assert_harmless(&std::fs::read(folder.path().join(name)).unwrap());
    }
    let typed = format!("odd{HOSTILE}\nexport c{HOSTILE}.sgf\n");
    assert_harmless(piped(&folder, &["play", "--two-players"], typed.as_bytes()).as_bytes());

    let mut window = Window::open(&folder, &["play", "a.sgf"]);
    window.keys("", "Ann");
    window.keys("xab\u{202e}cd", "cd_");
    assert_harmless(&window.output.lock().unwrap());
    let mut window = Window::open(&folder, &["play", &format!("none{HOSTILE}")]);
    window.keys("", "none");
    assert_harmless(&window.output.lock().unwrap());
}
