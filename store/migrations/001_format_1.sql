-- Times are Unix milliseconds. Discord's ids are text.

-- +goose Up

-- One row a table, from its lobby until its server's data is erased. Columns
-- hold what is searched for; the rest is opaque to SQL.
CREATE TABLE tables (
    id           INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    guild        TEXT NOT NULL,
    channel      TEXT NOT NULL, -- where it was opened
    thread       TEXT NOT NULL, -- its own thread, or ''
    open         INTEGER NOT NULL,
    rematch_of   INTEGER,
    due          INTEGER,       -- when its clock, a computer or a retry next needs a visit
    busy_since   INTEGER,       -- since when it has had a message to send
    fault        TEXT,          -- why it was set aside as unreadable
    sitting      TEXT NOT NULL, -- seats, sealed moves, clock and outbox
    state        TEXT           -- the game's own; NULL in a lobby
) STRICT;
CREATE INDEX tables_guild ON tables (guild, open, channel);
CREATE INDEX tables_open_channel ON tables (channel) WHERE open;
CREATE INDEX tables_open_thread ON tables (thread) WHERE open;
CREATE INDEX tables_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_busy ON tables (busy_since) WHERE busy_since IS NOT NULL;
CREATE INDEX tables_fault ON tables (id) WHERE fault IS NOT NULL;

-- The log that records are made from. It is never replayed to open a table.
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    step     INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    events   TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
) STRICT, WITHOUT ROWID;

-- Everyone whom a table's sitting names, so that they can be found and forgotten.
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL,
    seated   INTEGER NOT NULL, -- holds a seat at a table that is still open
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX people_user ON people (user, seated);

-- One row a person and finished game.
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL,
    name     TEXT NOT NULL,
    guild    TEXT NOT NULL,
    game     TEXT NOT NULL,
    ended    INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    place    INTEGER NOT NULL, -- players + 1 for someone who did not play to the end
    points   INTEGER,          -- their rating afterwards; NULL if not rated
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_user ON results (user, guild, ended);

CREATE TABLE ratings (
    guild  TEXT NOT NULL,
    game   TEXT NOT NULL,
    user   TEXT NOT NULL,
    name   TEXT NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    points INTEGER NOT NULL,
    games  INTEGER NOT NULL,
    PRIMARY KEY (guild, game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_order ON ratings (guild, game, points DESC);
CREATE INDEX ratings_user ON ratings (user);

CREATE TABLE users (
    id           TEXT PRIMARY KEY,
    no_dms       INTEGER NOT NULL DEFAULT 0,
    no_reminders INTEGER NOT NULL DEFAULT 0,
    dm_channel   TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;

CREATE TABLE guilds (
    id        TEXT PRIMARY KEY,
    threads   INTEGER NOT NULL DEFAULT 0,
    no_dms    INTEGER NOT NULL DEFAULT 0,
    turn_time INTEGER NOT NULL DEFAULT 0, -- milliseconds; 0 for the operator's
    removed   INTEGER                     -- when the bot was removed from it
) STRICT, WITHOUT ROWID;
CREATE INDEX guilds_removed ON guilds (removed) WHERE removed IS NOT NULL;

-- A server with no row here allows every channel.
CREATE TABLE allowed_channels (
    guild   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel TEXT NOT NULL,
    PRIMARY KEY (guild, channel)
) STRICT, WITHOUT ROWID;

-- New gateway sessions of the last day, so that the budget outlives a crash loop.
CREATE TABLE identifies (at INTEGER NOT NULL) STRICT;

CREATE TABLE uptime (
    only     INTEGER PRIMARY KEY CHECK (only = 1),
    alive    INTEGER NOT NULL, -- when the bot was last known to be running
    downtime INTEGER NOT NULL  -- milliseconds that it has been out of reach, ever
) STRICT;
