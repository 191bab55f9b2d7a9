//! `/undo`, `/draw`, `/pass` and `/resign`.

use super::common::{Answer, Command, Context};
use crate::club::{GameAct, Intent, SeenGame};

pub const UNDO: Command = Command::new("undo", &[], |context, _| Box::pin(context.act_by_command(GameAct::Undo)));
pub const DRAW: Command = Command::new("draw", &[], |context, _| Box::pin(context.act_by_command(GameAct::Draw)));
pub const PASS: Command = Command::new("pass", &[], |context, _| Box::pin(context.act_by_command(GameAct::Pass)));
pub const RESIGN: Command = Command::new("resign", &[], |context, _| Box::pin(resign(context)));

/// With several games it always asks which, since to resign the wrong game cannot be undone.
async fn resign(context: &Context<'_>) -> Answer {
    match &context.games_here().await?[..] {
        several @ [_, _, ..] => {
            Ok(context.ask_among(several, |stored| Intent::Game(SeenGame::of(stored).untold(GameAct::Resign)).into()))
        }
        _ => context.act_by_command(GameAct::Resign).await,
    }
}
