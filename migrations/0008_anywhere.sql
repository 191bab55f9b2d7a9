-- 1 if the game may run beside its player's others in the channel: a tournament's, or one with days a move.
ALTER TABLE seats ADD COLUMN shares_channel BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET shares_channel = 1
WHERE running = 1 AND (is_paired = 1 OR game IN (SELECT id FROM games WHERE ended_at IS NULL AND clock LIKE '%d'));
DROP INDEX one_seat_per_channel;
CREATE UNIQUE INDEX one_seat_per_channel ON seats (player, channel, (shares_channel * game)) WHERE running = 1;

DROP INDEX one_challenge_per_channel;
CREATE UNIQUE INDEX one_challenge_per_opponent ON challenges (channel, challenger, (COALESCE(opponent, 0)))
WHERE state = 'open';

-- A wish to play a stranger. Its id is that of its place, in which its player's board follows.
CREATE TABLE seeks (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    locale TEXT NOT NULL,
    player BIGINT NOT NULL,
    -- Empty for someone who goes by Anonymous, as in their seats and their global ratings.
    name TEXT NOT NULL,
    rating BIGINT NOT NULL,
    is_provisional BIGINT NOT NULL,
    start TEXT NOT NULL,
    clock TEXT NOT NULL,
    opening TEXT,
    color TEXT,
    rated BIGINT NOT NULL,
    rematch_of BIGINT,
    -- The same for seeks that can be matched with each other.
    queue TEXT NOT NULL,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_seek_per_person ON seeks (player) WHERE state = 'open';
CREATE INDEX open_seeks_by_rating ON seeks (queue, rating, id) WHERE state = 'open';
CREATE INDEX open_seeks_by_age ON seeks (created_at) WHERE state = 'open';

-- Two people who are never matched again.
CREATE TABLE blocks (
    player BIGINT NOT NULL,
    blocked BIGINT NOT NULL,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Who is connected to a TCP room. The process that holds a connection renews its row.
CREATE TABLE connections (
    id BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL,
    player BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX connections_by_channel ON connections (channel, player);
