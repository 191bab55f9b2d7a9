//! Loading and saving tournaments. One is always read and written whole, under its version.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::db::codec;
use super::db::rows::{Cell, with_rows};
use super::games::places::read_venue;
use super::games::saving::{read_terms, select_games};
use super::{Archive, Result, Store, Tx};
use crate::club::model::{
    ChannelId, Entrant, GameId, News, Pairing, Person, PlayerId, ServerId, StoredGame, Tournament, TournamentId, Venue,
};
use crate::game::Millis;

/// More than one change can bring.
const NEWS_A_VERSION: i64 = 1000;

fn number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> Result<T> {
    codec::or_corrupt(optional_number(row, column)?, column)
}

fn optional_number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> Result<Option<T>> {
    let stored: Option<i64> = row.try_get(column)?;
    stored.map(|stored| codec::or_corrupt(stored.try_into().ok(), column)).transpose()
}

fn read_entrant(row: &AnyRow) -> Result<Entrant> {
    let id: Option<PlayerId> = row.try_get("player")?;
    Ok(Entrant {
        person: id.zip(row.try_get("name")?).map(|(id, name)| Person { id, name }),
        state: codec::parse(row.try_get("state")?)?,
        trophy: optional_number(row, "trophy")?,
        team: optional_number::<usize>(row, "team")?.map(|team| team.min(1)),
    })
}

pub(super) fn read_half_points(row: &AnyRow) -> Result<Option<[u32; 2]>> {
    Ok(optional_number(row, "first_half_points")?.zip(optional_number(row, "second_half_points")?).map(Into::into))
}

fn read_pairing(row: &AnyRow) -> Result<Pairing> {
    Ok(Pairing {
        round: number(row, "round")?,
        board: number(row, "board")?,
        first: number(row, "first_entrant")?,
        second: optional_number(row, "second_entrant")?,
        game: row.try_get("game")?,
        half_points: read_half_points(row)?,
        is_forfeit: row.try_get::<i64, _>("is_no_show")? != 0,
    })
}

/// Without its entrants and pairings.
fn read_tournament(row: &AnyRow) -> Result<Tournament> {
    Ok(Tournament {
        id: row.try_get("id")?,
        venue: read_venue(row)?,
        organiser: row.try_get("organiser")?,
        name: row.try_get("name")?,
        format: serde_json::from_str(row.try_get("format")?)?,
        terms: read_terms(row)?,
        entry: serde_json::from_str(row.try_get("entry")?)?,
        series: row.try_get::<Option<&str>, _>("series")?.map(serde_json::from_str).transpose()?,
        has_threads: row.try_get::<i64, _>("has_threads")? != 0,
        counts_unplayed_rounds: row.try_get::<i64, _>("counts_unplayed_rounds")? != 0,
        phase: serde_json::from_str(row.try_get("phase")?)?,
        version: row.try_get("version")?,
        ended_at: row.try_get("ended_at")?,
        entrants: Vec::new(),
        barred: serde_json::from_str(row.try_get("barred")?)?,
        pairings: Vec::new(),
    })
}

/// The items that are new or differ, with their indices.
fn changed<'a, T: PartialEq>(before: &'a [T], after: &'a [T]) -> impl Iterator<Item = (i64, &'a T)> {
    (0..).zip(after).filter(|&(index, item)| before.get(index as usize) != Some(item))
}

