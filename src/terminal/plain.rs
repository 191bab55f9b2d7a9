//! The game line by line, for pipes, screen readers and terminals that can do no more.

use std::io::{BufRead, Read, Write, stdin, stdout};

use anyhow::{Result, bail};
use tokio::sync::mpsc;

use super::coach::{self, Finding, Question};
use super::folder::{export, record_of, unused_file_name};
use super::puzzles::{PuzzleCommand, PuzzleSession};
use super::start::Entered;
use super::{Lobby, Options, Start, words};
use crate::club::PuzzleAction;
use crate::game::{Color, Point, Position, escape_unsafe};
use crate::notation::fold;
use crate::screens::{Language, t};
use crate::tcp::{Event, Opponent, Request, View};

const LONGEST_LINE: u64 = 4096;

enum ParsedLine {
    Request(Request),
    /// Text to print before prompting again.
    Reply(String),
    Quit,
}

fn print_line(text: &str) -> Result<()> {
    Ok(writeln!(stdout(), "{}", escape_unsafe(text))?)
}

fn lines() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut line = Vec::new();
        while stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
            let text = encoding_rs::UTF_8.decode(&line).0.trim().to_owned();
            if sender.blocking_send(text).is_err() {
                break;
            }
            line.clear();
        }
    });
    lines
}

pub(crate) async fn run(lobby: &mut Lobby, options: Options) -> Result<()> {
    let language = options.language;
    let start = options.start.unwrap_or(Start::Local(Request::Create(options.choices.new_game(Opponent::Computer))));
    let mut link = match lobby.enter(start, language).await? {
        Entered::Linked(link) => link,
        Entered::Record(record) => {
            print_line(&board_text(&record.view(), language))?;
            return record
                .lines(record.record().main_line().moves().len(), language)
                .iter()
                .try_for_each(|line| print_line(line));
        }
        Entered::Puzzles(session) => return solve_puzzles(*session, language).await,
    };
    // A line is taken only when it is the player's turn, so piped moves wait for the opponent's.
    let mut lines = lines();
    let mut view = None::<View>;
    let mut is_asking = false;
    // What was printed last, since the same state may come twice.
    let mut printed = None;
    let mut gone = None;
    loop {
        let event = tokio::select! {
            biased;
            event = link.next() => event,
            line = lines.recv(), if is_asking => {
                let (Some(line), Some(view)) = (line, &view) else { return print_line("") };
                match parse_line(&line, view, language).await {
                    ParsedLine::Request(request) => {
                        link.send(request);
                        is_asking = false;
                    }
                    ParsedLine::Reply(text) => print_line(&text).and_then(|()| print_prompt())?,
                    ParsedLine::Quit => return Ok(()),
                }
                continue;
            }
        };
        match (event, view.is_some()) {
            (Some(Event::View(new)), has_begun) => {
                if !has_begun {
                    print_line(&t!(language, "plain-help"))?;
                }
                let state = Some((new.waiting, new.position_number, new.outcome, new.offer));
                if let Some(news) = connection_news(gone, &new, language) {
                    print_line(&if is_asking { format!("\n{news}") } else { news })?;
                    if is_asking && printed == state {
                        print_prompt()?;
                    }
                }
                gone = new.gone();
                if printed == state {
                    continue;
                }
                printed = state;
                print_line(&board_text(&new, language))?;
                if new.outcome.is_some() {
                    return Ok(());
                }
                view = Some(*new);
            }
            (Some(Event::Refused(message)), true) => print_line(&message)?,
            (Some(Event::Lost), true) => {
                if printed.take().is_some() {
                    print_line(&t!(language, "term-reconnecting"))?;
                }
            }
            (Some(Event::Refused(message)), false) => bail!(message),
            (Some(Event::Unreachable(cause)), _) => bail!(t!(language, "term-unreachable", text = cause)),
            (None | Some(Event::Lost), _) => bail!(t!(language, "term-closed")),
        }
        is_asking = printed.is_some() && view.as_ref().is_some_and(needs_input);
        if is_asking {
            print_prompt()?;
        }
    }
}

async fn solve_puzzles(mut session: PuzzleSession, language: Language) -> Result<()> {
    let mut lines = lines();
    print_line(&t!(language, "plain-puzzle-help"))?;
    let mut outcome = Ok(());
    loop {
        let note = session.note();
        let puzzle = || format!("{}\n{}", grid(&note.illustration.position, &[]), note.lines.join("\n"));
        print_line(&outcome.map_or_else(|refusal| refusal, |()| puzzle()))?;
        print_prompt()?;
        let Some(line) = lines.recv().await else { return print_line("") };
        let command = match fold(&line).as_str() {
            "quit" | "exit" => return Ok(()),
            "" | "help" | "?" => Err(t!(language, "plain-puzzle-help")),
            "hint" | "answer" => Ok(PuzzleCommand::Help),
            "next" => Ok(PuzzleCommand::Next),
            "retry" => Ok(PuzzleCommand::Act(PuzzleAction::Retry)),
            "resign" => Ok(PuzzleCommand::Act(PuzzleAction::GiveUp)),
            _ => words::read_point(&line)
                .map(|point| PuzzleCommand::Act(PuzzleAction::Play(point)))
                .map_err(|typo| language.typo(&typo, str::to_owned)),
        };
        outcome = match command {
            Ok(command) => session.run(command).await,
            Err(text) => Err(text),
        };
    }
}

