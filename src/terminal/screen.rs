//! The full-screen event loop. It restores the terminal however it exits.

use std::io::stdout;
use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{cursor, execute};
use tokio::sync::mpsc;

use super::app::App;
use super::draw::Appearance;
use super::menu::Menu;
use super::sound::Sound;
use super::{Lobby, Options};

/// Often enough for the clocks and the flashing line.
const TICK: Duration = Duration::from_millis(100);

/// Restores the terminal when dropped: on a return, an error, a panic or a signal.
struct RestoreGuard;

impl Drop for RestoreGuard {
    fn drop(&mut self) {
        execute!(stdout(), DisableMouseCapture, cursor::Show).ok();
        ratatui::try_restore().ok();
    }
}

pub(crate) async fn run(lobby: &mut Lobby, options: Options) -> Result<()> {
    // Before entering full-screen mode, since audio drivers print warnings.
    let sound = Sound::new(options.muted);
    let has_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(
        lobby,
        Menu::new(options.choices),
        Appearance { language: options.language, has_color, is_muted: options.muted },
        sound,
    );
    let _restore = RestoreGuard;
    let mut terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    let (sender, mut inputs) = mpsc::channel(64);
    std::thread::spawn(move || {
        while let Ok(input) = event::read() {
            if sender.blocking_send(input).is_err() {
                break;
            }
        }
    });

    if let Some(start) = options.start {
        app.start(start).await;
    }
    while !app.is_done {
        let area = terminal.draw(|frame| app.draw(frame))?.area;
        tokio::select! {
            event = app.next_event() => app.handle_event(event),
            input = inputs.recv() => match input {
                Some(input) => app.handle_input(input, area).await,
                None => break,
            },
            () = tokio::time::sleep(TICK) => {}
        }
    }
    Ok(())
}
