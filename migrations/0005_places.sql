-- Where a game is shown. Its first place has the game's id, as its challenge had, so the subjects of
-- posts, and of the jobs that show them, are places.
CREATE TABLE places (
    id BIGINT PRIMARY KEY,
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    -- For a room, the key of the address that opened it. 0 if the kind has neither.
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    locale TEXT NOT NULL,
    -- The seats that play from it: 1 for the first, plus 2 for the second.
    seats BIGINT NOT NULL,
    -- When the board last could not be shown, and until when.
    hidden_from BIGINT,
    hidden_until BIGINT,
    -- JSON, which only the door reads.
    door_state TEXT
);

INSERT INTO places
SELECT id, id,
    CASE WHEN door = 'discord' AND server = 0 THEN 'direct' WHEN door = 'discord' THEN 'server'
        WHEN server = 0 THEN 'local' ELSE 'room' END,
    server, channel, shard_key, locale, 3, hidden_from, hidden_until,
    -- Each action has two spaces.
    CASE WHEN pad IS NOT NULL OR trouble IS NOT NULL THEN
        '{"pad":' || COALESCE('{"corner":"' || pad || '","after_actions":'
            || ((LENGTH(actions) - LENGTH(REPLACE(actions, ' ', ''))) / 2) || '}', 'null')
        || ',"untold_trouble":' || COALESCE('"' || trouble || '"', 'null') || '}' END
FROM games;

CREATE INDEX places_by_game ON places (game);
CREATE INDEX places_by_channel ON places (channel, game);

DROP INDEX games_by_channel;
ALTER TABLE games DROP COLUMN channel;
ALTER TABLE games DROP COLUMN shard_key;
ALTER TABLE games DROP COLUMN locale;
ALTER TABLE games DROP COLUMN pad;
ALTER TABLE games DROP COLUMN trouble;
ALTER TABLE games DROP COLUMN hidden_from;
ALTER TABLE games DROP COLUMN hidden_until;

-- The server whose ratings a rated game counts in.
ALTER TABLE games RENAME COLUMN server TO pool;

ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'challenge';
UPDATE games SET origin = 'direct' WHERE id IN (SELECT game FROM seats WHERE level IS NOT NULL);
UPDATE games SET origin = 'import' WHERE ended_at IS NOT NULL AND actions = '';

ALTER TABLE challenges ADD COLUMN kind TEXT NOT NULL DEFAULT 'server';
UPDATE challenges SET kind = CASE WHEN server = 0 THEN 'local' ELSE 'room' END WHERE door <> 'discord';

CREATE INDEX running_seats_by_server ON seats (server) WHERE running = 1 AND seat = 0;
