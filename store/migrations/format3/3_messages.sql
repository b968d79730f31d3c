-- One row a feature's message, such as a night's card, until it is finished with and has been sent.
CREATE TABLE messages (
    kind       TEXT NOT NULL, -- says which feature words it
    id         TEXT NOT NULL,
    guild      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel    TEXT NOT NULL,
    role       TEXT NOT NULL DEFAULT '',
    for_answer INTEGER NOT NULL DEFAULT 0,
    background INTEGER NOT NULL DEFAULT 0,
    stale      INTEGER NOT NULL DEFAULT 0, -- these two are what its outbox has yet to take in
    move       INTEGER NOT NULL DEFAULT 0,
    finished   INTEGER NOT NULL DEFAULT 0,
    outbox     TEXT,
    due        INTEGER DEFAULT 0,          -- when its outbox next needs a visit
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX messages_guild ON messages (guild);
CREATE INDEX messages_due ON messages (background, due) WHERE due IS NOT NULL;

-- A night kept its card in its state. Copies that were still to be deleted become messages that show nothing.
WITH cards AS (
    SELECT id, guild, channel, open, state -> '$.card' AS card FROM nights WHERE (open OR card_due IS NOT NULL) AND json_valid(state)
)
INSERT INTO messages (kind, id, guild, channel, finished, outbox)
SELECT 'night', id, guild, channel, NOT open, json_object(
    'venue', json_object('guild', guild, 'channel', channel), 'salt', hex(randomblob(8)),
    'serial', 1 + coalesce(json_array_length(card, '$.litter'), 0), 'last', card ->> 'last', 'last_board', card ->> 'last',
    'messages', json_insert(
        (SELECT json_group_array(json_object('serial', key + 2, 'shows', 'nothing', 'channel', channel, 'id', value)) FROM json_each(card, '$.litter')),
        '$[#]', json_object('serial', 1, 'shows', 'board', 'channel', channel, 'id', card ->> 'message', 'version', card ->> 'want', 'shown', card ->> 'shown')))
FROM cards WHERE card ->> 'lost' IS NOT 1;

-- A daily post that had been tried may have arrived.
INSERT INTO messages (kind, id, guild, channel, background, finished, outbox)
SELECT 'daily', (tried / 86400000) || '/' || channel, guild, channel, true, true, json_object(
    'venue', json_object('guild', guild, 'channel', channel), 'background', json('true'), 'salt', hex(randomblob(8)), 'serial', 1,
    'messages', json_array(json_object('serial', 1, 'shows', 'board', 'version', 1, 'created', strftime('%FT%TZ', tried / 1000, 'unixepoch'))))
FROM daily_groups WHERE tried IS NOT NULL AND channel != '';
ALTER TABLE daily_groups DROP COLUMN tried;
