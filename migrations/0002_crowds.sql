-- The server, or else the channel, that a job is for. Searches are shared out fairly by it.
ALTER TABLE due ADD COLUMN crowd BIGINT NOT NULL DEFAULT 0;

CREATE INDEX open_challenges_by_person ON challenges (challenger) WHERE state = 'open';
CREATE INDEX open_challenges_by_server ON challenges (server) WHERE state = 'open';
