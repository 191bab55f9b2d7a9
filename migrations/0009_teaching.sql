-- An analysis board: a person's tree of moves.
CREATE TABLE studies (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    -- 1 if it is one line that was posted in a channel, which anyone may copy and nobody changes.
    is_shared BIGINT NOT NULL,
    record TEXT NOT NULL,
    -- How many of the record's moves it began with.
    given BIGINT NOT NULL,
    -- Rises with every change, and guards each write.
    version BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE INDEX studies_by_player ON studies (player, is_shared, changed_at);

-- What the engine found at a node of a study, as JSON.
CREATE TABLE analyses (
    study BIGINT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    node BIGINT NOT NULL,
    report TEXT NOT NULL,
    PRIMARY KEY (study, node)
);

-- How many of a step's exercises a person has passed.
CREATE TABLE course_steps (
    player BIGINT NOT NULL,
    step TEXT NOT NULL,
    passed BIGINT NOT NULL,
    PRIMARY KEY (player, step)
);

ALTER TABLE attempts ADD COLUMN theme TEXT NOT NULL DEFAULT 'threats';
ALTER TABLE attempts ADD COLUMN moves_left BIGINT NOT NULL DEFAULT 0;
-- 0 after a hint, and once it has been rated.
ALTER TABLE attempts ADD COLUMN is_rated BIGINT NOT NULL DEFAULT 1;
-- Whether its rule, and its theme, were asked for, and so are kept for the next puzzle.
ALTER TABLE attempts ADD COLUMN keeps_rule BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN keeps_theme BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN touched_at BIGINT NOT NULL DEFAULT 0;
UPDATE attempts SET moves_left = win_in, theme = CASE WHEN by_fours = 1 THEN 'fours' ELSE 'threats' END,
    is_rated = CASE WHEN state IN ('waiting', 'open') THEN 1 ELSE 0 END;

-- How many of the rated puzzles.
ALTER TABLE solvers ADD COLUMN solved BIGINT NOT NULL DEFAULT 0;
UPDATE solvers SET solved = (SELECT COUNT(*) FROM attempts WHERE player = solvers.player AND state = 'solved');