impl Store {
    pub async fn tournament_name(&self, id: TournamentId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT name FROM tournaments WHERE id = $1");
        Ok(query.bind(id).fetch_optional(&self.reader).await?)
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let rows = async |sql| sqlx::query(sql).bind(id).fetch_all(&self.reader).await;
        loop {
            let query =
                sqlx::query("SELECT * FROM tournaments WHERE id = $1 AND door = $2").bind(id).bind(self.front_end);
            let Some(row) = query.fetch_optional(&self.reader).await? else { return Ok(None) };
            let mut tournament = read_tournament(&row)?;
            let entrants = rows("SELECT * FROM entrants WHERE tournament = $1 ORDER BY number").await?;
            let pairings = rows("SELECT * FROM pairings WHERE tournament = $1 ORDER BY number").await?;
            tournament.entrants = entrants.iter().map(read_entrant).collect::<Result<_>>()?;
            tournament.pairings = pairings.iter().map(read_pairing).collect::<Result<_>>()?;

            // If it was saved between those reads, they may not fit together.
            let version = sqlx::query_scalar::<_, i64>("SELECT version FROM tournaments WHERE id = $1").bind(id);
            if version.fetch_one(&self.reader).await? == tournament.version {
                let mut named =
                    tournament.pairings.iter().flat_map(|pairing| pairing.second.into_iter().chain([pairing.first]));
                let is_whole = named.all(|entrant| entrant < tournament.entrants.len());
                return codec::or_corrupt(is_whole.then_some(Some(tournament)), "a pairing of no entrant");
            }
        }
    }

    /// The one that has not ended, or else the newest.
    pub async fn latest_tournament(&self, channel: ChannelId) -> Result<Option<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE channel = $1 AND door = $2 ORDER BY ended_at IS NULL DESC, id DESC LIMIT 1",
        );
        Ok(query.bind(channel).bind(self.front_end).fetch_optional(&self.reader).await?)
    }

    /// The newest of a channel's that was played to its end.
    pub async fn last_finished_tournament(&self, channel: ChannelId) -> Result<Option<TournamentId>> {
        let query = sqlx::query_scalar(
            r#"SELECT id FROM tournaments WHERE channel = $1 AND door = $2 AND phase = '"finished"' ORDER BY id DESC LIMIT 1"#,
        );
        Ok(query.bind(channel).bind(self.front_end).fetch_optional(&self.reader).await?)
    }

    /// Those of one season that were played to their end.
    pub async fn tournaments_of_season(&self, series: TournamentId, season: u32) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            r#"SELECT id FROM tournaments WHERE series_id = $1 AND season = $2 AND phase = '"finished"' ORDER BY id"#,
        );
        Ok(query.bind(series).bind(i64::from(season)).fetch_all(&self.reader).await?)
    }

    /// Those of the person's in a server that have not ended.
    pub async fn live_tournaments_of(&self, player: PlayerId, server: ServerId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM entrants JOIN tournaments ON id = tournament WHERE player = $1 AND server = $2 AND ended_at IS NULL",
        );
        Ok(query.bind(player).bind(server).fetch_all(&self.reader).await?)
    }

    /// Those that the person entered or organised.
    pub async fn tournaments_of(&self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT tournament FROM entrants WHERE player = $1 UNION SELECT id FROM tournaments WHERE organiser = $1",
        );
        Ok(query.bind(player).fetch_all(&self.reader).await?)
    }

    /// How many tournaments that have not ended the person organises, and how many the server has.
    pub async fn count_live_tournaments(&self, organiser: PlayerId, server: ServerId) -> Result<(i64, i64)> {
        let query = sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE organiser = $1), COUNT(*) FILTER (WHERE server = $2)
             FROM tournaments WHERE ended_at IS NULL",
        );
        Ok(query.bind(organiser).bind(server).fetch_one(&self.reader).await?)
    }

    /// Of those who have one in its server, under its rule.
    pub async fn entrants_ratings(&self, tournament: &Tournament) -> Result<Vec<(PlayerId, f64)>> {
        let query = sqlx::query_as(
            "SELECT r.player, r.rating FROM entrants e JOIN ratings r ON r.player = e.player
             WHERE e.tournament = $1 AND r.server = $2 AND r.rule = $3",
        );
        let query = query.bind(tournament.id).bind(tournament.venue.kind.stored_group());
        Ok(query.bind(<&str>::from(tournament.terms.start.rule())).fetch_all(&self.reader).await?)
    }

    /// The games that have ended, and whose pairings have no result yet.
    pub async fn unscored_games(&self, id: TournamentId) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.ended_at IS NOT NULL
                 AND g.id IN (SELECT game FROM pairings WHERE tournament = $2 AND first_half_points IS NULL)"
        );
        self.games(query.bind(self.front_end).bind(id)).await
    }

    /// The games that still run, although their pairings have been given a result.
    pub async fn decided_games(&self, id: TournamentId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game FROM pairings JOIN games ON id = game
             WHERE tournament = $1 AND first_half_points IS NOT NULL AND ended_at IS NULL",
        );
        Ok(query.bind(id).fetch_all(&self.reader).await?)
    }

    /// Oldest first, each with its number.
    pub async fn unposted_news(&self, id: TournamentId) -> Result<Vec<(i64, News)>> {
        let query = sqlx::query_as("SELECT number, news FROM tournament_news WHERE tournament = $1 ORDER BY number");
        let rows: Vec<(i64, String)> = query.bind(id).fetch_all(&self.reader).await?;
        rows.into_iter().map(|(number, json)| Ok((number, serde_json::from_str(&json)?))).collect()
    }

    pub async fn drop_news(&self, id: TournamentId, number: i64) -> Result<()> {
        let query = sqlx::query("DELETE FROM tournament_news WHERE tournament = $1 AND number = $2");
        Ok(query.bind(id).bind(number).execute(&self.writer.pool).await.map(drop)?)
    }
}

