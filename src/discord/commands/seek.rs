//! `/seek`, and the buttons that lead to or away from a stranger.

use super::challenge::{CLOCK, OPENING, RATED, RULE};
use super::common::{Answer, AnyOption, Arguments, Change, Command, Context, Message, OpeningChoice, Reply};
use crate::club::{
    ClubError, GameId, Person, PlaceId, Seek, SeekAct, SeekError, SeekId, SeekState, Seeker, Sought, StoredGame, Terms,
    TermsRequest, UsualTerms,
};
use crate::discord::delivery::Content;
use crate::discord::delivery::seeks::fits_tokens;
use crate::discord::views::words;
use crate::game::TimeControl;
use crate::screens::{Refusal, matchmaking, t};

/// A server's own defaults do not apply: they would keep its people from meeting anyone else's.
const USUAL_CLOCK: TimeControl = TimeControl::Increment { base_seconds: 300, increment_seconds: 3 };

const OPTIONS: &[&dyn AnyOption] = &[&RULE, &CLOCK, &OPENING, &RATED];
pub const COMMAND: Command = Command::new("seek", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let request = TermsRequest {
        rule: RULE.get(arguments)?,
        clock: CLOCK.get(arguments)?,
        opening: OPENING.get(arguments)?.map(|OpeningChoice(opening)| opening),
        rated: RATED.get(arguments)?.unwrap_or(true),
        ..TermsRequest::default()
    };
    context.seek(request.completed_by(UsualTerms { clock: USUAL_CLOCK, ..UsualTerms::default() })?).await
}

impl Context<'_> {
    pub(super) fn check_seeking(&self) -> Answer<()> {
        if !self.bot.club.allows_seeking() {
            Err(ClubError::from(SeekError::Off).into())
        } else if self.server.rules.forbids_seeking {
            Err(Refusal::Said("refused-seek-off-here"))
        } else {
            Ok(())
        }
    }

    /// This person in this place, if a game with that clock can be sought here.
    async fn seeker(&self, clock: TimeControl) -> Answer<Seeker> {
        self.check_seeking()?;
        self.check_channel()?;
        if !fits_tokens(clock) {
            if let Some(server) = self.incoming.server() {
                self.bot.check_membership(server).await;
            }
            if self.bot.has_only_tokens_in(self.incoming.venue.kind).await? {
                return Err(Refusal::Said("refused-seek-clock"));
            }
        }
        let name = if self.personal.anonymous { String::new() } else { self.incoming.display_name.clone() };
        Ok(Seeker { person: Person { id: self.me(), name }, venue: self.own_venue() })
    }

    async fn seek(&self, terms: Terms) -> Answer {
        let seeker = self.seeker(terms.clock).await?;
        self.show_sought(self.bot.club.seek_opponent(seeker, terms).await?).await
    }

    async fn show_sought(&self, sought: Sought) -> Answer {
        Ok(match sought {
            Sought::Started(stored) => self.show(&stored, Change::Reposted(self.others_at(&stored))),
            Sought::Waiting(seek) => {
                let message = self.seek_message(&seek).await;
                Reply::Shown(
                    PlaceId::of_seek(seek.id),
                    Change::Asked(Content::Seek { digest: message.digest() }, message),
                )
            }
        })
    }

    /// If the other seeks cannot be read now, the seek's job adds them.
    async fn seek_message(&self, seek: &Seek) -> Message {
        self.bot.seek_message(seek).await.unwrap_or_else(|_| words(&matchmaking::seek(seek, &[], self.language())))
    }

    pub(super) async fn act_in_seek(&self, id: SeekId, act: SeekAct) -> Answer {
        match act {
            SeekAct::Take => self.take_seek(id).await,
            SeekAct::Cancel => self.cancel_seek(id).await,
            SeekAct::PlayBot => self.bot_instead_of_seek(id).await,
        }
    }

    async fn take_seek(&self, id: SeekId) -> Answer {
        let club = &self.bot.club;
        let other = club.available_seek(id, self.me()).await?;
        self.show_sought(club.take_seek(self.seeker(other.terms.clock).await?, &other).await?).await
    }

    async fn cancel_seek(&self, id: SeekId) -> Answer {
        let seek = self.bot.club.cancel_seek(id, self.me()).await?;
        if seek.state == SeekState::Matched {
            return Err(Refusal::Said("refused-seek-matched"));
        }
        // The seek's job writes the same again, and tells whoever else must know.
        Ok(Reply::Update(self.seek_message(&seek).await))
    }

    async fn bot_instead_of_seek(&self, id: SeekId) -> Answer {
        let club = &self.bot.club;
        let seek = club.own_seek(id, self.me()).await?;
        if seek.state == SeekState::Matched {
            return Err(Refusal::Said("refused-seek-matched"));
        }
        // In this order, so that a refusal leaves the seek open.
        let reply = self.begin(self.default_bot(), seek.terms).await?;
        club.cancel_seek(id, self.me()).await.ok();
        Ok(reply)
    }

    pub(super) async fn find_stranger(&self, id: GameId) -> Answer {
        let terms = self.untaken_challenge(id).await?.terms;
        if !terms.start.board().is_empty() {
            return Err(Refusal::UNKNOWN_INPUT);
        }
        // Outside a server a challenge is never rated, so that says nothing of what was wanted.
        let reply = self.seek_like(Terms { rated: terms.rated || self.incoming.server().is_none(), ..terms }).await?;
        self.withdraw_if_open(id).await;
        Ok(reply)
    }

    /// Few strangers seek a game with no clock, which is a challenge's default. Such terms get the usual clock.
    pub(super) async fn seek_like(&self, terms: Terms) -> Answer {
        let is_usable = terms.clock != TimeControl::Unlimited && (fits_tokens(terms.clock) || !self.has_only_tokens());
        self.seek(Terms { clock: if is_usable { terms.clock } else { USUAL_CLOCK }, ..terms }).await
    }

    pub(super) async fn seek_again(&self, id: GameId) -> Answer {
        let stored = Some(self.visible(id).await?).filter(StoredGame::is_between_strangers);
        self.seek(stored.ok_or(Refusal::UNKNOWN_INPUT)?.terms()).await
    }

    pub(super) async fn rematch_stranger(&self, stored: &StoredGame, ends_other_seek: bool) -> Answer {
        if !stored.is_between_strangers() {
            return Err(Refusal::UNKNOWN_INPUT);
        }
        let seeker = self.seeker(stored.game().time_control()).await?;
        self.show_sought(self.bot.club.seek_rematch(seeker, stored, ends_other_seek).await?).await
    }

    pub(super) async fn block(&self, game: GameId) -> Answer {
        self.bot.club.block_opponent(game, self.me()).await?;
        Ok(Reply::Update(Message::new(t!(self.language(), "seek-blocked"))))
    }
}
