-- A player's link now opens their whole page. One that was given for a single game or board must not gain that.
DELETE FROM links WHERE purpose NOT IN ('watch', 'tournament');

-- The name under which the link's holder joins a tournament.
ALTER TABLE links ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE links DROP COLUMN was_opened;
ALTER TABLE links DROP COLUMN may_rematch;

-- The latest rematch of a game against the bot. Between people, its challenge or its seek says this.
ALTER TABLE games ADD COLUMN bot_rematch BIGINT;
