//! `/games`

use super::common::{Answer, Command, Context, Reply, views};

/// More than a message holds.
const MOST_OWN: usize = 20;
const MOST_TO_WATCH: u32 = 64;

pub const COMMAND: Command = Command::new("games", &[], |context, _| Box::pin(run(context)));

async fn run(context: &Context<'_>) -> Answer {
    let me = context.me();
    let archive = context.bot.club.archive();
    let games = archive.running_games_by_urgency(me).await?;
    let mut own = Vec::new();
    for stored in games.iter().take(MOST_OWN) {
        let place = stored.seat_of(me).map_or(stored.first_place(), |seat| stored.place_of(seat));
        own.push(context.bot.linked(stored, place).await?);
    }

    let mut others = Vec::new();
    let channel = context.incoming.thread_parent().unwrap_or(context.incoming.venue.channel);
    for stored in archive.running_games_in(channel, MOST_TO_WATCH).await? {
        // Never a stranger's place in another server.
        let near = stored.places().iter().filter(|place| place.venue.is_near(&context.incoming.venue));
        let here = near.min_by_key(|place| place.venue.channel != channel);
        if let (None, Some(place)) = (stored.seat_of(me), here) {
            others.push(context.bot.linked(&stored, place).await?);
        }
    }
    Ok(Reply::Private(views::running_games(&own, games.len(), &others, me, context.language())))
}
