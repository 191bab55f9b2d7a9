-- While a review is being made: who asked for it, and as JSON what it has found so far.
ALTER TABLE reviews ADD COLUMN asker BIGINT;
ALTER TABLE reviews ADD COLUMN progress TEXT;
CREATE INDEX reviews_by_asker ON reviews (asker) WHERE asker IS NOT NULL;

-- 1 if the message uses Components V2, which it then does for good.
ALTER TABLE posts ADD COLUMN is_v2 BIGINT NOT NULL DEFAULT 0;
UPDATE posts SET is_v2 = 1 WHERE role IN ('board', 'review');
