//! Mangled records of every format. None may panic, and what is read must be a record that can be written.

use std::time::{Duration, Instant};

use super::formats::library;
use super::trees::random_record;
use super::*;

const FORMATS: [&str; 9] = ["list", "sgf", "renlib", "piskvork", "playok", "pos", "sav", "contest", "link"];

/// What the formats give a meaning to, and bytes that start or end characters.
const PIECES: [&[u8]; 33] = [
    b"(",
    b")",
    b"[",
    b"]",
    b";",
    b",",
    b"\n",
    b"\r",
    b"\\",
    b":",
    b"0",
    b"-1",
    b"\0",
    b"\xf0",
    b"\x95",
    b"\xe5\xa5\xbd",
    b"\"",
    b"#",
    b"}",
    b"[C5]",
    b"CA[big5]",
    b";W[]",
    b"AB[aa:cc]",
    b"pass",
    b" 1-0\n",
    b"1. ",
    b"%",
    b"\xef\xbb\xbf",
    b"\xe2\x80\xae",
    b"\xff\xfe",
    b"\xe3\x80\x80",
    b"99999999999999999999",
    b"# black stones: a1\n",
];

fn sample(format: &str, rng: &mut fastrand::Rng) -> Vec<u8> {
    let record = random_record(Rule::ALL[rng.usize(..4)], Size::STANDARD, rng.u64(..));
    let written = |format| write_record(&record, format).unwrap();
    let texts: &[&[u8]] = match format {
        "list" if rng.bool() => return written(Format::Moves),
        "list" => &[b"1. h8 i9 2. j8 1-0\n1. h8 g7", b"[h8, i9, j8]\n[h8, a1, a2]", b"1-W h8 2 B:i9 0.5-0.5"],
        "sgf" if rng.bool() => return written(Format::Sgf),
        "sgf" => &[b"(;CA[sjis]SiZe[13]AB[aa:bb]PL[W];W[gg]C[\x95\x5c](;B[hh])(;B[]))(;B[hh])"],
        "renlib" if rng.bool() => return write_record(&record, Format::RenLib).unwrap(),
        "renlib" => return library(b"\x78\x08A\x08B\0\x68\x81\0\x01A\0\x69\x60O\xec\x11\xc3\0\x01B\0\x79\x40"),
        "piskvork" if rng.bool() => return written(Format::Psq),
        "piskvork" => &[REC.as_bytes()],
        "playok" => return PLAYOK.repeat(rng.usize(1..3)).into(),
        "pos" => &[&[5, 112, 97, 127, 0xf0, 142]],
        "sav" => &[b"15\r\n14\r\n3\r\n7 7\r\n6 8\r\n7 9\r\n"],
        "contest" => {
            &[b"{[C5][\xcf\xc8][b][\xcf\xc8\xca\xd6\xca\xa4][2024.08.01 x][e];B(H,8);W(I,9)MARK[1]}\n{[C5][a];B(A,1)}"]
        }
        _ => &[
            b"https://www.gomocalc.com/#/h8i9j8",
            b"https://lfz084.github.io/#H8A0I9&A15&B14&13&0\nhttps://a.b/?moves=h8i9j8pass",
            b"renjuportal.com/board?mvs=778697",
            b"https://renju-note.com/#g:H8I9,b:A1,w:B1,o:i\nhttps://renju.net/game/1",
        ],
    };
    texts[rng.usize(..texts.len())].into()
}

fn mangle(bytes: &mut Vec<u8>, rng: &mut fastrand::Rng) {
    let start = rng.usize(..=bytes.len());
    let end = rng.usize(start..=bytes.len().min(start + 12));
    match rng.u8(..7) {
        0 => _ = bytes.splice(start..bytes.len().min(start + 1), [rng.u8(..)]),
        1 => _ = bytes.drain(start..end),
        2 => bytes.truncate(start),
        3 => bytes.extend_from_within(start..),
        4 => _ = bytes.splice(start..start, bytes[start..end].repeat(rng.usize(1..4))),
        _ => _ = bytes.splice(start..start, PIECES[rng.usize(..PIECES.len())].iter().copied()),
    }
}

fn check(bytes: &[u8], hints: Hints) {
    let record = read_record(bytes, hints);
    assert_eq!(read(bytes, hints), record.clone().map(|record| record.main_line().clone()));
    match record {
        Ok(record) => {
            assert_eq!(
                read_record(&write_record(&record, Format::Sgf).unwrap(), Hints::default()).as_ref(),
                Ok(&record)
            );
            assert!(
                write_record(&record, Format::RenLib)
                    .ok()
                    .is_none_or(|bytes| read_record(&bytes, Hints::default()).as_ref() == Ok(&record))
            );
            let end = record.end();
            assert_eq!(&record.position_at(end), record.main_line());
        }
        Err(error) => {
            assert!(!error.to_string().contains(crate::game::is_unsafe) && error.problem != Problem::NoSuchGame(0))
        }
    }
}

fn fuzz_once(format: &str, seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut bytes = sample(format, &mut rng);
    for _ in 0..8 {
        mangle(&mut bytes, &mut rng);
        let encoding = rng.choice(["gbk", "sjis", "", "", "", ""]).and_then(|name| parse_encoding(name).ok());
        let hints = Hints { encoding, game: rng.choice([None, None, Some(2)]).flatten(), ..Hints::default() };
        let hints = if rng.bool() { hints.with_file_name("a.pos") } else { hints };
        let is_sound = std::panic::catch_unwind(|| check(&bytes, hints)).is_ok();
        assert!(is_sound, "b\"{}\" with {hints:?}", bytes.escape_ascii());
    }
}

#[test]
fn a_mangled_record_is_refused_or_is_a_legal_game() {
    FORMATS.into_iter().for_each(|format| (0..300).for_each(|seed| fuzz_once(format, seed)));
}

#[test]
#[ignore = "takes ten minutes for each format, or GOMOKU_FUZZ_SECONDS"]
fn fuzz_the_readers() {
    let seconds = std::env::var("GOMOKU_FUZZ_SECONDS").map_or(600, |seconds| seconds.parse().unwrap());
    for format in FORMATS {
        let end = Instant::now() + Duration::from_secs(seconds);
        let seeds = (fastrand::u64(..1 << 62)..).take_while(|_| Instant::now() < end);
        println!("{format}: {} inputs", 8 * seeds.inspect(|&seed| fuzz_once(format, seed)).count());
    }
}
