//! `/explore`

use super::common::records::{MOVES, RULE, SIZE};
use super::common::{Answer, AnyOption, Arguments, Command, CommandOption, Context};
use crate::club::{NewStudy, Source, usual_source};
use crate::discord::api::ChosenUser;
use crate::notation::Hints;

const PLAYER: CommandOption<ChosenUser> = CommandOption::optional("player");

const OPTIONS: &[&dyn AnyOption] = &[&MOVES, &PLAYER, &RULE, &SIZE];
pub const COMMAND: Command = Command::new("explore", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let empty = context.empty_board(arguments)?;
    let position = match MOVES.get(arguments)? {
        Some(moves) => {
            let hints = Hints::default().with_rule(empty.rule()).with_size(empty.size());
            context.typed_record(moves, hints).await?.reading.record.main_line().clone()
        }
        None => empty,
    };
    let (source, other) = match PLAYER.get(arguments)?.map(|user| user.person.id) {
        Some(player) if player == context.me() => (Source::Own(None), None),
        // Nobody sees another's direct messages.
        Some(player) => context.server_id().map(|_| (Source::Other(None), Some(player)))?,
        None => (usual_source(&context.incoming.venue), None),
    };
    context.open_study(NewStudy::of_position(position).exploring(source, other)).await
}
