-- Only BIGINT, DOUBLE PRECISION and TEXT are used, since they read alike on SQLite and PostgreSQL.
-- Times are milliseconds since the Unix epoch. Server 0 is a direct message.

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    door TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    locale TEXT NOT NULL,
    rule TEXT NOT NULL,
    start TEXT NOT NULL,
    clock TEXT NOT NULL,
    rated BIGINT NOT NULL,
    -- 1 while the game began on an empty board and no move was taken back.
    unaided BIGINT NOT NULL DEFAULT 0,
    actions TEXT NOT NULL,
    version BIGINT NOT NULL,
    -- The pad's bottom left, once the mover has panned it.
    pad TEXT,
    started_at BIGINT NOT NULL,
    ended_at BIGINT,
    -- Why the board could not be shown, until a player has been told; and for how long.
    trouble TEXT,
    hidden_from BIGINT,
    hidden_until BIGINT
);

CREATE INDEX games_by_channel ON games (channel, id);

-- A person has a player id and the bot a level. A seat with neither is empty or was erased.
CREATE TABLE seats (
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player BIGINT,
    name TEXT,
    level TEXT,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    running BIGINT NOT NULL,
    -- 2 for a win, 1 for a draw, 0 for a loss; NULL if the game counts for nothing.
    half_points BIGINT,
    rating_before DOUBLE PRECISION,
    rating_after DOUBLE PRECISION,
    PRIMARY KEY (game, seat)
);
CREATE UNIQUE INDEX one_seat_per_channel ON seats (player, channel) WHERE running = 1;
CREATE INDEX seats_by_player ON seats (player, server, game) WHERE player IS NOT NULL;

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    door TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    locale TEXT NOT NULL,
    challenger BIGINT NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent BIGINT,
    start TEXT NOT NULL,
    clock TEXT NOT NULL,
    color TEXT,
    rated BIGINT NOT NULL,
    rematch_of BIGINT,
    state TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_challenge_per_channel ON challenges (channel, challenger) WHERE state = 'open';

-- Work that is due. A subject is a game or the challenge that became it, which share an id.
CREATE TABLE due (
    subject BIGINT NOT NULL,
    job TEXT NOT NULL,
    door TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    -- Rises when the work is asked for again, so that a worker does not clear a newer request.
    stamp BIGINT NOT NULL DEFAULT 0,
    failures BIGINT NOT NULL DEFAULT 0,
    holder BIGINT NOT NULL DEFAULT 0,
    leased_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (subject, job)
);
CREATE INDEX due_by_time ON due (door, due_at);

-- The messages that show a subject, and the tokens that can still reach them.
CREATE TABLE posts (
    subject BIGINT NOT NULL,
    -- The message's id; while that is unknown, the id of the interaction that makes it.
    id BIGINT NOT NULL,
    role TEXT NOT NULL,
    channel BIGINT NOT NULL,
    confirmed BIGINT NOT NULL,
    token TEXT,
    token_is_original BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    shown BIGINT NOT NULL,
    PRIMARY KEY (subject, id)
);

CREATE TABLE interactions (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

CREATE TABLE heartbeats (
    door TEXT NOT NULL,
    shards BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    beat_at BIGINT NOT NULL,
    PRIMARY KEY (door, shards, shard)
);

CREATE TABLE outages (
    door TEXT NOT NULL,
    shards BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    down_at BIGINT NOT NULL,
    up_at BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (up_at);

CREATE TABLE ratings (
    server BIGINT NOT NULL,
    rule TEXT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (server, rule, player)
);
CREATE INDEX ratings_by_rank ON ratings (server, rule, rating);
CREATE INDEX ratings_by_player ON ratings (player);

-- Settings are JSON objects, in which a missing key has its default.
CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    door TEXT NOT NULL,
    settings TEXT NOT NULL
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    door TEXT NOT NULL,
    settings TEXT NOT NULL
);
