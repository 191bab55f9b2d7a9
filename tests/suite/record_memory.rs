//! The memory that the worst records within the limits take, on the command line and in the bot.

use std::process::Stdio;
use std::time::{Duration, Instant};

use gomoku::notation::MAX_RECORD_BYTES;
use tempfile::TempDir;

use crate::support::*;

/// In megabytes: the smallest host, and what records may add to a bot that is busy with games too.
const HOST: f64 = 128.0;
const FOR_RECORDS: f64 = 64.0;

/// Its name, and how a file of it starts, goes on until it is full, and ends.
type Shape = (&'static str, &'static [u8], &'static [u8], &'static [u8]);

const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// U+FDFA becomes eighteen characters when it is normalised, and the byte FF becomes three bytes when it is decoded.
const SHAPES: [Shape; 30] = [
    ("Gomocalc", b"https://www.gomocalc.com/#/", b"h8", b""),
    ("Renju Portal", b"https://renjuportal.com/board?mvs=", b"77", b""),
    ("Renju Note", b"https://renju-note.com/#b:", b"a1", b""),
    ("Renju Tool", b"https://lfz084.github.io/renju/#", b"&", b""),
    ("mintaka", b"https://example.org/?moves=", b"\xff", b""),
    ("links, many", b"https://www.gomocalc.com/#/h8\n", b"a\n", b""),
    ("list, one line", b"", b"h8", b""),
    ("list, a move a line", b"", b"h8\n", b""),
    ("list, many games", b"", b"a1*\n", b""),
    ("list, ligatures", b"# rule: renju\n# rule: renju\n# ", "\u{fdfa}".as_bytes(), b": x"),
    ("list, UTF-16", b"\xff\xfeh\08\0\n\0#\0", b"\xfa\xfd", b""),
    ("list, bad UTF-8", b"\xef\xbb\xbfh8\n#", b"\xff", b""),
    ("PSQ", b"Piskvorky 15x15, 11:11, 0\n", b"0\n", b""),
    ("REC", b"a\nb\n", b"1,1,0\n", b"-1"),
    ("POS", b"\xff", b"\xf0", b""),
    ("SAV", b"15\n15\n2000000\n", b"7 7\n", b""),
    ("PlayOK, one game", b"[Site \"PlayOK\"]\n", b"h8", b" 1-0"),
    ("PlayOK, many games", b"", b"[a\"\nh8\n", b""),
    ("C5, one game", b"{[C5][", b"\xff", b"];B(H,8)}"),
    ("C5, many games", b"{[C5];B(H,8)}", b"[C5]}", b""),
    ("SGF, many games", b"(;B[hh])", b"(;)", b""),
    ("SGF, one node", b"(;", b"B[]W[]", b")"),
    ("SGF, a name", b"(;CA[windows-874]PB[", b"\xa1", b"];B[hh])"),
    ("SGF, a rule", b"(;RU[", "\u{fdfa}".as_bytes(), b"];B[hh])"),
    ("SGF, a comment", b"(;B[hh]C[", b"\xff", b"])"),
    ("SGF, a comment of lines", b"(;B[hh]C[a", b"\n", b"a])"),
    (
        "SGF, comments on a move",
        b"(;B[hh]",
        b"(;C[\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff])",
        b")",
    ),
    ("RenLib, one line", LIBRARY, b"\x78\0", b""),
    ("RenLib, forks", LIBRARY, b"\x78\x80", b""),
    ("RenLib, a comment", b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x08", b"\xff", b"\0\0"),
];

fn filled((_, start, repeated, end): Shape, length: usize) -> Vec<u8> {
    [start, &repeated.repeat((length - start.len() - end.len()) / repeated.len()), end].concat()
}

/// The nodes of every line of three moves, depth first: the depth, the column and row, and whether it is a last child.
fn wide_tree() -> impl Iterator<Item = (usize, [u8; 2], bool)> {
    fn below(taken: Vec<u8>) -> Box<dyn Iterator<Item = (usize, [u8; 2], bool)>> {
        let free: Vec<u8> = (0..225).filter(|point| taken.len() < 3 && !taken.contains(point)).collect();
        let last = free.last().copied();
        Box::new(free.into_iter().flat_map(move |point| {
            let node = (taken.len() + 1, [point % 15, point / 15], Some(point) == last);
            std::iter::once(node)
                .chain((taken.len() < 2).then(|| below([&taken[..], &[point]].concat())).into_iter().flatten())
        }))
    }
    below(Vec::new())
}

/// As many legal moves as fit, each with this comment.
fn wide_library(comment: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = LIBRARY.to_vec();
    for (depth, [column, row], is_last) in wide_tree().take((length - LIBRARY.len()) / (2 + comment.len())) {
        let flags = u8::from(!is_last) << 7 | u8::from(depth == 3) << 6 | u8::from(!comment.is_empty()) << 3;
        bytes.extend([row << 4 | (column + 1), flags].iter().chain(comment));
    }
    bytes
}

fn wide_sgf(comment: &str, length: usize) -> Vec<u8> {
    let (mut sgf, mut open) = (String::from("(;"), 0);
    for (depth, point, _) in wide_tree() {
        if sgf.len() + 32 > length {
            break;
        }
        let [column, row] = point.map(|index| char::from(b'a' + index));
        sgf += &format!("{}(;{}[{column}{row}]{comment}", ")".repeat(open + 1 - depth), ["W", "B"][depth % 2]);
        open = depth;
    }
    (sgf + &")".repeat(open + 1)).into()
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The peak of a subcommand that reads the file `in`, and must read it or refuse it.
fn on_the_command_line(bytes: &[u8], arguments: &str) -> f64 {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("in"), bytes).unwrap();
    let mut command = gomoku(&folder);
    let mut child = command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(matches!(child.wait().unwrap().code(), Some(0 | 1)));
    peak
}

/// A new bot's peak after one small import, and after it has answered the imports of these files, all sent at once.
/// Also tells how many of them were read and cut.
async fn in_the_bot(files: Vec<Vec<u8>>) -> (f64, f64, usize) {
    let rig = Rig::empty().await;
    rig.configure("[limits]\nperson_imports_per_day = 0");
    let bot = rig.launch("");
    rig.until("the bot", |world| (!world.commands.is_empty()).then_some(())).await;
    rig.user(TWO).say_until("/import moves:h8", "H8").await;
    let idle = peak_megabytes(bot.0.id()).unwrap();
    let count = files.len();
    futures_util::future::join_all(files.into_iter().map(|bytes| rig.user(ONE).act(upload("/import", "a.pos", bytes))))
        .await;
    let is_answer = |text: &String| !text.is_empty() && !text.ends_with("is thinking…");
    let answers = |world: &World| world.seen_by(ONE, GENERAL).map(Message::text).filter(is_answer).collect();
    let started = Instant::now();
    let answers: Vec<String> = loop {
        match answers(&rig.discord.world()) {
            all if Vec::len(&all) == count => break all,
            _ => assert!(started.elapsed() < 3 * PATIENCE, "{}", rig.log()),
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    };
    assert!(!rig.log().contains("an interaction failed"), "{answers:?}");
    (idle, peak_megabytes(bot.0.id()).unwrap(), answers.iter().filter(|text| text.contains("was cut to")).count())
}

#[test]
fn the_longest_link_and_a_library_of_comments_fit_the_smallest_host() {
    for bytes in [filled(SHAPES[0], MAX_RECORD_BYTES), wide_library(b"a\0", MAX_RECORD_BYTES)] {
        let peak = on_the_command_line(&bytes, "judge in");
        assert!(peak < HOST, "{peak}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn large_imports_at_once_leave_the_bot_most_of_the_smallest_host() {
    let library = wide_library(b"", MAX_RECORD_BYTES);
    let (idle, peak, cut) = in_the_bot(vec![library.clone(), filled(SHAPES[0], MAX_RECORD_BYTES), library]).await;
    assert!(peak - idle < FOR_RECORDS && cut == 2, "{idle} {peak} {cut}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes several minutes"]
async fn measure_the_worst_records() {
    const STORED: usize = 256 * 1024;
    let trees = |length| {
        [
            ("RenLib, wide", wide_library(b"", length)),
            ("RenLib, wide with comments", wide_library(b"a\0", length)),
            ("SGF, wide", wide_sgf("", length)),
            ("SGF, wide with comments", wide_sgf("C[a]", length)),
        ]
    };
    let files = |length| SHAPES.map(|shape| (shape.0, filled(shape, length))).into_iter().chain(trees(length));
    println!("Peak megabytes of judge, convert to SGF and to RenLib; of the bot idle, with 8 MB, and with 256 KB");
    for ((name, large), (_, small)) in files(MAX_RECORD_BYTES).zip(files(STORED)) {
        let commands = ["judge in", "convert in -o out.sgf", "convert in -o out.lib"];
        let peaks = commands.map(|arguments| on_the_command_line(&large, arguments));
        let ((idle, large, _), (_, small, _)) = (in_the_bot(vec![large]).await, in_the_bot(vec![small]).await);
        println!("{name:27} {peaks:3.0?}  {idle:.0} {large:.0} {small:.0}");
        assert!(peaks.iter().all(|&peak| peak < HOST) && large.max(small) - idle < FOR_RECORDS);
    }
    let many = |length, count| trees(length).into_iter().map(|(_, bytes)| bytes).cycle().take(count);
    for (name, files) in [
        ("8 trees of 8 MB", Vec::from_iter(many(MAX_RECORD_BYTES, 8))),
        ("40 trees of 256 KB", Vec::from_iter(many(STORED, 40))),
        ("4 of 8 MB and 20 of 256 KB", Vec::from_iter(many(MAX_RECORD_BYTES, 4).chain(many(STORED, 20)))),
    ] {
        let (idle, peak, cut) = in_the_bot(files).await;
        println!("{name} at once: {idle:.0} {peak:.0}, with {cut} cut");
        assert!(peak - idle < FOR_RECORDS);
    }
}
