-- Leave from games with days a move. To come back early shortens the row.
CREATE TABLE vacations (
    player BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (player, started_at)
);

-- Public threads in which games are played, with their channels.
CREATE TABLE threads (
    id BIGINT PRIMARY KEY,
    parent BIGINT NOT NULL,
    -- The number of the board that the channel's tournaments play in it.
    board BIGINT,
    noted_at BIGINT NOT NULL
);
CREATE INDEX threads_by_parent ON threads (parent, board);

CREATE INDEX rated_games_by_end ON games (pool, ended_at) WHERE ended_at IS NOT NULL AND rated = 1;
