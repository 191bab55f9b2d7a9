-- 0 for a tournament that ended when tie-breaks still counted a bye as nothing, so that its standings stay.
ALTER TABLE tournaments ADD COLUMN counts_unplayed_rounds BIGINT NOT NULL DEFAULT 1;
UPDATE tournaments SET counts_unplayed_rounds = 0 WHERE ended_at IS NOT NULL;

-- A JSON list with a fingerprint of each player who was removed and then forgotten. It is emptied at the end.
ALTER TABLE tournaments ADD COLUMN barred TEXT NOT NULL DEFAULT '[]';

-- is_no_show now marks every forfeit, also one by a player who had left and so got no game.
UPDATE pairings SET is_no_show = 1 WHERE game IS NULL AND second_entrant IS NOT NULL AND first_half_points <> 1;

-- A game's board shows the result that its tournament counts.
CREATE INDEX pairings_by_game ON pairings (game);
