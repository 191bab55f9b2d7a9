CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    door TEXT NOT NULL,
    kind TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    locale TEXT NOT NULL,
    -- NULL once they are forgotten.
    organiser BIGINT,
    name TEXT NOT NULL,
    -- JSON, as is the phase.
    format TEXT NOT NULL,
    start TEXT NOT NULL,
    clock TEXT NOT NULL,
    opening TEXT,
    rated BIGINT NOT NULL,
    has_threads BIGINT NOT NULL,
    phase TEXT NOT NULL,
    -- Rises with every change to it, its entrants or its pairings, and guards each write.
    version BIGINT NOT NULL,
    ended_at BIGINT
);
CREATE UNIQUE INDEX one_tournament_per_channel ON tournaments (channel) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

-- Numbered from 0. An entrant who was forgotten keeps the number, and has no player and no name.
CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    player BIGINT,
    name TEXT,
    state TEXT NOT NULL,
    -- 1, 2 or 3.
    trophy BIGINT,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_by_player ON entrants (player);

-- Numbered from 0. A bye has no second entrant. Neither a bye nor a forfeit by someone who left has a game.
CREATE TABLE pairings (
    tournament BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    round BIGINT NOT NULL,
    board BIGINT NOT NULL,
    first_entrant BIGINT NOT NULL,
    second_entrant BIGINT,
    game BIGINT,
    -- NULL until there is a result.
    first_half_points BIGINT,
    second_half_points BIGINT,
    -- 1 if the loser did not turn up.
    is_no_show BIGINT NOT NULL,
    PRIMARY KEY (tournament, number)
);

-- What is yet to be posted in a tournament's channel, as JSON.
CREATE TABLE tournament_news (
    tournament BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    news TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);

-- A tournament's game starts even if its player has another in the channel.
ALTER TABLE seats ADD COLUMN is_paired BIGINT NOT NULL DEFAULT 0;
DROP INDEX one_seat_per_channel;
CREATE UNIQUE INDEX one_seat_per_channel ON seats (player, channel, (is_paired * game)) WHERE running = 1;
