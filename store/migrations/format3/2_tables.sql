-- What is asked of a table has a column.

ALTER TABLE tables ADD COLUMN game       TEXT NOT NULL DEFAULT ''; -- empty if this migration could not read its sitting
ALTER TABLE tables ADD COLUMN status     TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN owner      TEXT REFERENCES users ON DELETE CASCADE; -- who alone can see it, if it is private
ALTER TABLE tables ADD COLUMN not_before INTEGER; -- no older message can be about it
ALTER TABLE tables ADD COLUMN set_aside  INTEGER; -- when, if it has a fault
CREATE INDEX tables_owner ON tables (owner) WHERE owner IS NOT NULL;
UPDATE tables SET set_aside = (SELECT alive FROM uptime) WHERE fault IS NOT NULL;

ALTER TABLE guilds ADD COLUMN downtime INTEGER NOT NULL DEFAULT 0; -- milliseconds that it alone has been unavailable, ever

UPDATE unwiped SET since = NULL; -- it is now counted without outages
