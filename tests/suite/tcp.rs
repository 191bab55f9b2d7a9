//! `gomoku serve`, through nothing but what `docs/protocol.md` says.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use gomoku::internal::{Config, ConnectionLimits, serve_tcp};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{PATIENCE, tcp_server, usual_database};

pub struct Client {
    stream: BufReader<TcpStream>,
    secret: Value,
}

impl Client {
    fn connect(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
        Self { stream: BufReader::new(stream), secret: Value::Null }
    }

    pub fn greet(port: u16, name: &str, secret: &Value) -> Self {
        let mut client = Self::connect(port);
        client.send(json!({ "type": "hello", "version": 1, "name": name, "secret": secret }));
        client.secret = client.until(|message| message["type"] == "welcome")["secret"].take();
        client
    }

    pub fn send(&mut self, message: Value) -> &mut Self {
        self.stream.get_mut().write_all(format!("{message}\r\n").as_bytes()).unwrap();
        self
    }

    fn say(&mut self, kind: &str) -> &mut Self {
        self.send(json!({ "type": kind }))
    }

    pub fn play(&mut self, point: &str) -> &mut Self {
        self.send(json!({ "type": "move", "point": point }))
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut line = String::new();
            self.stream.read_line(&mut line).unwrap();
            let message: Value = serde_json::from_str(&line).expect("the connection was closed");
            if is_wanted(&message) {
                return message;
            }
            assert_ne!(message["type"], "error", "{message}");
        }
    }

    /// The state once the game has this many moves.
    pub fn at(&mut self, moves: usize) -> Value {
        self.until(|state| state["waiting"] == false && state["moves"].as_array().unwrap().len() == moves)
    }

    #[track_caller]
    fn refused(&mut self, code: &str) -> String {
        let error = self.until(|message| message["type"] == "error");
        assert_eq!(error["code"], code, "{error}");
        error["message"].as_str().unwrap().into()
    }

    fn is_closed(&mut self) -> bool {
        self.stream.read_line(&mut String::new()).is_ok_and(|read| read == 0)
    }
}

/// Black, White and their room.
fn game(port: u16, settings: Value) -> (Client, Client, Value) {
    let [mut black, mut white] = ["One", "Two"].map(|name| Client::greet(port, name, &Value::Null));
    let mut create = settings;
    (create["type"], create["color"]) = (json!("create"), json!("black"));
    let room = black.send(create).until(|state| state["waiting"] == true)["room"].take();
    white.send(json!({ "type": "join", "room": room.as_str().unwrap().to_lowercase() })).at(0);
    black.at(0);
    (black, white, room)
}

fn play_out(black: &mut Client, white: &mut Client, already: usize, moves: &str) -> Value {
    let mut state = Value::Null;
    for (count, point) in (already + 1..).zip(moves.split(' ')) {
        let (mover, other) = if count % 2 == 1 { (&mut *black, &mut *white) } else { (&mut *white, &mut *black) };
        mover.play(point).at(count);
        state = other.at(count);
    }
    state
}

#[test]
fn the_server_judges_a_game_that_others_watch() {
    let folder = TempDir::new().unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let (mut black, mut white, room) = game(port, json!({ "rule": "renju" }));
    let mut watcher = Client::greet(port, "\x1b]0;owned\x07", &Value::Null);
    watcher.send(json!({ "type": "join", "room": room })).refused("room-full");
    watcher.send(json!({ "type": "watch", "room": "222222" })).refused("no-room");
    assert_eq!(watcher.send(json!({ "type": "watch", "room": room })).at(0)["you"], json!([]));

    play_out(&mut black, &mut white, 0, "g8 a1 h7 a2 h9 a3 i8 a4");
    watcher.play("a5").refused("not-playing");
    watcher.say("resign").refused("not-playing");
    assert!(white.play("a5").refused("refused").contains("not your turn"));
    assert!(black.play("H8").refused("refused").contains("double three"));
    assert!(!black.play("\x1b[2J").refused("typo").contains('\x1b'));
    black.send(json!({ "type": "move", "point": "a5", "position": 6 })).refused("stale");
    play_out(&mut black, &mut white, 8, "o1 a5");
    assert_eq!(watcher.at(10)["result"], json!({ "winner": "white", "reason": "five" }));
    black.play("o2").refused("game-over");

    let state = watcher.send(json!({ "type": "create", "level": "1", "color": "white" })).at(1);
    assert_eq!((&state["white"]["name"], &state["black"]["level"]), (&json!("]0;owned"), &json!("1")));
    watcher.play("a1").at(3);
}

