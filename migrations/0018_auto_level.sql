-- How strongly the level `auto` plays a person's next game, by the name that the game will store for its bot.
CREATE TABLE auto_strengths (
    player BIGINT NOT NULL,
    rule TEXT NOT NULL,
    strength TEXT NOT NULL,
    PRIMARY KEY (player, rule)
);

-- All that the explorer reads of one player's games, so that it need not visit each game's own row.
CREATE INDEX games_with_lines ON games (id, black_seat, pool, door, line) WHERE line <> '';
