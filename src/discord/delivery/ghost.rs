//! The move that a first tap previews.

use crate::club::{Post, Role};
use crate::game::Point;

/// A position number, and a point.
#[derive(Clone, Copy)]
pub struct Ghost(pub u32, pub Point);

impl Ghost {
    /// As a post stores it.
    pub fn number(self) -> i64 {
        i64::from(self.0) << 16 | i64::from(self.1.column()) << 8 | i64::from(self.1.row())
    }

    /// The newest ghost's post, unless the position has changed since.
    pub fn live(posts: &[Post], position: u32) -> Option<&Post> {
        posts.iter().rfind(|post| post.role == Role::Ghost && post.shown >> 16 == i64::from(position))
    }
}
