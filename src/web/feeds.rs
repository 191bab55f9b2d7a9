//! One reading for many pages. A task reads each change once, and every page that subscribes is given the result.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_util::task::AbortOnDropHandle;

/// Subscribers are served so many at a time, with a pause between. So no player's move waits behind a whole crowd.
const GROUP_SIZE: usize = 50;
const PAUSE: Duration = Duration::from_millis(2);

/// Deals with a value on the publisher's task, and tells whether it could. To wake each page's own task instead would
/// cost about as much again as the write to its socket.
type Shortcut<T> = Box<dyn Fn(&T) -> bool + Send>;

/// The feeds that have subscribers, by what they read.
pub struct Feeds<Key, T>(Mutex<HashMap<Key, Weak<Feed<T>>>>);

struct Feed<T> {
    audience: Arc<Mutex<Audience<T>>>,
    _task: AbortOnDropHandle<()>,
}

struct Audience<T> {
    newest: Option<T>,
    mailboxes: Vec<Weak<Mailbox<T>>>,
    has_ended: bool,
}

struct Mailbox<T> {
    contents: Mutex<Contents<T>>,
    changed: Notify,
}

struct Contents<T> {
    unread: Option<T>,
    /// Only while the subscriber waits and has nothing unread, so that no value overtakes an earlier one.
    shortcut: Option<Shortcut<T>>,
}

/// The task's end of a feed. The feed ends when this is dropped.
pub struct Publisher<T>(Arc<Mutex<Audience<T>>>);

/// A page's end of a feed. The task stops when the last of these is dropped.
pub struct Subscription<T> {
    mailbox: Arc<Mailbox<T>>,
    feed: Arc<Feed<T>>,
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
        let running = feeds.get(&key).and_then(Weak::upgrade).filter(|feed| !feed.audience.lock().has_ended);
        let feed = running.unwrap_or_else(|| {
            let audience = Arc::new(Mutex::new(Audience { newest: None, mailboxes: Vec::new(), has_ended: false }));
            let _task = AbortOnDropHandle::new(tokio::spawn(task(Publisher(audience.clone()))));
            let feed = Arc::new(Feed { audience, _task });
            feeds.insert(key, Arc::downgrade(&feed));
            feed
        });
        let mut audience = feed.audience.lock();
        let contents = Mutex::new(Contents { unread: audience.newest.clone(), shortcut: None });
        let mailbox = Arc::new(Mailbox { contents, changed: Notify::new() });
        audience.mailboxes.retain(|mailbox| mailbox.strong_count() > 0);
        audience.mailboxes.push(Arc::downgrade(&mailbox));
        drop(audience);
        Subscription { mailbox, feed }
    }

    /// Forgets the feeds that have no subscribers.
    pub fn drop_unused(&self) {
        self.0.lock().retain(|_, feed| feed.strong_count() > 0);
    }
}

impl<T: Clone> Publisher<T> {
    pub async fn publish(&self, value: T) {
        let mailboxes = {
            let mut audience = self.0.lock();
            audience.newest = Some(value.clone());
            audience.mailboxes.clone()
        };
        for (index, group) in mailboxes.chunks(GROUP_SIZE).enumerate() {
            if index > 0 {
                tokio::time::sleep(PAUSE).await;
            }
            for mailbox in group.iter().filter_map(Weak::upgrade) {
                let mut contents = mailbox.contents.lock();
                if !contents.shortcut.as_ref().is_some_and(|shortcut| shortcut(&value)) {
                    *contents = Contents { unread: Some(value.clone()), shortcut: None };
                    mailbox.changed.notify_one();
                }
            }
        }
    }
}

impl<T> Drop for Publisher<T> {
    fn drop(&mut self) {
        let mut audience = self.0.lock();
        audience.has_ended = true;
        audience.mailboxes.iter().filter_map(Weak::upgrade).for_each(|mailbox| mailbox.changed.notify_one());
    }
}

/// Takes a mailbox's shortcut away when its subscriber stops waiting.
struct Waiting<'a, T>(&'a Mailbox<T>);

impl<T> Drop for Waiting<'_, T> {
    fn drop(&mut self) {
        self.0.contents.lock().shortcut = None;
    }
}

impl<T> Subscription<T> {
    /// Waits for a value that this subscriber has not had. None once the task has ended. It may be cancelled.
    pub async fn next(&mut self) -> Option<T> {
        self.next_after_shortcut(|_| false).await
    }

    /// Waits for a value that `shortcut` does not deal with. That is called only while this future exists.
    pub async fn next_after_shortcut(&mut self, shortcut: impl Fn(&T) -> bool + Send + 'static) -> Option<T> {
        let (_waiting, mut shortcut) = (Waiting(&self.mailbox), Some(Box::new(shortcut)));
        loop {
            let has_ended = self.feed.audience.lock().has_ended;
            {
                let mut contents = self.mailbox.contents.lock();
                if contents.unread.is_some() || has_ended {
                    return contents.unread.take();
                } else if let Some(shortcut) = shortcut.take() {
                    contents.shortcut = Some(shortcut);
                }
            }
            self.mailbox.changed.notified().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::sync::watch;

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

    #[tokio::test]
    async fn a_shortcut_is_taken_only_while_its_subscriber_waits_with_nothing_unread() {
        let (feeds, taken, mut publisher) = (Feeds::default(), Arc::new(Mutex::new(Vec::new())), None);
        let mut subscription = feeds.subscribe("game", |given| {
            publisher = Some(given);
            std::future::pending()
        });
        let publisher = publisher.unwrap();
        let takes_even = || {
            let taken = taken.clone();
            move |&value: &u8| (value % 2 == 0).then(|| taken.lock().push(value)).is_some()
        };
        let mut waiting = Box::pin(subscription.next_after_shortcut(takes_even()));
        assert_eq!((&mut waiting).now_or_never(), None);
        for value in [2, 4, 5, 6] {
            publisher.publish(value).await;
        }
        assert_eq!(waiting.await, Some(6));
        assert_eq!(subscription.next_after_shortcut(takes_even()).now_or_never(), None);
        publisher.publish(8).await;
        assert_eq!((subscription.next().await, taken.lock().clone()), (Some(8), vec![2, 4]));
    }
}
