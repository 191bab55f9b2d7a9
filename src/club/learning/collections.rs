//! A file of games that a person has imported whole, for their own explorer. It keeps each game's main line, players,
//! result and date.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::studies::NewStudy;
use super::study_edits::LONGEST_NAME;
use crate::club::{Club, ClubError, CollectionId, PlayerId, Result, Source, Venue};
use crate::coach::explorer::{Explorer, GameLine};
use crate::game::record::Record;
use crate::game::{Position, Rule, Size, is_unsafe};
use crate::notation::{GameInfo, Games, Problem, RecordError};
use crate::store::MOST_LISTED_GAMES;

/// For each person.
pub const MOST_COLLECTIONS: usize = 10;
pub const MOST_COLLECTED_GAMES: usize = 20_000;

/// The games of a file, as they are stored.
pub struct Collection {
    lines: String,
    pub games: usize,
    /// How many could not be read, or had no stone.
    pub left_out: usize,
}

#[derive(Clone)]
pub struct CollectedGame {
    /// In its collection.
    pub index: usize,
    pub record: Record,
}

impl Collection {
    /// It takes up to a second. If no game can be read, it fails with the first one's fault.
    pub fn read(games: Result<Games, RecordError>) -> Result<Self> {
        let games = games?;
        if games.count() > MOST_COLLECTED_GAMES {
            return Err(ClubError::CollectionTooLarge);
        }
        let read = (1..=games.count()).filter_map(|number| games.bare_game(number, games.hints().rule).ok());
        let line = |(game, info): (_, GameInfo)| {
            let [black, white, date] = [info.black, info.white, info.date].map(Option::unwrap_or_default);
            format!("{}\t{black}\t{white}\t{date}\n", GameLine::write(&game, info.result))
        };
        let lines: String = read.filter(|(game, _)| !game.board().is_empty()).map(line).collect();
        let kept = lines.lines().count();
        if kept == 0 {
            games.chosen()?;
            return Err(RecordError::from(Problem::Empty).into());
        }
        Ok(Self { lines, games: kept, left_out: games.count() - kept })
    }
}

fn read_game(index: usize, text: &str) -> Option<CollectedGame> {
    let mut fields = text.split('\t');
    let line = GameLine(fields.next()?);
    let mut record = Record::new(line.position()?);
    record.info.result = line.result();
    for known in [&mut record.info.black, &mut record.info.white, &mut record.info.date] {
        *known = fields.next().filter(|field| !field.is_empty()).map(String::from);
    }
    Some(CollectedGame { index, record })
}

impl Club {
    /// It is named after its file, with a number if that name is taken.
    pub async fn keep_collection(
        &self,
        player: PlayerId,
        file: &str,
        collection: &Collection,
        venue: &Venue,
    ) -> Result<CollectionId> {
        let known = self.store.collections(player).await?;
        if known.len() >= MOST_COLLECTIONS {
            return Err(ClubError::TooManyCollections);
        }
        self.charge_import(player, venue)?;
        let file: String = file.replace(is_unsafe, " ").chars().take(LONGEST_NAME).collect();
        let mut names = [file.clone()].into_iter().chain((2..).map(|number| format!("{file} ({number})")));
        let name = names.find(|name| known.iter().all(|(_, taken)| taken != name)).unwrap_or_default();
        let id = CollectionId(self.new_id().0);
        match self.store.insert_collection(id, player, &name, &collection.lines, self.now()).await {
            Err(error) if error.is_duplicate() => Err(ClubError::Repeated),
            inserted => Ok(inserted.map(|()| id)?),
        }
    }

    /// An empty board whose explorer shows the collection, under the rule and of the size that most of its games have.
    pub async fn study_of_collection(&self, player: PlayerId, id: CollectionId) -> Result<NewStudy> {
        let _room = self.collection_memory.acquire().await.map_err(ClubError::internal)?;
        let mut counts = HashMap::<(Rule, Size), (usize, Reverse<usize>)>::new();
        let lines = self.store.collected_lines(id, player).await?.unwrap_or_default();
        for (index, board) in lines.lines().filter_map(|line| GameLine(line).board()).enumerate() {
            counts.entry(board).or_insert((0, Reverse(index))).0 += 1;
        }
        let ((rule, size), _) = counts.into_iter().max_by_key(|&(_, count)| count).ok_or(ClubError::UnknownStudy)?;
        Ok(NewStudy::of_position(Position::new(rule, size)?).exploring(Source::Collection(id), None))
    }

    /// Counts a collection's games, and gives the first of those that had the position.
    pub(super) async fn explore_collection(
        &self,
        mut explorer: Explorer,
        id: CollectionId,
        player: PlayerId,
    ) -> Result<(Explorer, Vec<CollectedGame>)> {
        let _room = self.collection_memory.acquire().await.map_err(ClubError::internal)?;
        let lines = self.store.collected_lines(id, player).await?.unwrap_or_default();
        let search = move || {
            let mut games = Vec::new();
            for (index, text) in lines.lines().enumerate() {
                if explorer.add_game(GameLine(text.split('\t').next().unwrap_or(text)))
                    && games.len() < MOST_LISTED_GAMES
                {
                    games.extend(read_game(index, text));
                }
            }
            (explorer, games)
        };
        self.position_checkers.run(search).await
    }
}
