-- Playtests.

-- What a player said of a finished game.
ALTER TABLE opinions RENAME TO old_opinions;
CREATE TABLE opinions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    opinion  TEXT NOT NULL,
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO opinions SELECT table_id, user, opinion FROM old_opinions;
DROP TABLE old_opinions;
CREATE INDEX opinions_user ON opinions (user);
