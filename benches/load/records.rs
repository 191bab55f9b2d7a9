//! Time and memory to read large records, by `gomoku judge`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gomoku::game::{Move, NodeId, Position, Rule, Size};
use gomoku::notation::{Format, MAX_RECORD_BYTES, Record, write_record};

use crate::Options;
use crate::gauges::{Timings, try_memory};

const RUNS: usize = 5;
const DEEPEST: usize = 20;

type Writer = fn(&Record) -> Vec<u8>;

pub fn compare(options: &Options) {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("record");
    let writers: [(&str, Writer); 2] = [
        ("SGF", |record| write_record(record, Format::Sgf).unwrap()),
        ("RenLib", |record| write_record(record, Format::RenLib).unwrap()),
    ];
    for (name, write) in writers {
        let [small, large] = [MAX_RECORD_BYTES / 10, MAX_RECORD_BYTES].map(|most| {
            let (bytes, moves) = library(most, write);
            std::fs::write(&path, &bytes).unwrap();
            let (time, memory) = judge(&options.binary, &path);
            println!("{name}, {} KB with {moves} moves: {time:.0} ms, {memory:.0} MB", bytes.len() / 1024);
            (time, memory)
        });
        println!("{name}: {:.1} times the time, {:.1} times the memory", large.0 / small.0, large.1 / small.1);
    }
}

/// A renju tree of random lines, written in a little under so many bytes. Also gives its number of moves.
fn library(most_bytes: usize, write: Writer) -> (Vec<u8>, usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut record = Record::new(Position::new(Rule::Renju, Size::STANDARD).unwrap());
    let points: Vec<Move> = Size::STANDARD.points().map(Move::Place).collect();
    let mut nodes: Vec<(NodeId, usize)> = vec![(NodeId::ROOT, 0)];
    let mut wanted = most_bytes / 100;
    loop {
        while record.tree().move_count() < wanted {
            let (from, depth) = nodes[rng.usize(..nodes.len())];
            let line: Vec<Move> = (0..4).map(|_| points[rng.usize(..points.len())]).collect();
            nodes.extend(record.add_line(from, line).ok().filter(|_| depth < DEEPEST).map(|end| (end, depth + 4)));
        }
        let bytes = write(&record);
        if bytes.len() > most_bytes * 95 / 100 {
            return (bytes, record.tree().move_count());
        }
        wanted = wanted * (most_bytes * 97 / 100) / bytes.len();
    }
}

/// The median time in milliseconds, and the peak of memory in megabytes, both of the whole process.
fn judge(binary: &Path, path: &Path) -> (f64, f64) {
    let mut timings = Timings::default();
    let mut peak = 0.0;
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut child = Command::new(binary).arg("judge").arg(path).stdout(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            peak = try_memory(child.id(), "VmHWM").map_or(peak, |memory| memory.max(peak));
            std::thread::sleep(Duration::from_millis(1));
        }
        assert!(child.wait().unwrap().success());
        timings.0.push(started.elapsed());
    }
    (timings.percentile(50), peak)
}
