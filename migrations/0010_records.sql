-- What an imported record says about its game, as JSON.
ALTER TABLE games ADD COLUMN info TEXT;

-- An import with its variations and comments. One from before this table has only its game's moves.
CREATE TABLE imports (
    game BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    record TEXT NOT NULL,
    -- If its file held several games: that file, which may be gone, and the game's number in it.
    upload BIGINT,
    number BIGINT NOT NULL
);

-- A file of several games, kept for a day so that a menu can offer them.
CREATE TABLE uploads (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    games BIGINT NOT NULL,
    -- A JSON list of its first records, each with its number.
    records TEXT NOT NULL,
    stored_at BIGINT NOT NULL
);
