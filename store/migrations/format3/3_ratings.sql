-- Ratings and seasons.

INSERT OR IGNORE INTO guilds (id) SELECT guild FROM ratings;

-- The current season.
ALTER TABLE ratings RENAME TO old_ratings;
CREATE TABLE ratings (
    guild    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game     TEXT NOT NULL,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    points   INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    forfeits INTEGER NOT NULL, -- of those, the ones that they, or all their rated rivals, gave up
    PRIMARY KEY (guild, game, user)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings SELECT guild, game, user, mu, sigma, points, games, 0 FROM old_ratings;
DROP TABLE old_ratings;
CREATE INDEX ratings_order ON ratings (guild, game, points DESC);
CREATE INDEX ratings_user ON ratings (user);

-- Who has gained by whose giving up, in the current season. Each can do so once.
CREATE TABLE forfeits (
    guild    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game     TEXT NOT NULL,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    leaver   TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (guild, game, user, leaver)
) STRICT, WITHOUT ROWID;
CREATE INDEX forfeits_user ON forfeits (user);
CREATE INDEX forfeits_leaver ON forfeits (leaver);

-- The leaderboards as each season left them. Nobody moves up when someone is forgotten.
ALTER TABLE standings RENAME TO old_standings;
CREATE TABLE standings (
    guild    TEXT NOT NULL,
    season   INTEGER NOT NULL,
    game     TEXT NOT NULL,
    place    INTEGER NOT NULL,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    points   INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    forfeits INTEGER NOT NULL,
    title    INTEGER NOT NULL, -- their place on the podium, or 0
    PRIMARY KEY (guild, season, game, place, user),
    FOREIGN KEY (guild, season) REFERENCES seasons ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO standings SELECT guild, season, game, place, user, points, games, 0, title FROM old_standings;
DROP TABLE old_standings;
CREATE INDEX standings_user ON standings (user, guild);
CREATE INDEX standings_podium ON standings (guild, season, game, title) WHERE title > 0;