/// What to say if another player's connection has gone, or come back.
fn connection_news(was_gone: Option<Color>, view: &View, language: Language) -> Option<String> {
    let is_back = || was_gone.map(|color| t!(language, "term-back", name = view.name(color, language)));
    words::absence(view, language).or_else(is_back).filter(|_| view.gone() != was_gone)
}

fn print_prompt() -> Result<()> {
    Ok(write!(stdout(), "> ").and_then(|()| stdout().flush())?)
}

fn needs_input(view: &View) -> bool {
    match view.offer {
        // With both players at one keyboard, an offer is accepted automatically.
        Some(_) if view.you.len() == 2 => false,
        _ => view.is_your_turn() || view.asked_of_you().is_some(),
    }
}

async fn parse_line(line: &str, view: &View, language: Language) -> ParsedLine {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    ParsedLine::Request(match fold(word).as_str() {
        "undo" => Request::Undo,
        "draw" => Request::Draw,
        "pass" => Request::Pass,
        "resign" => Request::Resign,
        "accept" | "yes" => Request::Accept,
        "decline" | "no" => Request::Decline,
        "quit" | "exit" => return ParsedLine::Quit,
        "" | "help" | "?" => {
            let others = words::other_choices(view).map(|(_, choice)| format!("\n{}: {}", choice.name, choice.label));
            return ParsedLine::Reply(t!(language, "plain-help") + &others.collect::<String>());
        }
        "hint" if !view.allows_help() => return ParsedLine::Reply(t!(language, "term-no-help")),
        "hint" if view.task.is_some() => return ParsedLine::Reply(t!(language, "refused-hint-in-opening")),
        "hint" => {
            return ParsedLine::Reply(match coach::ask(Question::Hint, view.position.clone(), None, language).await {
                Some(Finding::Hint(text, _)) => text,
                _ => t!(language, "net-game-over"),
            });
        }
        "export" => {
            let name = Some(rest.trim().to_owned()).filter(|name| !name.is_empty()).unwrap_or_else(unused_file_name);
            let saved = export(&record_of(view, language), &name).map(|()| t!(language, "term-saved", text = &name));
            return ParsedLine::Reply(saved.unwrap_or_else(|error| format!("{error:#}")));
        }
        name => match (view.choice(name), words::read_choice(line, view), words::read_point(line)) {
            (Some(choice), ..) => Request::Press { intent: choice.intent.clone() },
            (_, Some(request), _) => request,
            (.., Ok(point)) => Request::Move { point: point.to_string(), position: Some(view.position_number) },
            (.., Err(typo)) => return ParsedLine::Reply(language.typo(&typo, str::to_owned)),
        },
    })
}

/// The board in ASCII, after an empty line.
fn grid(position: &Position, fifths: &[Point]) -> String {
    let size = position.size();
    let letters: String = ('A'..).take(size.width().into()).flat_map(|letter| [' ', letter]).collect();
    let row = |row: u8| {
        let mark = |point| match position.board().get(point) {
            Some(color) => words::letter(color),
            None if position.outcome().is_none() && position.foul_at(point).is_some() => '#',
            None if fifths.contains(&point) => '?',
            None => '.',
        };
        format!(
            "{:2}{}",
            row + 1,
            (0..size.width()).flat_map(|column| [' ', mark(Point::new(column, row))]).collect::<String>()
        )
    };
    [format!("\n  {letters}")].into_iter().chain((0..size.height()).rev().map(row)).collect::<Vec<_>>().join("\n")
}

/// The board, and how the game stands.
fn board_text(view: &View, language: Language) -> String {
    let position = &view.position;
    let players = Color::BOTH.map(|color| {
        let (name, clock) = words::player(view, color, language);
        format!("{} {name} {}", words::letter(color), clock.unwrap_or_default()).trim_end().to_owned()
    });
    let notes = [
        language.last_move(position),
        language.near_five(position),
        words::offer(view, language),
        language.pattern(position),
        language.offered_fifths(&view.fifths),
        Some(words::status(view, language)),
        words::choices(view, language),
    ];
    let lines = [grid(position, &view.fifths), players.join("   ")].into_iter();
    lines.chain(notes.into_iter().flatten()).collect::<Vec<_>>().join("\n")
}
