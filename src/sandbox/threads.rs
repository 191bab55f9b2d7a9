//! Opening threads.

use serde_json::Value;

use super::error::{ApiError, Reply};
use super::rates::Counted;
use super::{Channel, Id, SERVER, World};

const PUBLIC_THREAD: u64 = 11;
const MOST_ACTIVE_THREADS: usize = 1000;

impl World {
    /// A thread that hangs from a message has that message's id.
    pub(super) fn open_thread(&mut self, parent: Id, starter: Option<Id>, body: &Value) -> Reply {
        self.check_access(parent)?;
        let id = match starter {
            Some(message) => self.message_id_in_channel(parent, message)?,
            None if body["type"] == PUBLIC_THREAD => self.new_id(),
            None => {
                return Err(ApiError::invalid("a thread without a message is private, unless its type is 11".into()));
            }
        };
        let name = body["name"].as_str().filter(|name| (1..=100).contains(&name.chars().count()));
        let name = name.ok_or(ApiError::invalid("a thread's name takes 1 to 100 characters".into()))?;

        let channel = &self.channels[&parent];
        let server = channel.server;
        let is_active = |each: &&Channel| each.parent.is_some() && each.server == server && !each.archived;
        if self.refuses.threads {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        } else if channel.parent.or(channel.recipient).is_some() {
            return Err(ApiError::new(400, 50024, "Cannot execute action on this channel type"));
        } else if self.channels.values().filter(is_active).count() >= MOST_ACTIVE_THREADS {
            return Err(ApiError::new(400, 160006, "Maximum number of active threads reached"));
        }
        self.admit(Counted::ThreadsInServer(server.unwrap_or(SERVER)))?;

        let archive_minutes = body["auto_archive_duration"].as_u64();
        let thread = Channel { name: name.into(), server, parent: Some(parent), archive_minutes, ..Channel::default() };
        self.channels.insert(id, thread);
        Ok(self.channel_json(id))
    }
}
