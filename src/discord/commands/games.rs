//! `/games`

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};

use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::game::Millis;

/// More than a message holds.
const MOST_OWN: usize = 20;
const MOST_TO_WATCH: u32 = 64;

pub struct GamesCommand;

#[async_trait]
impl SlashCommand for GamesCommand {
    fn name(&self) -> &'static str {
        "games"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        let me = context.me();
        let archive = context.bot.club.archive();
        let mut tables = archive.running_games(me).await?;
        let own_count = tables.len();
        tables.sort_by_key(|table| {
            let is_waiting_for_me = table.game().to_move() == table.seat_of(me);
            (!is_waiting_for_me, table.game().deadline().unwrap_or(Millis::MAX))
        });
        let mut own = Vec::new();
        for table in tables.iter().take(MOST_OWN) {
            let place = table.seat_of(me).map_or(table.first_place(), |seat| table.place_of(seat));
            own.push(context.bot.linked(table, place).await?);
        }

        let mut others = Vec::new();
        let channel = context.incoming.thread_parent().unwrap_or(context.incoming.venue.channel);
        for table in archive.running_games_in(channel, MOST_TO_WATCH).await? {
            // Never a stranger's place in another server.
            let near = table.places().iter().filter(|place| place.venue.is_near(&context.incoming.venue));
            let here = near.min_by_key(|place| place.venue.channel != channel);
            if let (None, Some(place)) = (table.seat_of(me), here) {
                others.push(context.bot.linked(&table, place).await?);
            }
        }
        Ok(Reply::Private(views::running_games(&own, own_count, &others, me, context.language())))
    }
}