#[test]
fn undo_draw_resign_and_rematch_work_as_on_discord() {
    let folder = TempDir::new().unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let (mut black, mut white, _) = game(port, json!({ "size": "14x13", "clock": "5+3" }));
    assert_eq!(play_out(&mut black, &mut white, 0, "h8 h9 h7")["clock_running"], true);
    let offer = |kind: &'static str| move |state: &Value| state["offer"]["kind"] == kind;
    assert_eq!(black.say("undo").until(offer("undo"))["offer"]["by"], "black");
    black.say("accept").refused("refused");
    white.say("accept").at(2);
    black.at(2);
    white.say("draw").until(offer("draw"));
    black.say("decline").until(|state| state["offer"].is_null());
    assert!(white.say("draw").refused("refused").contains("already asked"));
    black.say("draw").until(offer("draw"));
    assert_eq!(white.say("draw").until(|state| state["result"].is_object())["result"]["reason"], "agreement");

    black.say("rematch").until(offer("rematch"));
    white.until(offer("rematch"));
    white.say("decline").until(|state| state["offer"].is_null());
    white.say("rematch").until(offer("rematch"));
    let again = black.say("accept").at(0);
    assert_eq!((&again["you"], &again["width"], &again["clock"]), (&json!(["white"]), &json!(14), &json!("5+3")));
    white.at(0);
    play_out(&mut white, &mut black, 0, "a1 a2");
    let result = white.say("resign").until(|state| state["result"].is_object())["result"].take();
    assert_eq!(result, json!({ "winner": "white", "reason": "resignation" }));
}

#[test]
fn only_the_secret_gets_a_seat_back_even_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let (server, port) = tcp_server(&folder, 0);
    let (mut black, mut white, room) = game(port, json!({}));
    play_out(&mut black, &mut white, 0, "h8 h9");
    drop(server);
    let (_server, port) = tcp_server(&folder, 0);
    let join = json!({ "type": "join", "room": room });
    Client::greet(port, "One", &json!("a guess that is as long as a secret")).send(join.clone()).refused("room-full");
    let (mut black, mut white) = (Client::greet(port, "", &black.secret), Client::greet(port, "", &white.secret));
    assert_eq!(
        [&black.send(join).at(2)["you"], &white.say("resume").at(2)["you"]],
        [&json!(["black"]), &json!(["white"])]
    );
    assert_eq!(play_out(&mut black, &mut white, 2, "h7")["black"]["name"], "One");
    if usual_database(folder.path()).starts_with("sqlite") {
        let stored =
            ["gomoku.db", "gomoku.db-wal"].map(|name| std::fs::read(folder.path().join(name)).unwrap()).concat();
        assert!(!String::from_utf8_lossy(&stored).contains(black.secret.as_str().unwrap()));
    }
}

