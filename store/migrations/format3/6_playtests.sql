-- Playtests.

-- Each answer that a player chose for a finished game.
ALTER TABLE opinions RENAME TO old_opinions;
CREATE TABLE opinions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    opinion  TEXT NOT NULL,
    PRIMARY KEY (table_id, user, opinion)
) STRICT, WITHOUT ROWID;
INSERT INTO opinions SELECT table_id, user, opinion FROM old_opinions;
DROP TABLE old_opinions;
CREATE INDEX opinions_user ON opinions (user);

-- What they wrote about it.
CREATE TABLE comments (
    id       INTEGER PRIMARY KEY AUTOINCREMENT, -- an old button never finds a newer comment
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    players  INTEGER NOT NULL,
    options  TEXT NOT NULL,
    comment  TEXT NOT NULL,
    UNIQUE (table_id, user)
) STRICT;
CREATE INDEX comments_user ON comments (user);
