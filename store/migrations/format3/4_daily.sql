-- The daily challenge.

-- The days on which it could be played. A streak passes over any other.
CREATE TABLE daily_days (day INTEGER PRIMARY KEY) STRICT;
WITH RECURSIVE days(day) AS (
    SELECT min(day) FROM daily_seeds
    UNION ALL SELECT day + 1 FROM days WHERE day < (SELECT (alive - skew) / 86400000 FROM uptime)
) INSERT INTO daily_days SELECT day FROM days WHERE day IS NOT NULL;

ALTER TABLE daily_players RENAME TO old_daily_players;
ALTER TABLE dailies RENAME TO old_dailies;

-- One row a person and day: their try.
CREATE TABLE dailies (
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    day      INTEGER NOT NULL,
    dealer   TEXT NOT NULL,    -- of its table
    streak   INTEGER NOT NULL, -- once it is finished
    score    INTEGER,          -- NULL until then, as are the rest
    par      INTEGER,
    marks    TEXT,             -- how well each part was played
    finished INTEGER,
    PRIMARY KEY (user, day)
) STRICT, WITHOUT ROWID;
INSERT INTO dailies SELECT user, day, dealer, streak, score, par, NULL, NULL FROM old_dailies;

-- The servers that a try counts in.
CREATE TABLE daily_players (
    guild TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day   INTEGER NOT NULL,
    user  TEXT NOT NULL,
    PRIMARY KEY (guild, day, user),
    FOREIGN KEY (user, day) REFERENCES dailies ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO daily_players SELECT guild, day, user FROM old_daily_players;

DROP TABLE old_daily_players;
DROP TABLE old_dailies;
CREATE INDEX dailies_day ON dailies (day);
CREATE INDEX daily_players_try ON daily_players (user, day);
