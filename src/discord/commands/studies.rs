//! `/studies`: the list of a person's analysis boards, homework and collections.

use super::common::{Answer, Command, Context, Reply, views};
use crate::club::{Intent, Kept};
use crate::discord::views::{layout, page_turns};
use crate::screens::kept;

const ITEMS_A_PAGE: usize = 8;

pub const COMMAND: Command = Command::new("studies", &[], |context, _| Box::pin(context.kept_list(0)));

impl Context<'_> {
    pub(super) async fn kept_list(&self, page: u16) -> Answer {
        let items = self.bot.club.archive().kept_by(self.me()).await?;
        let last_page = items.len().saturating_sub(1) / ITEMS_A_PAGE;
        let page = usize::from(page).min(last_page);
        let shown = items.chunks(ITEMS_A_PAGE).nth(page).unwrap_or_default();
        let (screen, to_discard) = kept::screen(shown, page * ITEMS_A_PAGE + 1, self.language());
        let pages = page_turns(page, page < last_page, |page| Intent::KeptList(page).into());
        Ok(self.private_or_in_place(views::words(&screen).row(to_discard.as_ref().map(layout::select)).row(pages)))
    }

    pub(super) async fn open_kept(&self, kept: Kept) -> Answer {
        match kept {
            Kept::Board(id) => Ok(Reply::Private(self.reopen_study(id).await?)),
            Kept::Homework(id) => Ok(Reply::Private(self.answers(id, 0).await?)),
            Kept::Collection(id) => self.open_study(self.bot.club.study_of_collection(self.me(), id).await?).await,
        }
    }

    pub(super) async fn discard(&self, kept: Kept, was_asked: bool) -> Answer {
        self.bot.club.discard(self.me(), kept, was_asked).await?;
        self.kept_list(0).await
    }
}
