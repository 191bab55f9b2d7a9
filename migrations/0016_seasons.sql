-- JSON: who may join, and a team match's names.
ALTER TABLE tournaments ADD COLUMN entry TEXT NOT NULL DEFAULT '{}';
-- For one that repeats: JSON with its place in its series, and two numbers from that to look it up by.
ALTER TABLE tournaments ADD COLUMN series TEXT;
ALTER TABLE tournaments ADD COLUMN series_id BIGINT;
ALTER TABLE tournaments ADD COLUMN season BIGINT;
CREATE INDEX tournaments_by_season ON tournaments (series_id, season) WHERE series_id IS NOT NULL;

-- 0 or 1, in a team match.
ALTER TABLE entrants ADD COLUMN team BIGINT;

-- A link to a tournament's results now lasts until it is ended. Those that were given for 14 days keep their end.
CREATE INDEX links_to_results ON links (subject) WHERE purpose = 'tournament';

CREATE INDEX games_by_pool ON games (pool, id);

-- A ban names its player only by an HMAC-SHA-256 of their id, under their server's key.
CREATE TABLE ban_keys (
    server BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);
CREATE TABLE bans (
    server BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    -- NULL for good.
    ends_at BIGINT,
    PRIMARY KEY (server, fingerprint)
);

-- Games that a player has asked a server's admins to look at.
CREATE TABLE reports (
    game BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    server BIGINT NOT NULL,
    reporter BIGINT NOT NULL,
    made_at BIGINT NOT NULL
);
CREATE INDEX reports_by_server ON reports (server, made_at);
CREATE INDEX reports_by_reporter ON reports (reporter);

-- The roles that the bot gives. earned_by is JSON.
CREATE TABLE roles (
    server BIGINT NOT NULL,
    role BIGINT NOT NULL,
    earned_by TEXT NOT NULL,
    PRIMARY KEY (server, role)
);

-- Whom a role was given to. The row is written before the request, and is_given is 1 once that has been answered.
CREATE TABLE role_holders (
    server BIGINT NOT NULL,
    role BIGINT NOT NULL,
    player BIGINT NOT NULL,
    is_given BIGINT NOT NULL,
    PRIMARY KEY (server, role, player)
);
CREATE INDEX role_holders_by_player ON role_holders (player);