#[test]
fn an_opening_tells_each_step_and_swaps_the_players() {
    let folder = TempDir::new().unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let (mut opener, mut other, _) = game(port, json!({ "opening": "Soosõrv" }));
    let mut position = 0;
    let mut step = |client: &mut Client, word: &str| {
        position += 1;
        let is_point = word.len() > 1 && word.ends_with(|last: char| last.is_ascii_digit());
        client
            .send(json!({ "type": if is_point { "move" } else { "choose" }, "point": word, "choice": word }))
            .until(|state| state["position"] == position)
    };
    let state = step(&mut opener, "h8");
    assert_eq!(
        [&state["rule"], &state["to_move"], &state["task"]["within"]],
        [&json!("renju"), &json!("black"), &json!(1)]
    );
    step(&mut opener, "h9");
    assert_eq!(step(&mut opener, "j10")["task"]["choices"], json!(["black", "white"]));
    other.send(json!({ "type": "choose", "choice": "add" })).refused("refused");
    assert_eq!(step(&mut other, "black")["you"], json!(["black"]));
    for word in ["g7", "2"] {
        step(&mut opener, word);
    }
    for word in ["black", "a1"] {
        step(&mut other, word);
    }
    let task = step(&mut other, "b1")["task"].clone();
    assert_eq!([&task["kind"], &task["offers"]], [&json!("keep"), &json!(["a1", "b1"])]);
    let state = step(&mut opener, "b1");
    assert_eq!([&state["task"], &state["you"], &state["moves"][4]], [&Value::Null, &json!(["white"]), &json!("b1")]);
}

#[test]
fn long_lines_garbage_and_floods_hit_their_limits_and_harm_no_game() {
    let folder = TempDir::new().unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let (mut black, mut white, _) = game(port, json!({}));
    let abuse = |bytes: &[u8]| {
        let mut client = Client::connect(port);
        client.stream.get_mut().write_all(bytes).unwrap();
        client
    };
    let mut long = abuse(&[b'x'; 100_000]);
    long.refused("line-too-long");
    let mut flood = abuse("{\"type\":\"ping\"}\n".repeat(5000).as_bytes());
    flood.refused("too-fast");
    assert!(long.is_closed() && flood.is_closed());

    let nested = "[".repeat(4000);
    let mut garbage =
        abuse(&[b"\xff\x00\n{\"type\":\"fly\"}\n", nested.as_bytes(), b"\n\n{\"type\":\"undo\"}\n"].concat());
    for code in ["bad-request", "bad-request", "bad-request", "hello-first"] {
        garbage.refused(code);
    }
    garbage.send(json!({ "type": "hello", "version": 2 })).refused("version");
    garbage.send(json!({ "type": "hello", "version": 1, "secret": "short" })).refused("bad-request");
    play_out(&mut black, &mut white, 0, "h8 h9");

    let mut greedy = Client::greet(port, "", &Value::Null);
    (0..21).for_each(|_| _ = greedy.send(json!({ "type": "create", "opponent": "both" })));
    greedy.refused("too-many-games");
}

#[test]
fn the_silent_the_slow_and_the_surplus_are_dropped() {
    let (folder, runtime) = (TempDir::new().unwrap(), tokio::runtime::Runtime::new().unwrap());
    let start = |limits: ConnectionLimits| {
        let mut config = Config::named_or_default(None).unwrap();
        config.database_url = format!("sqlite://{}/{}.db", folder.path().display(), fastrand::u64(..));
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let port = listener.local_addr().unwrap().port();
        runtime.spawn(async move { serve_tcp(&config, listener, limits, Default::default()).await });
        port
    };
    let brief = Duration::from_millis(200);
    // Both end in the same error, so the one that is not being tested must never run out.
    let endless = Duration::from_secs(3600);
    let patient = ConnectionLimits { hello_within: endless, silence: endless, ..ConnectionLimits::default() };
    Client::connect(start(ConnectionLimits { hello_within: brief, ..patient })).refused("timeout");
    Client::greet(start(ConnectionLimits { silence: brief, ..patient }), "", &Value::Null).refused("timeout");

    let unlimited = std::num::NonZeroU32::new(1_000_000).unwrap();
    let port = start(ConnectionLimits {
        connections: 3,
        write_within: brief,
        lines_a_second: unlimited,
        burst: unlimited,
        ..patient
    });
    let (mut black, mut white, _) = game(port, json!({}));
    let mut slow = Client::greet(port, "", &Value::Null);
    Client::connect(port).refused("server-full");
    // It never reads its errors, so the server's writes back up until it lets go.
    slow.stream.get_ref().set_write_timeout(Some(PATIENCE)).unwrap();
    let ended =
        (0..100_000).find_map(|_| slow.stream.get_mut().write_all("x\n".repeat(1000).as_bytes()).err()).unwrap();
    assert!([std::io::ErrorKind::ConnectionReset, std::io::ErrorKind::BrokenPipe].contains(&ended.kind()), "{ended}");
    play_out(&mut black, &mut white, 0, "h8 h9");
}

