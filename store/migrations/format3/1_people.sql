-- One home for a person: their row in users, and their names. Every row about them
-- refers to users, and goes with it. SQLite cannot add a reference, so those tables are copied.

INSERT OR IGNORE INTO users (id)
    SELECT user FROM people UNION SELECT user FROM results UNION SELECT user FROM ratings UNION SELECT user FROM standings
    UNION SELECT user FROM entrants UNION SELECT user FROM dailies UNION SELECT user FROM opinions;

CREATE TABLE names (
    user  TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    place TEXT NOT NULL, -- a server that has the bot, or any other channel
    name  TEXT NOT NULL,
    PRIMARY KEY (user, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_place ON names (place);

-- From the copies that were least kept up to date to those that were most.
REPLACE INTO names SELECT user, guild, name FROM entrants JOIN nights ON id = night ORDER BY night;
REPLACE INTO names SELECT user, guild, name FROM daily_players ORDER BY day;
REPLACE INTO names SELECT user, guild, name FROM standings;
REPLACE INTO names SELECT user, guild, name FROM ratings;
REPLACE INTO names SELECT user, guild, name FROM (SELECT user, guild, name, max(ended) FROM results WHERE guild != '' GROUP BY 1, 2);

-- Everyone whom a table names. Its sitting names nobody.
ALTER TABLE people RENAME TO old_people;
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    seat     INTEGER NOT NULL, -- -1 for none
    seated   INTEGER NOT NULL, -- holds it, at a table that is still open
    first    INTEGER NOT NULL, -- was chosen to go first
    wins     INTEGER NOT NULL, -- of the evening, while they have no seat
    freed    INTEGER NOT NULL, -- the host took their seat away
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO people SELECT table_id, user, -1, seated, false, 0, false FROM old_people;
DROP TABLE old_people;
CREATE INDEX people_user ON people (user, seated);

-- One row a person and finished game.
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    guild    TEXT NOT NULL,
    game     TEXT NOT NULL,
    ended    INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    place    INTEGER NOT NULL, -- players + 1 for someone who did not play to the end
    earned   INTEGER NOT NULL DEFAULT 1, -- by their own play; if not, it is no win and no meeting of rivals
    points   INTEGER,          -- their rating afterwards; NULL if it was not rated
    rated_from INTEGER,        -- the change that its result shows
    rated_to   INTEGER,
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO results (table_id, user, guild, game, ended, players, place, points)
    SELECT table_id, user, guild, game, ended, players, place, points FROM old_results;
DROP TABLE old_results;
CREATE INDEX results_user ON results (user, guild, ended);