impl Archive<'_> {
    pub async fn tournament_games(&self, id: TournamentId) -> Result<Vec<StoredGame>> {
        let query = select_games!("g.id IN (SELECT game FROM pairings WHERE tournament = $2)");
        self.0.games(query.bind(self.0.front_end).bind(id)).await
    }

    /// The person's running tournament games in a channel, and those of tournaments in it or its parent. Newest first.
    pub async fn tournament_games_near(
        &self,
        player: PlayerId,
        channel: ChannelId,
        parent: Option<ChannelId>,
    ) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT s.game FROM seats s JOIN pairings ON pairings.game = s.game JOIN tournaments t ON t.id = tournament
                 WHERE s.player = $2 AND s.running = 1 AND (t.channel IN ($3, $4) OR s.channel = $3))"
        );
        self.0.games(query.bind(self.0.front_end).bind(player).bind(channel).bind(parent.unwrap_or(channel))).await
    }

    /// The tournaments that the person has entered in this server, and those of this channel, if they have not ended
    /// before `since`. The newest come first.
    pub async fn tournaments_near(&self, player: PlayerId, venue: &Venue, since: Millis) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE door = $1 AND (ended_at IS NULL OR ended_at > $2) AND server = $3
                 AND id IN (SELECT tournament FROM entrants WHERE player = $4 UNION SELECT id FROM tournaments WHERE channel = $5)
             ORDER BY id DESC LIMIT 5",
        );
        let query = query.bind(self.0.front_end).bind(since).bind(venue.kind.stored_group());
        Ok(query.bind(player).bind(venue.channel).fetch_all(&self.0.reader).await?)
    }

    /// How many first, second and third places the person has in a server.
    pub async fn trophies(&self, player: PlayerId, server: ServerId) -> Result<[i64; 3]> {
        let query = sqlx::query_as::<_, (i64, i64, i64)>(
            "SELECT COUNT(*) FILTER (WHERE trophy = 1), COUNT(*) FILTER (WHERE trophy = 2),
                 COUNT(*) FILTER (WHERE trophy = 3)
             FROM entrants JOIN tournaments ON id = tournament WHERE player = $1 AND server = $2",
        );
        Ok(query.bind(player).bind(server).fetch_one(&self.0.reader).await?.into())
    }
}

