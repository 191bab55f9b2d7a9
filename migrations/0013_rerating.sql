-- Where a game stands among those that changed its pool's ratings under its rule: its end, or later if another is there.
-- A voided game has rated = 0, and keeps this and its seats' ratings until the pool has been rated again without it.
ALTER TABLE games ADD COLUMN rated_order BIGINT;
UPDATE games SET rated_order = ended_at
WHERE rated = 1 AND EXISTS (SELECT 1 FROM seats WHERE game = games.id AND rating_after IS NOT NULL);
CREATE INDEX games_by_rated_order ON games (pool, rule, rated_order, id) WHERE rated_order IS NOT NULL;
CREATE INDEX voided_games ON games (pool) WHERE rated = 0 AND rated_order IS NOT NULL;

-- With this and a seat's own change, its game can be rated again after the opponent has been erased.
ALTER TABLE seats ADD COLUMN opponent_deviation DOUBLE PRECISION;

-- A pool that is being rated again after a void, and the last game that has been gone through.
CREATE TABLE reratings (
    pool BIGINT PRIMARY KEY,
    rule TEXT NOT NULL,
    rated_order BIGINT NOT NULL,
    game BIGINT NOT NULL
);

-- Each player's rating after that game, as JSON: as it was, and as it is without the voided games.
CREATE TABLE rerated_players (
    pool BIGINT NOT NULL,
    player BIGINT NOT NULL,
    old_rating TEXT NOT NULL,
    new_rating TEXT NOT NULL,
    PRIMARY KEY (pool, player)
);

-- The game that an analysis board was opened on. It gives a saved record its players' names.
ALTER TABLE studies ADD COLUMN source BIGINT;
UPDATE studies SET source = game;
