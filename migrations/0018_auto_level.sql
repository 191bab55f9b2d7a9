-- How strongly the level `auto` plays a person's next game, by the name that the game will store for its bot.
CREATE TABLE auto_strengths (
    player BIGINT NOT NULL,
    rule TEXT NOT NULL,
    strength TEXT NOT NULL,
    PRIMARY KEY (player, rule)
);
