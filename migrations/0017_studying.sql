-- A board with a name is kept until it is deleted. A shared position with a name is homework, and that is its question.
ALTER TABLE studies ADD COLUMN name TEXT;
-- Rises whenever the record's nodes get new ids.
ALTER TABLE studies ADD COLUMN edition BIGINT NOT NULL DEFAULT 0;
-- JSON: what is shown beside the board, and how homework is judged.
ALTER TABLE studies ADD COLUMN options TEXT NOT NULL DEFAULT '{}';
-- Another person, whose games the board's explorer can show.
ALTER TABLE studies ADD COLUMN explored_player BIGINT;
CREATE INDEX studies_by_explored_player ON studies (explored_player) WHERE explored_player IS NOT NULL;

-- A board's record before each of its last changes, with the node that was shown.
CREATE TABLE study_history (
    study BIGINT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    record TEXT NOT NULL,
    node BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    PRIMARY KEY (study, version)
);

-- A pupil's work on homework. The teacher sees first_move and first_result.
CREATE TABLE answers (
    study BIGINT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    first_move TEXT NOT NULL,
    first_result TEXT NOT NULL,
    -- Of the latest try.
    position TEXT NOT NULL,
    result TEXT NOT NULL,
    version BIGINT NOT NULL,
    begun_at BIGINT NOT NULL,
    PRIMARY KEY (study, player)
);
CREATE INDEX answers_by_player ON answers (player);

-- The game as the explorer searches it. NULL until the game has been looked at, and empty if it is left out.
ALTER TABLE games ADD COLUMN line TEXT;
-- With a line, unless the game was imported: the seat that had Black.
ALTER TABLE games ADD COLUMN black_seat BIGINT;
CREATE INDEX games_to_index ON games (door, pool, id) WHERE line IS NULL AND ended_at IS NOT NULL;

-- How a server's games went on from a position. game is the newest of them, or 0 if that has been taken out.
CREATE TABLE explorer_steps (
    position BIGINT NOT NULL,
    turns BIGINT NOT NULL,
    black BIGINT NOT NULL,
    white BIGINT NOT NULL,
    draw BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (position, turns)
);

-- Games that are still counted there, and are to be taken out.
CREATE TABLE explorer_removals (
    game BIGINT PRIMARY KEY,
    pool BIGINT NOT NULL,
    line TEXT NOT NULL
);
CREATE INDEX explorer_removals_by_pool ON explorer_removals (pool);

-- A file of games that one person has imported whole. Each has a line of text, with its players after tabs.
CREATE TABLE collections (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    games BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    lines TEXT NOT NULL
);
CREATE UNIQUE INDEX collections_by_player ON collections (player, name);

-- 1 once a puzzle that was missed has been opened again.
ALTER TABLE attempts ADD COLUMN was_missed BIGINT NOT NULL DEFAULT 0;

-- A person's latest run of puzzles. dealt has the puzzles' keys, and position is that of the last.
CREATE TABLE runs (
    player BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    dealt TEXT NOT NULL,
    position TEXT NOT NULL,
    moves_left BIGINT NOT NULL,
    version BIGINT NOT NULL
);
CREATE TABLE best_runs (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    solved BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (player, server)
);
CREATE INDEX best_runs_by_server ON best_runs (server, solved DESC, reached_at);