impl Tx {
    /// Stores one that has no entrants yet. It fails as a duplicate if its channel has one that has not ended.
    pub async fn insert_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let Tournament { venue, terms, series, .. } = tournament;
        sqlx::query(
            "INSERT INTO tournaments (id, door, kind, server, channel, shard_key, locale, organiser, name, format, start,
                 clock, opening, rated, has_threads, phase, version, entry, series, series_id, season)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, 0, $17, $18, $19, $20)",
        )
        .bind(tournament.id)
        .bind(self.front_end)
        .bind(<&str>::from(venue.kind))
        .bind(venue.kind.stored_group())
        .bind(venue.channel)
        .bind(venue.shard_key)
        .bind(&venue.locale)
        .bind(tournament.organiser)
        .bind(&tournament.name)
        .bind(serde_json::to_string(&tournament.format)?)
        .bind(codec::write_start(&terms.start))
        .bind(codec::write_clock(terms.clock))
        .bind(terms.opening.map(<&str>::from))
        .bind(i64::from(terms.rated))
        .bind(i64::from(tournament.has_threads))
        .bind(serde_json::to_string(&tournament.phase)?)
        .bind(serde_json::to_string(&tournament.entry)?)
        .bind(series.as_ref().map(serde_json::to_string).transpose()?)
        .bind(series.as_ref().map(|series| series.id.0))
        .bind(series.as_ref().map(|series| i64::from(series.season)))
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    /// Saves what has changed since `before`, with its news. False if someone else has saved it since then.
    pub async fn save_tournament(&mut self, before: &Tournament, after: &Tournament, news: &[News]) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE tournaments SET organiser = $3, format = $4, phase = $5, ended_at = $6, barred = $7, version = version + 1
             WHERE id = $1 AND version = $2",
        );
        let query = query.bind(after.id).bind(before.version).bind(after.organiser);
        let query = query.bind(serde_json::to_string(&after.format)?).bind(serde_json::to_string(&after.phase)?);
        let query = query.bind(after.ended_at).bind(serde_json::to_string(&after.barred)?);
        if query.execute(&mut *self.sql).await?.rows_affected() == 0 {
            return Ok(false);
        }
        self.save_entrants(before, after).await?;
        self.save_pairings(before, after).await?;
        for (number, news) in (before.version * NEWS_A_VERSION..).zip(news) {
            let query = sqlx::query("INSERT INTO tournament_news VALUES ($1, $2, $3)").bind(after.id).bind(number);
            query.bind(serde_json::to_string(news)?).execute(&mut *self.sql).await?;
        }
        Ok(true)
    }

    async fn save_entrants(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        let shorten = sqlx::query("DELETE FROM entrants WHERE tournament = $1 AND number >= $2");
        shorten.bind(after.id).bind(after.entrants.len() as i64).execute(&mut *self.sql).await?;
        let rows = changed(&before.entrants, &after.entrants).map(|(number, entrant)| {
            [
                after.id.into(),
                number.into(),
                Cell::Whole(entrant.player().map(i64::from)),
                Cell::Text(entrant.person.as_ref().map(|person| person.name.as_str())),
                <&str>::from(entrant.state).into(),
                Cell::Whole(entrant.trophy.map(i64::from)),
                Cell::Whole(entrant.team.map(|team| team as i64)),
            ]
        });
        let sql = "INSERT INTO entrants SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (tournament, number) DO UPDATE SET player = excluded.player, name = excluded.name,
                       state = excluded.state, trophy = excluded.trophy, team = excluded.team";
        self.execute(with_rows("tournament, number, player, name, state, trophy, team", rows, sql)).await
    }

    async fn save_pairings(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        let rows = changed(&before.pairings, &after.pairings).map(|(number, pairing)| {
            let half_points = |side: usize| Cell::Whole(pairing.half_points.map(|both| both[side].into()));
            [
                after.id.into(),
                number.into(),
                i64::from(pairing.round).into(),
                i64::from(pairing.board).into(),
                (pairing.first as i64).into(),
                Cell::Whole(pairing.second.map(|second| second as i64)),
                Cell::Whole(pairing.game.map(i64::from)),
                half_points(0),
                half_points(1),
                pairing.is_forfeit.into(),
            ]
        });
        let columns = "tournament, number, round, board, one, other, game, ones_score, others_score, is_no_show";
        let sql = "INSERT INTO pairings SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (tournament, number) DO UPDATE SET first_half_points = excluded.first_half_points,
                       second_half_points = excluded.second_half_points, is_no_show = excluded.is_no_show";
        self.execute(with_rows(columns, rows, sql)).await
    }
}
