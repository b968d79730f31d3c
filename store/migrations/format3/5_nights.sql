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