#[cfg(target_os = "linux")]
#[test]
fn five_hundred_connections_fit_in_100_mb() {
    let folder = TempDir::new().unwrap();
    let (server, port) = tcp_server(&folder, 0);
    let mut games: Vec<_> = (0..250).map(|_| game(port, json!({}))).collect();
    for (black, white, _) in &mut games {
        play_out(black, white, 0, "h8 h9");
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap();
    let peak: u64 = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    println!("500 connections in 250 games took {peak} KB at most");
    assert!(peak < 100_000);
}

#[test]
fn a_new_secret_does_not_reset_the_limits() {
    let folder = TempDir::new().unwrap();
    let limits = "[limits]\npeople_per_address = 2\nperson_engine_seconds = 2";
    std::fs::write(folder.path().join("config.toml"), limits).unwrap();
    let (_server, port) = tcp_server(&folder, 0);
    let cases = [("computer", 2, "refused"), ("both", 38, "too-many-games")];
    for (opponent, allowed, code) in cases {
        let create = || {
            let mut client = Client::greet(port, "", &Value::Null);
            client.send(json!({ "type": "create", "opponent": opponent, "color": "black" }));
            client
        };
        (0..allowed).for_each(|_| _ = create().until(|message| message["type"] == "state"));
        assert!(create().refused(code).contains("network address"), "{opponent}");
    }
}

#[test]
fn two_servers_on_one_database_each_tell_their_own_connections_of_every_change() {
    let folder = TempDir::new().unwrap();
    let servers = [(); 2].map(|()| tcp_server(&folder, 0));
    let [mut black, mut white] = servers.each_ref().map(|(_, port)| Client::greet(*port, "", &Value::Null));
    let create = json!({ "type": "create", "color": "black" });
    let room = black.send(create).until(|state| state["waiting"] == true)["room"].take();
    white.send(json!({ "type": "join", "room": room })).at(0);
    black.at(0);
    let end = play_out(&mut black, &mut white, 0, "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    assert_eq!(end["result"]["winner"], "black");

    black.say("rematch");
    white.until(|state| state["offer"]["kind"] == "rematch");
    white.say("accept").at(0);
    assert_eq!(black.at(0)["you"], json!(["white"]));

    // Either process may make the computer's moves.
    black.send(json!({ "type": "create", "level": "1", "color": "white" })).at(1);
    for (turn, corner) in ["a1", "a15", "o1"].into_iter().enumerate() {
        black.play(corner).at(3 + 2 * turn);
    }
}

#[test]
fn a_player_is_told_when_the_other_goes_and_comes_back_also_through_another_process() {
    let folder = TempDir::new().unwrap();
    let (_first, port) = tcp_server(&folder, 0);
    let (second, other_port) = tcp_server(&folder, 0);
    let (mut black, white, room) = game(port, json!({}));
    let secret = white.secret.clone();
    let mut until_white_is = |connected: bool| {
        let state = black.until(|state| state["white"]["connected"] == connected);
        assert_eq!(state["black"]["connected"], true);
    };
    drop(white);
    until_white_is(false);
    let mut white = Client::greet(other_port, "Back", &secret);
    white.send(json!({ "type": "join", "room": room })).at(0);
    until_white_is(true);
    drop(second);
    until_white_is(false);
}
