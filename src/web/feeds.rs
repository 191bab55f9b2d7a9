//! One reading for many pages. A task reads each change once, and every page that subscribes is given the result.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

/// Subscribers are woken so many at a time, with a pause between. So no player's move waits behind a whole crowd.
const GROUP_SIZE: usize = 50;
const PAUSE: Duration = Duration::from_millis(2);

type Groups<T> = Mutex<Vec<watch::Sender<Option<T>>>>;

/// The feeds that have subscribers, by what they read.
pub struct Feeds<Key, T>(Mutex<HashMap<Key, Weak<Feed<T>>>>);

struct Feed<T> {
    /// The task owns them, so they close when it ends.
    groups: Weak<Groups<T>>,
    _task: AbortOnDropHandle<()>,
}

/// The task's end of a feed.
pub struct Publisher<T>(Arc<Groups<T>>);

/// A page's end of a feed. The task stops when the last of these is dropped.
pub struct Subscription<T> {
    latest: watch::Receiver<Option<T>>,
    _feed: Arc<Feed<T>>,
}

impl<Key, T> Default for Feeds<Key, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Eq + Hash, T: Clone> Feeds<Key, T> {
    /// Joins the key's feed. If there is none, `task` is started to fill it.
    pub fn subscribe<F>(&self, key: Key, task: impl FnOnce(Publisher<T>) -> F) -> Subscription<T>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut feeds = self.0.lock();
        let running = feeds.get(&key).and_then(Weak::upgrade).and_then(|feed| Some((feed.groups.upgrade()?, feed)));
        let (groups, feed) = running.unwrap_or_else(|| {
            let groups = Arc::new(Mutex::new(vec![watch::Sender::new(None)]));
            let _task = AbortOnDropHandle::new(tokio::spawn(task(Publisher(groups.clone()))));
            let feed = Arc::new(Feed { groups: Arc::downgrade(&groups), _task });
            feeds.insert(key, Arc::downgrade(&feed));
            (groups, feed)
        });
        let mut groups = groups.lock();
        let with_room = groups.iter().position(|group| group.receiver_count() < GROUP_SIZE).unwrap_or_else(|| {
            let newest = groups[0].borrow().clone();
            groups.push(watch::Sender::new(newest));
            groups.len() - 1
        });
        let mut latest = groups[with_room].subscribe();
        latest.mark_changed();
        Subscription { latest, _feed: feed }
    }

    /// Forgets the feeds that have no subscribers.
    pub fn drop_unused(&self) {
        self.0.lock().retain(|_, feed| feed.strong_count() > 0);
    }
}

impl<T: Clone> Publisher<T> {
    pub async fn publish(&self, value: T) {
        for index in 0.. {
            let is_last = {
                let groups = self.0.lock();
                groups[index].send_replace(Some(value.clone()));
                index + 1 == groups.len()
            };
            if is_last {
                return;
            }
            tokio::time::sleep(PAUSE).await;
        }
    }
}

impl<T: Clone> Subscription<T> {
    /// Waits for a value that this subscriber has not had. None once the task has ended. It may be cancelled.
    pub async fn next(&mut self) -> Option<T> {
        loop {
            self.latest.changed().await.ok()?;
            if let Some(value) = self.latest.borrow_and_update().clone() {
                return Some(value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_crowd_shares_one_task_and_each_learns_of_its_values_and_its_end() {
        let (feeds, (send, values)) = (Feeds::default(), watch::channel(0));
        let mut tasks = 0;
        let mut join = || {
            let mut values = values.clone();
            feeds.subscribe("game", |publisher| {
                tasks += 1;
                async move {
                    while values.changed().await.is_ok() {
                        let value = *values.borrow();
                        publisher.publish(value).await;
                    }
                }
            })
        };
        let mut crowd: Vec<_> = (0..2 * GROUP_SIZE).map(|_| join()).collect();
        send.send_replace(7);
        for subscription in &mut crowd {
            assert_eq!(subscription.next().await, Some(7));
        }
        assert_eq!(join().next().await, Some(7));
        drop(send);
        assert_eq!((crowd[GROUP_SIZE].next().await, tasks), (None, 1));
    }
}
