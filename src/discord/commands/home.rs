//! `/gomoku`, and the buttons of the home screen.

use futures_util::future::BoxFuture;

use super::challenge::Opponent;
use super::common::{Answer, Argument, Arguments, Button, Command, Context, Message, Reply, views};
use super::{games, history, import, leaderboard, stats};
use crate::club::{ChosenGames, ClubError, HomeAct, HomePage, Term, UsualTerms};
use crate::discord::api::incoming::Upload;
use crate::discord::views::message::upload_modal;
use crate::discord::views::{HelpTopic, Personal, words};
use crate::screens::home::{self, Surroundings};
use crate::screens::{Refusal, t};

/// So many of the games that wait for the person are listed.
const MOST_WAITING: usize = 3;

/// Discord's limit for a modal's text.
const LONGEST_MOVES: usize = 4000;

pub const COMMAND: Command = Command::new("gomoku", &[], |context, _| Box::pin(context.home_page(HomePage::Start)));

impl Context<'_> {
    /// A page replaces the private message that was pressed. A pinned panel stays as it is.
    pub(super) async fn act_at_home(&self, act: HomeAct) -> Answer {
        let reply = match act {
            HomeAct::Open(page) => self.home_page(page).await?,
            HomeAct::PlayBot => return self.play_from_home(None).await,
            HomeAct::InviteAnyone => return self.play_from_home(Some(Opponent::Anyone)).await,
            HomeAct::FindStranger => {
                // A server's usual game would keep its people from meeting anyone else's.
                let reply = self.seek_like(self.personal.game_options.terms(UsualTerms::default())?).await;
                return self.or_own_board(reply).await;
            }
            HomeAct::Choose(term, value) => {
                let page = if home::terms_on(HomePage::Options).contains(&term) {
                    HomePage::Options
                } else {
                    HomePage::MoreOptions
                };
                let personal = self.remember_option(term, value).await?;
                Context { personal, server: self.server.clone(), ..*self }.home_page(page).await?
            }
            HomeAct::TakeLeave(days) => {
                self.bot.club.take_vacation(self.me(), days).await?;
                self.home_page(HomePage::Leave).await?
            }
        };
        Ok(if let Reply::Private(message) = reply { self.private_or_in_place(message) } else { reply })
    }

    /// The page in a new private message, or else its modal.
    pub(super) fn home_page(&self, page: HomePage) -> BoxFuture<'_, Answer> {
        Box::pin(async move {
            let (language, place) = (self.language(), self.surroundings());
            let message = match page {
                HomePage::Start => return self.start_page().await.map(Reply::Private),
                HomePage::Friend => views::friend(place, &self.chosen_games().await?, language),
                HomePage::Learn => words(&home::learn(language)),
                HomePage::Options | HomePage::MoreOptions => {
                    views::game_options(page, &self.chosen_games().await?, language)
                }
                HomePage::More => words(&home::more(place, language)).row(self.own_page_button()),
                HomePage::Rules => self.help(HelpTopic::Rules),
                HomePage::Help => self.help(HelpTopic::Start),
                HomePage::Settings => self.settings_panel(),
                HomePage::Games => self.with_way_back(self.answer_of(games::COMMAND).await?),
                HomePage::History => self.with_way_back(self.answer_of(history::COMMAND).await?),
                HomePage::Stats => self.with_way_back(self.answer_of(stats::COMMAND).await?),
                HomePage::Leaderboard => self.with_way_back(self.answer_of(leaderboard::COMMAND).await?),
                HomePage::Tournament => self.with_way_back(self.tournament_page().await?),
                HomePage::Leave => {
                    self.with_way_back(words(&home::leave(self.bot.club.vacation(self.me()).await?, language)))
                }
                HomePage::Import => {
                    let (title, labels) =
                        (t!(language, "button-home-import"), ["type-moves", "type-file"].map(|key| t!(language, key)));
                    return Ok(Reply::Modal(upload_modal(&Button::Import, &title, labels, LONGEST_MOVES)));
                }
            };
            Ok(Reply::Private(message))
        })
    }

    pub(super) fn surroundings(&self) -> Surroundings {
        let kind = self.incoming.venue.kind;
        Surroundings {
            has_other_people: !kind.is_private(),
            is_server: kind.server().is_some(),
            may_seek: self.may_seek(),
        }
    }

    /// Starts a game on the terms that the person last chose. With no opponent, it is against the bot.
    pub(super) async fn play_from_home(&self, opponent: Option<Opponent>) -> Answer {
        let chosen = self.chosen_games().await?;
        let reply = match opponent {
            None | Some(Opponent::Bot(_)) => self.begin(Opponent::Bot(chosen.level), chosen.against_bot).await,
            Some(opponent) => self.begin(opponent, chosen.against_friend).await,
        };
        self.or_own_board(reply).await
    }

    pub(super) async fn remember_option(&self, term: Term, value: String) -> Answer<Personal> {
        let change = |personal: Personal| {
            Ok(Personal { game_options: personal.game_options.clone().with(term, value.clone()), ..personal })
        };
        self.bot.club.settings().update_person(self.me(), change).await
    }

    /// Answers the modal that asks for a record. A file counts before any moves that were typed.
    pub(super) async fn import_given(&self, moves: &str, file: Option<&Upload>) -> Answer {
        let arguments = match file {
            Some(file) => Arguments::one("file", Argument::File(file.clone())),
            None if moves.trim().is_empty() => return Err(Refusal::Said("refused-import-nothing")),
            None => Arguments::one("moves", Argument::Text(moves.into())),
        };
        (import::COMMAND.run)(self, &arguments).await
    }

    async fn start_page(&self) -> Answer<Message> {
        let me = self.me();
        let games = self.bot.club.archive().running_games_by_urgency(me).await?;
        let mut waiting = Vec::new();
        for stored in games.iter().filter(|stored| stored.awaits(me)).take(MOST_WAITING) {
            waiting.push(self.bot.linked(stored, self.place_in(stored)).await?);
        }
        let start = home::start(self.surroundings(), Some(&self.chosen_games().await?), self.language());
        Ok(views::home(&start, &waiting, me, self.language()))
    }

    async fn chosen_games(&self) -> Answer<ChosenGames> {
        Ok(self.bot.club.chosen_games(self.me(), &self.personal.game_options, self.server.usual_terms()).await?)
    }

    /// Someone who cannot start a game because they are in one is shown that game.
    async fn or_own_board(&self, reply: Answer) -> Answer {
        match reply {
            Err(Refusal::Club(ClubError::Busy(player))) if player == self.me() => {
                Ok(self.new_board(&self.running_game().await?))
            }
            reply => reply,
        }
    }

    /// What a command answers when it is given no options.
    async fn answer_of(&self, command: Command) -> Answer<Message> {
        match (command.run)(self, &Arguments::default()).await? {
            Reply::Private(message) | Reply::Public(message) => Ok(message),
            _ => Err(Refusal::UNKNOWN_INPUT),
        }
    }

    fn with_way_back(&self, message: Message) -> Message {
        message.row([views::button(&home::link_to(HomePage::Start, self.language()))])
    }
}
