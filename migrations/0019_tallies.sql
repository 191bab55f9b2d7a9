-- A person's newest games, wherever they were played.
CREATE INDEX seats_by_age ON seats (player, game) WHERE player IS NOT NULL;
-- Without `running` among its columns, SQLite would prefer the index above, and read all of a person's games.
CREATE INDEX running_seats_by_player ON seats (player, running, game) WHERE running = 1;

-- A person's results against one opponent in one server or in their chats. Games against strangers are left out.
CREATE TABLE tallies (
    player BIGINT NOT NULL,
    door TEXT NOT NULL,
    server BIGINT NOT NULL,
    -- 0 for the bot, and for everyone who has been forgotten.
    opponent BIGINT NOT NULL,
    -- Empty unless the opponent is the bot.
    level TEXT NOT NULL,
    won BIGINT NOT NULL,
    drawn BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    unaided_wins BIGINT NOT NULL,
    last_game BIGINT NOT NULL,
    PRIMARY KEY (player, opponent, door, server, level)
);
CREATE INDEX tallies_by_opponent ON tallies (opponent);

INSERT INTO tallies
SELECT me.player, g.door, me.server, COALESCE(them.player, 0),
    CASE WHEN them.level LIKE 'auto%' THEN 'auto' ELSE COALESCE(them.level, '') END,
    COUNT(*) FILTER (WHERE me.half_points = 2), COUNT(*) FILTER (WHERE me.half_points = 1),
    COUNT(*) FILTER (WHERE me.half_points = 0), COUNT(*) FILTER (WHERE me.half_points = 2 AND g.unaided = 1), MAX(g.id)
FROM games g JOIN seats me ON me.game = g.id JOIN seats them ON them.game = g.id AND them.seat <> me.seat
WHERE me.player IS NOT NULL AND me.half_points IS NOT NULL AND g.origin NOT LIKE 'seek%'
GROUP BY 1, 2, 3, 4, 5;
