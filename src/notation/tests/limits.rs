//! Records that would take more memory than they may.

use super::formats::library;
use super::trees::random_record;
use super::*;
use crate::game::{MoveTree, NodeId};

fn within(bytes: &[u8], most_tree_bytes: usize) -> Reading {
    Games::in_file(bytes, Hints::default()).unwrap().within(most_tree_bytes).chosen().unwrap()
}

fn find(tree: &MoveTree, line: &[Move]) -> Option<NodeId> {
    let child = |node, &next| tree.children(node).find(|&child| tree.last_move(child) == Some(next));
    line.iter().try_fold(NodeId::ROOT, child)
}

#[test]
fn a_record_that_is_cut_keeps_its_main_line_and_the_moves_nearest_to_the_start() {
    let mut cuts = 0;
    for seed in 0..600 {
        let whole = random_record(Rule::ALL[seed % 4], Size::STANDARD, seed as u64);
        for bytes in [write_record(&whole, Format::Sgf).unwrap(), write_record(&whole, Format::RenLib).unwrap()] {
            let Reading { record, moves_before_cut, dropped_variations, .. } = within(&bytes, 300 + seed % 200 * 30);
            assert_eq!((record.main_line(), &record.info, dropped_variations), (whole.main_line(), &whole.info, 0));
            assert_eq!(&record.position_at(record.end()), whole.main_line());
            let Some(moves) = moves_before_cut else {
                assert_eq!(record, whole);
                continue;
            };
            let main_nodes = whole.main_nodes();
            let lines = whole.tree().nodes().filter(|node| !main_nodes.contains(node));
            let (kept, lost): (Vec<_>, Vec<_>) =
                lines.map(|node| whole.tree().moves_to(node)).partition(|line| find(record.tree(), line).is_some());
            assert_eq!((moves, kept.len()), (whole.tree().move_count(), record.moves_in_variations()), "{seed}");
            assert!(kept.iter().all(|kept| lost.iter().all(|lost| kept.len() <= lost.len())), "{seed}");
            cuts += usize::from(!kept.is_empty() && !lost.is_empty());
        }
    }
    assert!(cuts > 20, "{cuts}");
}

#[test]
fn lines_that_repeat_or_break_a_rule_take_no_memory() {
    let sgf = format!("(;B[hh]{})", "(;W[ii];B[jj])(;W[hh];B[aa])".repeat(500));
    let reading = within(sgf.as_bytes(), 100);
    assert_eq!((reading.record.tree().move_count(), reading.moves_before_cut), (3, None));
}

#[test]
fn a_comment_that_is_too_long_is_cut() {
    let text = "x".repeat(1000);
    for bytes in [format!("(;C[{text}]C[{text}])").into_bytes(), library(format!("\0\x08{text}\0\0").as_bytes())] {
        let Reading { record, moves_before_cut, .. } = within(&bytes, 1600);
        assert_eq!((record.tree().comment(NodeId::ROOT), moves_before_cut), (Some(&text[..100]), Some(0)));
    }
}

#[test]
fn a_game_without_variations_is_refused_unread_if_it_is_too_long() {
    for (start, repeated) in [
        ("https://www.gomocalc.com/#/", "h8"),
        ("https://example.org/?moves=", "h8"),
        ("", "h8 "),
        ("", "h8\n"),
        ("Piskvorky 15x15, 11:11, 0\n", "8,8,0\n"),
        ("[Site \"PlayOK\"]\n", "h8 "),
        ("15\n15\n999999\n", "7 7\n"),
        ("{[C5][a][b]", ";B(H,8)"),
    ] {
        let text = start.to_owned() + &repeated.repeat(270_000 / repeated.len());
        assert_eq!(read_str(&text), Err(Problem::TooLong.into()), "{start}{repeated}");
    }
    assert_eq!(read_str(&format!("h8 i9{}", "\n".repeat(300_000))), Ok(played(Rule::Freestyle, "h8 i9")));
    assert_eq!(read(&library(&[0x78, 0x82].repeat(2000)), Hints::default()), Err(Problem::TooDeep.into()));
}
