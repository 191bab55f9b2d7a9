-- A link to the board in the browser. Its secret is never stored.
CREATE TABLE links (
    id BIGINT PRIMARY KEY,
    secret_hash TEXT NOT NULL UNIQUE,
    -- Who asked for it. Only some purposes let its holder act as them.
    player BIGINT NOT NULL,
    purpose TEXT NOT NULL,
    -- The game, the study or the tournament; 0 if the purpose has none.
    subject BIGINT NOT NULL,
    -- Where it was asked for, with the person's language as the locale.
    kind TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    locale TEXT NOT NULL,
    theme TEXT NOT NULL,
    may_rematch BIGINT NOT NULL,
    was_opened BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX links_by_player ON links (player, purpose, subject);

-- The game whose page opened it, so that its variations are there the next time.
ALTER TABLE studies ADD COLUMN game BIGINT;

CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX seeks_by_rematch ON seeks (rematch_of) WHERE rematch_of IS NOT NULL;
