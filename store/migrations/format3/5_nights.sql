-- Game nights.

-- A night's state knows people by number.
ALTER TABLE entrants RENAME TO old_entrants;
CREATE TABLE entrants (
    night    INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    place    INTEGER NOT NULL, -- 0 until they have played a round
    points   INTEGER NOT NULL,
    PRIMARY KEY (night, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants SELECT night, number, user, place, points FROM old_entrants;
DROP TABLE old_entrants;
CREATE INDEX entrants_user ON entrants (user);

DROP INDEX nights_card_due;
ALTER TABLE nights DROP COLUMN card_due;
ALTER TABLE nights ADD COLUMN downtime INTEGER NOT NULL DEFAULT 0; -- its server's, when due was set
CREATE INDEX nights_channel ON nights (channel);

-- A state was wrapped, with its game and its card. Each table that has ended was seen, and a sign-up has a date.
UPDATE nights SET due = iif(open, 0, NULL), state = json_set(
    replace(state -> '$.night', '"ended":true', '"ended":true,"seen":true'),
    '$.game', state ->> '$.game',
    '$.clock.date', iif(state ->> '$.night.stage' = 'sign_up', state ->> '$.night.clock.deadline', NULL))
WHERE json_valid(state) AND state -> '$.night' IS NOT NULL;
