//! The options by which a command is given a record, and reading it.

use serenity::all::{CommandOptionType, CreateCommandOption};
use tokio::sync::OwnedSemaphorePermit;

use super::{Answer, AnyOption, Bounded, CommandOption, OptionValue, text_of, with_choices};
use crate::club::{self, Collection, MOST_STORED_BYTES, cut_to_fit, stored_length};
use crate::discord::api::incoming::Upload;
use crate::discord::api::{Argument, Arguments};
use crate::discord::delivery::Context;
use crate::game::{Position, Rule, Size};
use crate::notation::{Games, Hints, MAX_RECORD_BYTES, Problem, Reading, RecordError, TextEncoding, parse_encoding};
use crate::screens::{Language, Refusal, t};

const FILE: CommandOption<Upload> = CommandOption::optional("file");
pub const MOVES: CommandOption<String> = CommandOption::optional("moves");
pub const RULE: CommandOption<Rule> = CommandOption::optional("rule");
pub const SIZE: CommandOption<Size> = CommandOption::optional("size");
pub const COLLECTION: CommandOption<bool> = CommandOption::optional("collection");
const GAME: CommandOption<Bounded<1, 10_000_000>> = CommandOption::optional("game");
const ENCODING: CommandOption<TextEncoding> = CommandOption::optional("encoding");

pub const FILE_FIRST: &[&dyn AnyOption] = &[&FILE, &MOVES, &COLLECTION, &RULE, &SIZE, &GAME, &ENCODING];
pub const MOVES_FIRST: &[&dyn AnyOption] = &[&MOVES, &FILE, &RULE, &SIZE, &GAME, &ENCODING];

/// A menu is made of no more of a file's games.
const MOST_KEPT_GAMES: usize = 500;

/// The memory for a game's tree while it is read. A third of it holds more than can be stored.
const MOST_TREE_BYTES: usize = 5 * 1024 * 1024;

/// A record that someone has given, cut to the size that is stored.
pub struct GivenRecord {
    pub reading: Reading,
    /// If it was cut, how many moves it had.
    pub moves_before_cut: Option<usize>,
    /// If the file holds several games, the first of them.
    pub upload: Option<club::Upload>,
    /// Keeps other records out of its memory until it is dropped.
    _room: OwnedSemaphorePermit,
}

impl GivenRecord {
    fn read(games: Result<Games, RecordError>, room: OwnedSemaphorePermit) -> Result<Self, RecordError> {
        let games = games?.within(MOST_TREE_BYTES);
        let mut reading = games.chosen()?;
        let whole = cut_to_fit(&reading.record).map(|cut| std::mem::replace(&mut reading.record, cut));
        let moves_before_cut = reading.moves_before_cut.take().or(whole.map(|whole| whole.tree().move_count()));
        Ok(Self { reading, moves_before_cut, upload: (games.count() > 1).then(|| first_games(&games)), _room: room })
    }

    /// That it was cut, if it was.
    pub fn cut_note(&self, language: Language) -> Option<String> {
        let kept = self.reading.record.tree().move_count();
        self.moves_before_cut.map(|moves| t!(language, "record-cut", number = kept, count = moves))
    }
}

fn first_games(games: &Games) -> club::Upload {
    let mut length = 0;
    let readings = (1..=games.count().min(MOST_KEPT_GAMES)).filter_map(|number| games.get(number).ok());
    let records = readings.filter(|reading| !reading.record.is_empty()).map(|reading| (reading.number, reading.record));
    let fitting = records.take_while(|(_, record)| {
        length += stored_length(record);
        length <= MOST_STORED_BYTES
    });
    club::Upload { games: games.count(), records: fitting.collect() }
}

pub fn names_board(arguments: &Arguments) -> bool {
    [RULE.name(), SIZE.name()].into_iter().any(|name| arguments.get(name).is_some())
}

fn hints(arguments: &Arguments) -> Answer<Hints<'static>> {
    Ok(Hints {
        rule: RULE.get(arguments)?,
        size: SIZE.get(arguments)?,
        game: GAME.get(arguments)?.map(|Bounded(number)| number as usize),
        encoding: ENCODING.get(arguments)?,
        file_name: None,
    })
}

impl Context<'_> {
    /// Under the rule and of the size that are given, or else those that are usual here.
    pub fn empty_board(&self, arguments: &Arguments) -> Answer<Position> {
        let rule = RULE.get(arguments)?.unwrap_or(self.server.rule());
        let usual_size = Some(self.server.size()).filter(|&size| rule.allows(size)).unwrap_or_default();
        Ok(Position::new(rule, SIZE.get(arguments)?.unwrap_or(usual_size))?)
    }

    /// None if neither a file nor moves are given.
    pub async fn given_record(&self, arguments: &Arguments) -> Answer<Option<GivenRecord>> {
        let hints = hints(arguments)?;
        Ok(Some(match (FILE.get(arguments)?, MOVES.get(arguments)?) {
            (Some(file), None) => {
                let (bytes, room) = self.download(&file).await?;
                let read = move || GivenRecord::read(Games::in_file(&bytes, hints.with_file_name(&file.name)), room);
                self.bot.parsers.run(read).await??
            }
            (None, Some(moves)) => self.typed_record(moves, hints).await?,
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => return Err(Refusal::Said("refused-import-what")),
        }))
    }

    pub async fn typed_record(&self, moves: String, hints: Hints<'static>) -> Answer<GivenRecord> {
        let room = self.bot.record_memory.reserve(moves.len()).await?;
        Ok(self.bot.parsers.run(move || GivenRecord::read(Games::in_text(&moves, hints), room)).await??)
    }

    /// All the games of the file that is given, and its name. The permit keeps other records out of their memory.
    pub async fn given_collection(&self, arguments: &Arguments) -> Answer<(Collection, String, OwnedSemaphorePermit)> {
        let (file, hints) = (FILE.get(arguments)?.ok_or(Refusal::Said("refused-collection-file"))?, hints(arguments)?);
        let ((bytes, room), name) = (self.download(&file).await?, file.name.clone());
        let read = move || Collection::read(Games::in_collection(&bytes, hints.with_file_name(&file.name)));
        Ok((self.bot.parsers.run(read).await??, name, room))
    }

    async fn download(&self, file: &Upload) -> Answer<(Vec<u8>, OwnedSemaphorePermit)> {
        if file.size > MAX_RECORD_BYTES {
            return Err(RecordError::from(Problem::TooLarge).into());
        }
        // A large file costs time and memory even if it is then refused.
        if file.size > MOST_STORED_BYTES {
            self.bot.club.charge_import(self.me(), &self.incoming.venue)?;
        }
        let room = self.bot.record_memory.reserve(file.size).await?;
        let bytes = self.bot.rest.download(&file.url, MAX_RECORD_BYTES).await.map_err(|failure| {
            tracing::warn!("cannot download an attachment: {failure}");
            Refusal::Said("refused-download")
        })?;
        Ok((bytes, room))
    }
}

impl OptionValue for Upload {
    const KIND: CommandOptionType = CommandOptionType::Attachment;

    fn read(argument: &Argument) -> Answer<Self> {
        if let Argument::File(upload) = argument { Ok(upload.clone()) } else { Err(Refusal::UNKNOWN_INPUT) }
    }
}

impl OptionValue for TextEncoding {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_choices(
            option,
            "encoding",
            ["utf-8", "gb18030", "big5", "shift-jis", "euc-kr", "windows-1251", "windows-1252"],
        )
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(parse_encoding(text_of(argument)?)?)
    }
}
