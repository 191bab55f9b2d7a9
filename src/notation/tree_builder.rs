//! Builds a record's tree from its moves as they are read, by the rules and within a limit of memory.

use super::draft::MOST_MOVES;
use crate::game::{Move, MoveTree, NodeId, Point, Position};

/// What a tree needs for a move, for a comment besides its text, and for a mark.
const MOVE_BYTES: usize = 16;
const COMMENT_BYTES: usize = 80;
const MARK_BYTES: usize = 120;

/// A tree that outgrows its memory is cut to this part of it, since the old and the new one must fit side by side.
const KEPT_PART: usize = 3;

/// One comment may take this part of the memory. Decoding it takes several times as much.
const COMMENT_PART: usize = 16;

/// A place in the tree, to which a reader comes back for the next variation.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// How many moves lead here.
    pub moves: usize,
    /// Whether it is in a variation that breaks a rule or cannot be read.
    is_dropped: bool,
}

/// A tree, and what it lacks.
#[derive(Default)]
pub(super) struct BuiltTree {
    pub tree: MoveTree,
    /// How many variations were left out from their first fault.
    pub dropped_variations: usize,
    /// If the memory did not hold all moves and comments, how many moves were left out for that.
    pub moves_cut: Option<usize>,
}

/// The main line must come first. If the memory runs out, what is farthest from the start goes first.
pub(super) struct TreeBuilder {
    built: BuiltTree,
    cursor: Cursor,
    /// The last node on the way to the cursor that is in the tree, and its position.
    node: NodeId,
    position: Position,
    main_line_moves: usize,
    is_in_main_line: bool,
    most_bytes: usize,
    used_bytes: usize,
    /// No more is added of this rank or a higher one. The main line has rank 0, and any other move has its number.
    first_closed_rank: usize,
}

impl TreeBuilder {
    pub fn new(main_line: &Position, most_bytes: usize) -> Self {
        Self {
            built: BuiltTree::default(),
            cursor: Cursor::default(),
            node: NodeId::ROOT,
            position: main_line.after(0),
            main_line_moves: main_line.moves().len(),
            is_in_main_line: true,
            most_bytes,
            used_bytes: 0,
            first_closed_rank: MOST_MOVES,
        }
    }

