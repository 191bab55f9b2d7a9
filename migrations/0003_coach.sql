ALTER TABLE games ADD COLUMN opening TEXT;
ALTER TABLE challenges ADD COLUMN opening TEXT;

-- The position number at which the last hint was given.
ALTER TABLE games ADD COLUMN hinted BIGINT;

CREATE TABLE reviews (
    game BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    percent BIGINT NOT NULL,
    -- JSON, once the review is done.
    report TEXT
);

-- A person's go at a puzzle. A win that they missed waits here, unseen, until it is dealt.
CREATE TABLE attempts (
    player BIGINT NOT NULL,
    puzzle BIGINT NOT NULL,
    -- The puzzle's position, and then the moves since.
    position TEXT NOT NULL,
    given BIGINT NOT NULL,
    win_in BIGINT NOT NULL,
    by_fours BIGINT NOT NULL,
    is_own BIGINT NOT NULL,
    state TEXT NOT NULL,
    -- Rises with every change, and guards each write.
    version BIGINT NOT NULL,
    PRIMARY KEY (player, puzzle)
);

CREATE TABLE solvers (
    player BIGINT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    puzzles BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    -- Games that ended by this time have been searched for missed wins.
    searched_until BIGINT NOT NULL
);
