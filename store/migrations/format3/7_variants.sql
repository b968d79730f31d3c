-- Variants.

-- A set of a game's options that a server has named. Tables copy it, so nothing refers to one.
CREATE TABLE variants (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- an old button never finds a newer variant
    guild      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game       TEXT NOT NULL,
    name       TEXT NOT NULL,
    options    TEXT NOT NULL,
    is_default INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX variants_guild ON variants (guild);