    pub fn finish(self) -> BuiltTree {
        self.built
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn is_in_main_line(&self) -> bool {
        self.is_in_main_line
    }

    /// Ends the line that is being read. The next starts at an earlier place on it.
    pub fn go_back(&mut self, to: Cursor) {
        self.is_in_main_line = false;
        self.cursor = to;
        while self.position.moves().len() > to.moves {
            self.position.undo();
            self.node = self.built.tree.parent(self.node).unwrap_or(NodeId::ROOT);
        }
    }

    /// Leaves out the rest of this variation.
    pub fn drop_variation(&mut self) {
        self.built.dropped_variations += usize::from(!self.cursor.is_dropped);
        self.cursor.is_dropped = true;
    }

    pub fn play(&mut self, next: Move) {
        if self.cursor.is_dropped {
            return;
        }
        let follows_a_kept_move = self.is_at_a_kept_move();
        self.cursor.moves += 1;
        if !(self.is_in_main_line || follows_a_kept_move && self.is_rank_open()) {
            self.note_cut(1);
        } else if self.position.play_analysed(next).is_err() {
            self.drop_variation();
        } else {
            let known_moves = self.built.tree.move_count();
            self.node = self.built.tree.add_line(self.node, [next]);
            self.spend((self.built.tree.move_count() - known_moves) * MOVE_BYTES);
        }
    }

    /// As much of a comment's bytes as may be decoded, if the reader holds so many bytes of that comment already.
    pub fn fitting_part<'a>(&mut self, comment: &'a [u8], held: usize) -> &'a [u8] {
        let room = (self.most_bytes / COMMENT_PART).saturating_sub(held);
        if comment.len() > room {
            self.note_cut(0);
        }
        &comment[..comment.len().min(room)]
    }

    /// Adds a comment at the cursor.
    pub fn comment(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.annotate(|tree, node| tree.add_comment(node, text));
        }
    }

    /// Writes on a point in the position at the cursor.
    pub fn mark(&mut self, point: Point, text: &str) {
        if !text.trim().is_empty() {
            self.annotate(|tree, node| tree.set_mark(node, point, text));
        }
    }

    fn annotate(&mut self, change: impl FnOnce(&mut MoveTree, NodeId)) {
        if self.cursor.is_dropped {
            return;
        }
        if self.is_at_a_kept_move() && self.is_rank_open() {
            let before = note_bytes(&self.built.tree, self.node);
            change(&mut self.built.tree, self.node);
            self.spend(note_bytes(&self.built.tree, self.node).saturating_sub(before));
        } else {
            self.note_cut(0);
        }
    }

    fn is_at_a_kept_move(&self) -> bool {
        self.position.moves().len() == self.cursor.moves
    }

    fn is_rank_open(&self) -> bool {
        (if self.is_in_main_line { 0 } else { self.cursor.moves }) < self.first_closed_rank
    }

    fn note_cut(&mut self, moves: usize) {
        *self.built.moves_cut.get_or_insert(0) += moves;
    }

    fn spend(&mut self, bytes: usize) {
        self.used_bytes += bytes;
        if self.used_bytes > self.most_bytes {
            self.cut();
        }
    }

    /// Keeps the lowest ranks whole, and of the next one what came first.
    fn cut(&mut self) {
        let whole = std::mem::take(&mut self.built.tree);
        let main_line_moves = self.main_line_moves;
        let ranked_nodes = || {
            let nodes = whole.depth_first().enumerate();
            nodes.map(|(index, (node, depth))| (node, depth, if index <= main_line_moves { 0 } else { depth }))
        };
        let mut rooms = [0; MOST_MOVES + 1];
        for (node, _, rank) in ranked_nodes() {
            rooms[rank] += MOVE_BYTES + note_bytes(&whole, node);
        }
        let mut left = self.most_bytes / KEPT_PART;
        for (rank, room) in rooms.iter_mut().enumerate() {
            if *room > left {
                *room = left;
                self.first_closed_rank = self.first_closed_rank.min(rank);
            }
            left -= *room;
        }

        let kept = &mut self.built.tree;
        self.used_bytes = 0;
        let mut path = Vec::new();
        for (node, depth, rank) in ranked_nodes() {
            path.truncate(depth);
            let bytes = MOVE_BYTES + note_bytes(&whole, node);
            let fits = bytes <= rooms[rank];
            if path.len() == depth && (fits || rank == 0) {
                let copy = kept.add_line(path.last().copied().unwrap_or(NodeId::ROOT), whole.last_move(node));
                path.push(copy);
                if fits {
                    kept.add_comment(copy, whole.comment(node).unwrap_or_default());
                    kept.copy_marks(copy, &whole, node);
                    rooms[rank] -= bytes;
                    self.used_bytes += bytes;
                }
            }
        }
        self.note_cut(whole.move_count() - self.built.tree.move_count());
        self.find_node_again();
    }

    /// After a cut, which gives the nodes new ids and may take the last ones on the way to the cursor.
    fn find_node_again(&mut self) {
        let tree = &self.built.tree;
        self.node = NodeId::ROOT;
        for (played, &next) in self.position.moves().iter().enumerate() {
            let Some(child) = tree.children(self.node).find(|&child| tree.last_move(child) == Some(next)) else {
                self.position = self.position.after(played);
                return;
            };
            self.node = child;
        }
    }
}

fn note_bytes(tree: &MoveTree, node: NodeId) -> usize {
    tree.comment(node).map_or(0, |text| COMMENT_BYTES + text.len()) + MARK_BYTES * tree.marks(node).count()
}
