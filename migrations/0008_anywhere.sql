-- 1 if the game may run beside its player's others in the channel: a tournament's, or one with days a move.
ALTER TABLE seats ADD COLUMN shares_channel BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET shares_channel = 1
WHERE running = 1 AND (is_paired = 1 OR game IN (SELECT id FROM games WHERE ended_at IS NULL AND clock LIKE '%d'));
DROP INDEX one_seat_per_channel;
CREATE UNIQUE INDEX one_seat_per_channel ON seats (player, channel, (shares_channel * game)) WHERE running = 1;

DROP INDEX one_challenge_per_channel;
CREATE UNIQUE INDEX one_challenge_per_opponent ON challenges (channel, challenger, (COALESCE(opponent, 0)))
WHERE state = 'open';
