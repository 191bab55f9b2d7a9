//! What players do in a running game.

use super::refusal::Refusal;
use super::{Answer, Reply};
use crate::club::{ClubError, GameId, Request, Role, Table};
use crate::discord::api::button::{Arrow, Button, Deed, Seen};
use crate::discord::delivery::context::Context;
use crate::discord::delivery::ghost::Ghost;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::discord::views::message::modal;
use crate::game::{self, Action, Move, OfferKind, Task};
use crate::notation::{parse_fifth, parse_point, parse_turn};
use crate::text::{Language, t};

fn at_foot(game: GameId) -> Reply {
    Reply::Shown(game, Change::AtFoot(Vec::new()))
}

fn in_place(table: Table) -> Reply {
    Reply::Shown(table.id, Change::InPlace(table.into()))
}

impl Context<'_> {
    pub(super) async fn play(&self, point: &str) -> Answer {
        let table = self.running_game().await?;
        self.place(Seen(table.id, table.game().position_number()), point).await?;
        Ok(at_foot(table.id))
    }

    pub(super) async fn tap(&self, seen: Seen, name: &str) -> Answer {
        if self.personal.confirm {
            let (table, point) = (self.table_to_move(seen).await?, parse_point(name)?);
            table.game().check(Move::Place(point)).map_err(ClubError::from)?;
            let (ghost, posts) = (Ghost(seen.1, point), self.bot.club.posts().of(table.id).await?);
            // A second tap on the same key confirms it as well as the ghost's own button does.
            if Ghost::live(&posts, seen.1).is_none_or(|shown| shown.shown != ghost.number()) {
                return Ok(Reply::Shown(
                    table.id,
                    Change::Ghost(ghost, views::ghost(&table, point, self.private_look())),
                ));
            }
        }
        Ok(in_place(self.place(seen, name).await?))
    }

    pub(super) async fn choose(&self, seen: Seen, word: &str) -> Answer {
        Ok(in_place(self.place(seen, word).await?))
    }

    /// A refusal for a foul comes with its picture.
    pub(super) async fn explain(&self, refusal: Refusal) -> Answer {
        let Refusal::Club(error) = &refusal else { return Err(refusal) };
        let Some((point, foul)) = error.foul() else { return Err(refusal) };
        let table = self.bot.club.archive().running_game(self.me(), self.incoming.venue.channel).await?;
        let table = table.filter(|table| table.game().position().foul_at(point) == Some(foul)).ok_or(refusal)?;
        Ok(Reply::Private(views::foul(table.game().position(), point, foul, self.private_look())))
    }

    pub(super) async fn confirm(&self, seen: Seen, point: &str) -> Answer {
        self.place(seen, point).await?;
        Ok(Reply::Shown(seen.0, Change::Aside(None)))
    }

    pub(super) async fn ask_point(&self, seen: Seen, button: &Button) -> Answer {
        let size = self.table_to_move(seen).await?.game().position().size();
        let (title, label) = (t!(self.language(), "type-title"), t!(self.language(), "type-label"));
        Ok(Reply::Modal(modal(button, &title, &label, &size.center().label())))
    }

    pub(super) async fn typed(&self, seen: Seen, on_board: bool, point: &str) -> Answer {
        let table = self.place(seen, point).await?;
        Ok(if on_board { in_place(table) } else { Reply::Shown(seen.0, Change::Aside(None)) })
    }

    pub(super) async fn pan(&self, Seen(id, position): Seen, arrow: Arrow) -> Answer {
        let panned = |table: &Table| views::pad_of(table).panned(arrow).corners().0;
        Ok(in_place(self.bot.club.pan(self.request(id, Some(position)), panned).await?))
    }

    pub(super) async fn board(&self, as_text: bool) -> Answer {
        let table = self.latest_game().await?;
        Ok(match as_text {
            true => Reply::Private(views::text_board(&table, self.language())),
            false if table.is_import() => Reply::Private(self.step(table.id, None).await?),
            false => at_foot(table.id),
        })
    }

    pub(super) async fn deed_by_command(&self, deed: Deed) -> Answer {
        let table = self.running_game().await?;
        Ok(self.do_deed(table.id, None, deed).await?.unwrap_or(at_foot(table.id)))
    }

    pub(super) async fn deed_from_menu(&self, Seen(id, position): Seen, deed: Deed) -> Answer {
        // A menu may lie open while the game goes on, which matters only to what changes the position.
        let position = matches!(deed, Deed::Undo | Deed::Pass).then_some(position);
        let asked = self.do_deed(id, position, deed).await?;
        Ok(asked.unwrap_or(Reply::Shown(id, Change::Aside(None))))
    }

    pub(super) async fn ask_resign(&self, seen: Seen) -> Answer {
        let table = self.bot.club.table(seen.0).await?;
        self.request(table.id, None).seat_at(&table)?;
        Ok(Reply::Update(views::ask_resign(&table, self.language())))
    }

    /// If a move was made since the question, its answer may now lose the game, so it is asked again.
    pub(super) async fn call_off(&self, seen @ Seen(id, position): Seen) -> Answer {
        match self.bot.club.act(self.request(id, Some(position)), Action::Resign).await {
            Ok(_) => Ok(Reply::Shown(id, Change::Aside(None))),
            Err(ClubError::Stale) => self.ask_resign(seen).await,
            Err(error) => Err(error.into()),
        }
    }

    pub(super) async fn answer_offer(&self, id: GameId, number: u32, accepted: bool) -> Answer {
        let (before, request) =
            (self.bot.club.table(id).await?, Request { offer: Some(number), ..self.request(id, None) });
        let (seat, offer) = (request.seat_at(&before)?, before.game().offer().ok_or(Refusal::UNKNOWN_INPUT)?);
        if accepted && offer.by == seat {
            return Err(Refusal::Said("refused-own-offer"));
        }
        self.bot.club.act(request, if accepted { Action::Accept } else { Action::Decline }).await?;
        let message = views::answered_offer(&before, offer, seat, accepted, self.public_look().language);
        Ok(Reply::Shown(id, Change::Aside(Some(message))))
    }

    pub(super) async fn resume(&self) -> Answer {
        if let Some(here) = self.bot.club.archive().running_game(self.me(), self.incoming.venue.channel).await? {
            return Ok(at_foot(here.id));
        }
        match &self.games_elsewhere().await?[..] {
            [] => Err(Refusal::Said("refused-nothing-to-resume")),
            [only] => self.bring(only).await,
            several => Ok(Reply::Private(views::choose_game(several, self.me(), self.language()))),
        }
    }

    /// Posts a player's board here, moving the game if it is in another channel.
    pub(super) async fn bring(&self, table: &Table) -> Answer {
        table.seat_of(self.me()).ok_or(ClubError::NotYourGame)?;
        if table.venue.channel == self.incoming.venue.channel {
            return Ok(at_foot(table.id));
        }
        self.check_channel()?;
        self.bot.club.relocate(table.id, self.me(), &self.incoming.venue).await?;
        Ok(Reply::Shown(table.id, Change::AtFoot(self.others_at(table))))
    }

    /// The game is read only if the text did not fit, to say what would.
    async fn place(&self, Seen(id, position): Seen, text: &str) -> Answer<Table> {
        use game::Refusal::{MustDecide, NoSuchChoice, NotOffered};
        let act = |action| self.bot.club.act(self.request(id, Some(position)), action);
        let turn = parse_turn(text).ok().or_else(|| Language::read_decision(text).map(Action::Decide));
        let refusal = match turn {
            Some(action) => match act(action).await {
                Err(ClubError::Refused(refusal @ (MustDecide | NoSuchChoice | NotOffered(_)))) => refusal,
                result => return Ok(result?),
            },
            None => NoSuchChoice,
        };
        let table = self.bot.club.table(id).await?;
        let (task, fifths) = (table.game().task(), table.game().offered_fifths());
        if let (Some(Task::Keep), Some(point)) = (&task, parse_fifth(text, fifths)) {
            return Ok(act(Action::Play(Move::Place(point))).await?);
        }
        if let Some(words) = task.as_ref().and_then(|task| self.language().choice_words(task, fifths)) {
            return Err(Refusal::Unchosen(refusal, words));
        }
        if task.is_some() && matches!(turn, Some(Action::Decide(_))) {
            return Err(Refusal::Said("refused-stone-due"));
        }
        // Outside an opening, a bare number is a point that lacks its column.
        Err(parse_point(text).err().map_or(ClubError::Stale.into(), Refusal::from))
    }

    async fn table_to_move(&self, Seen(id, position): Seen) -> Answer<Table> {
        let table = self.bot.club.table(id).await?;
        self.request(id, Some(position)).mover_at(&table)?;
        Ok(table)
    }

    /// The offer's own message, if the deed was an offer that now awaits its answer.
    async fn do_deed(&self, game: GameId, position: Option<u32>, deed: Deed) -> Answer<Option<Reply>> {
        let action = match deed {
            Deed::Draw => Action::Offer(OfferKind::Draw),
            Deed::Undo => Action::Offer(OfferKind::Undo),
            Deed::Pass => Action::Play(Move::Pass),
            Deed::Resign => Action::Resign,
        };
        let table = self.bot.club.act(self.request(game, position), action).await?;
        Ok(table.game().offer().map(|offer| {
            let message = views::offer(&table, offer, self.public_look().language).ping(self.others_at(&table));
            Reply::Shown(table.id, Change::Asked(Role::Offer, offer.number.into(), message))
        }))
    }
}
