BEGIN;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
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
, live     INTEGER NOT NULL DEFAULT 0, parked   INTEGER NOT NULL DEFAULT 0, returned INTEGER NOT NULL DEFAULT 0, dealer   TEXT NOT NULL DEFAULT '', outbox   TEXT, game       TEXT NOT NULL DEFAULT '', status     TEXT NOT NULL DEFAULT '', owner      TEXT REFERENCES users ON DELETE CASCADE, not_before INTEGER, set_aside  INTEGER) STRICT;
CREATE INDEX tables_guild ON tables (guild, open, channel);
CREATE INDEX tables_open_channel ON tables (channel) WHERE open;
CREATE INDEX tables_open_thread ON tables (thread) WHERE open;
CREATE INDEX tables_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_fault ON tables (id) WHERE fault IS NOT NULL;
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    step     INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    events   TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
) STRICT, WITHOUT ROWID;
CREATE TABLE users (
    id           TEXT PRIMARY KEY,
    no_dms       INTEGER NOT NULL DEFAULT 0,
    no_reminders INTEGER NOT NULL DEFAULT 0,
    dm_channel   TEXT NOT NULL DEFAULT ''
, words    INTEGER NOT NULL DEFAULT 0, language TEXT NOT NULL DEFAULT '', locale   TEXT NOT NULL DEFAULT '') STRICT, WITHOUT ROWID;
CREATE TABLE guilds (
    id        TEXT PRIMARY KEY,
    threads   INTEGER NOT NULL DEFAULT 0,
    no_dms    INTEGER NOT NULL DEFAULT 0,
    turn_time INTEGER NOT NULL DEFAULT 0, -- milliseconds; 0 for the operator's
    removed   INTEGER                     -- when the bot was removed from it
, language TEXT NOT NULL DEFAULT '', role     TEXT NOT NULL DEFAULT '', called   INTEGER NOT NULL DEFAULT 0, downtime INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
CREATE INDEX guilds_removed ON guilds (removed) WHERE removed IS NOT NULL;
CREATE TABLE allowed_channels (
    guild   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel TEXT NOT NULL,
    PRIMARY KEY (guild, channel)
) STRICT, WITHOUT ROWID;
CREATE TABLE identifies (at INTEGER NOT NULL) STRICT;
CREATE TABLE uptime (
    only     INTEGER PRIMARY KEY CHECK (only = 1),
    alive    INTEGER NOT NULL, -- when the bot was last known to be running
    downtime INTEGER NOT NULL  -- milliseconds that it has been out of reach, ever
, skew INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX allowed_channels_channel ON allowed_channels (channel);
CREATE INDEX tables_due ON tables (live, due) WHERE due IS NOT NULL;
CREATE INDEX tables_busy ON tables (parked, live, busy_since) WHERE busy_since IS NOT NULL;
CREATE INDEX tables_parked ON tables (id) WHERE parked;
CREATE UNIQUE INDEX tables_dealer ON tables (dealer) WHERE dealer != '';
CREATE TABLE unwiped (
    only  INTEGER PRIMARY KEY CHECK (only = 1),
    since INTEGER -- when the rebuild was first put off
) STRICT;
CREATE TABLE seasons (
    guild  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season INTEGER NOT NULL, -- from 1
    closed INTEGER NOT NULL,
    PRIMARY KEY (guild, season)
) STRICT, WITHOUT ROWID;
CREATE TABLE nights (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel  TEXT NOT NULL,
    open     INTEGER NOT NULL,
    due      INTEGER,      -- when it next needs seeing to
    state    TEXT NOT NULL -- rounds, seating, clock and card
, downtime INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX nights_guild ON nights (guild, open);
CREATE INDEX nights_due ON nights (due) WHERE due IS NOT NULL;
CREATE TABLE daily_seeds (
    day  INTEGER PRIMARY KEY,
    seed BLOB NOT NULL -- secret until the day is over
) STRICT;
CREATE TABLE daily_marks (
    day  INTEGER NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (day, mark)
) STRICT, WITHOUT ROWID;
CREATE TABLE daily_groups (
    guild    TEXT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    played   INTEGER NOT NULL DEFAULT 0, -- the last day that someone finished there
    streak   INTEGER NOT NULL DEFAULT 0, -- up to that day
    channel  TEXT NOT NULL DEFAULT '',   -- empty while the post is off
    parent   TEXT NOT NULL DEFAULT '',   -- if that is a thread
    language TEXT NOT NULL DEFAULT '',
    posted   INTEGER NOT NULL DEFAULT 0, -- the day of the last post
    due      INTEGER,                    -- and of the next; NULL while off or resting
    quiet    INTEGER NOT NULL DEFAULT 0  -- posts in a row that brought nobody to play
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_groups_due ON daily_groups (due) WHERE due IS NOT NULL;
CREATE TABLE abandoned (
    id         INTEGER PRIMARY KEY,
    guild      TEXT REFERENCES guilds ON DELETE CASCADE, -- NULL outside any server
    game       TEXT NOT NULL,
    rematch_of INTEGER,
    course     TEXT NOT NULL
) STRICT;
CREATE INDEX abandoned_guild ON abandoned (guild);
CREATE TABLE names (
    user  TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    place TEXT NOT NULL, -- a server that has the bot, or any other channel
    name  TEXT NOT NULL,
    PRIMARY KEY (user, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_place ON names (place);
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
CREATE INDEX people_user ON people (user, seated);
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
CREATE INDEX results_user ON results (user, guild, ended);
CREATE INDEX tables_owner ON tables (owner) WHERE owner IS NOT NULL;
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
CREATE INDEX ratings_order ON ratings (guild, game, points DESC);
CREATE INDEX ratings_user ON ratings (user);
CREATE TABLE forfeits (
    guild    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game     TEXT NOT NULL,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    leaver   TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (guild, game, user, leaver)
) STRICT, WITHOUT ROWID;
CREATE INDEX forfeits_user ON forfeits (user);
CREATE INDEX forfeits_leaver ON forfeits (leaver);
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
CREATE INDEX standings_user ON standings (user, guild);
CREATE INDEX standings_podium ON standings (guild, season, game, title) WHERE title > 0;
CREATE TABLE daily_days (day INTEGER PRIMARY KEY) STRICT;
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
CREATE TABLE daily_players (
    guild TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day   INTEGER NOT NULL,
    user  TEXT NOT NULL,
    PRIMARY KEY (guild, day, user),
    FOREIGN KEY (user, day) REFERENCES dailies ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX dailies_day ON dailies (day);
CREATE INDEX daily_players_try ON daily_players (user, day);
CREATE TABLE entrants (
    night    INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    place    INTEGER NOT NULL, -- 0 until they have played a round
    points   INTEGER NOT NULL,
    PRIMARY KEY (night, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_user ON entrants (user);
CREATE INDEX nights_channel ON nights (channel);
CREATE TABLE opinions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    opinion  TEXT NOT NULL,
    PRIMARY KEY (table_id, user, opinion)
) STRICT, WITHOUT ROWID;
CREATE INDEX opinions_user ON opinions (user);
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
CREATE TABLE variants (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- an old button never finds a newer variant
    guild      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game       TEXT NOT NULL,
    name       TEXT NOT NULL,
    options    TEXT NOT NULL,
    is_default INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX variants_guild ON variants (guild);
INSERT INTO goose_db_version VALUES(1,0,1,'2027-01-08 20:00:00');
INSERT INTO goose_db_version VALUES(2,1,1,'2027-01-08 20:00:00');
INSERT INTO goose_db_version VALUES(3,2,1,'2027-01-08 20:00:00');
INSERT INTO goose_db_version VALUES(4,3,1,'2027-01-08 20:00:00');
INSERT INTO tables VALUES(2,'1048577805228441600','1591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"wins":1,"place":1},{"place":2},{"place":2}],"seed":"4d2e566f8ddd78f34cf4929ef54f635daba384368d8c8542dcb8a99468ef7de3","first":2,"options":{"rounds":"3","set":"3","style":"tokens"},"step":3,"clock":{"wait":7,"set":"2027-02-08T20:01:00Z"},"watch":{"whole":true,"phases":[{"phase":"round","moves":9}]}}','{"paper":false,"rounds":3,"set":3,"bidder":2,"hands":[[25,50,50,75,100,100],[25,75,100],[25,50,75]],"bid":0,"past":[{"bidder":2,"played":[50,25,100,0,0,0]},{"bidder":0,"played":[100,75,75,0,0,0]},{"bidder":1,"played":[50,50,25,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"7AAZGXFBL2FSQE2K","serial":8,"messages":[{"serial":8,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602418995363840020","shown":2}],"last":"1602418995363840020","last_board":"1602418995363840020"}','corners','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(3,'1048577805228441600','1591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"place":2},{"wins":1,"place":1},{"place":2}],"seed":"2c840ec3c0fd581243cea3e828a15c70ce9a7f3b59f9a2aae3eb28cb670f0e97","first":1,"options":{"rounds":"3","set":"3","style":"tokens"},"step":3,"clock":{"wait":7,"set":"2027-02-08T20:02:00Z"},"watch":{"whole":true,"phases":[{"phase":"round","moves":9}]}}','{"paper":false,"rounds":3,"set":3,"bidder":1,"hands":[[25,50,75],[25,50,75,100,100,100],[25,50,75]],"bid":0,"past":[{"bidder":1,"played":[100,25,75,0,0,0]},{"bidder":2,"played":[25,75,100,0,0,0]},{"bidder":0,"played":[100,100,75,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"5QABGMQSSM55KA2R","serial":8,"messages":[{"serial":8,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602419247022080020","shown":2}],"last":"1602419247022080020","last_board":"1602419247022080020"}','corners','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(4,'1048577805228441600','1591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"place":2},{"place":2},{"wins":1,"place":1}],"seed":"181be188dcf20f8fd8d1001f787c1704ef711a1ed566a26b68b5c68785829264","options":{"rounds":"3","set":"3","style":"tokens"},"step":2,"clock":{"wait":6,"set":"2027-02-08T20:03:00Z"},"watch":{"whole":true,"phases":[{"phase":"round","moves":6}]}}','{"paper":false,"rounds":3,"set":3,"bidder":2,"hands":[[25,50,75],[25,50,75],[25,50,75,100,100,100]],"bid":0,"past":[{"bidder":0,"played":[100,25,75,0,0,0]},{"bidder":1,"played":[50,100,100,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"GZPRJS53LCKSHRLK","serial":7,"messages":[{"serial":7,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602419498680320016","shown":2}],"last":"1602419498680320016","last_board":"1602419498680320016"}','corners','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(5,'1048577805228441600','1591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"wins":1,"place":1},{"place":3},{"wins":1,"place":1}],"seed":"984ce1725032ec3855b970d3ecbf14bdb9216f41bbc5da98b7dafc64deb68410","first":2,"options":{"rounds":"3","set":"3","style":"tokens"},"step":3,"clock":{"wait":7,"set":"2027-02-08T20:04:00Z"},"watch":{"whole":true,"phases":[{"phase":"round","moves":9}]}}','{"paper":false,"rounds":3,"set":3,"bidder":2,"hands":[[25,50,100,100],[25,50,75,100],[25,50,75,75]],"bid":0,"past":[{"bidder":2,"played":[50,25,100,0,0,0]},{"bidder":0,"played":[75,100,25,0,0,0]},{"bidder":1,"played":[50,25,75,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"F5JINNV3JH2FEDGW","serial":8,"messages":[{"serial":8,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602419750338560020","shown":2}],"last":"1602419750338560020","last_board":"1602419750338560020"}','corners','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(6,'1048577805228441600','1591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"wins":1,"place":1},{"wins":1,"place":1},{"wins":1,"place":1}],"seed":"9f445367ee0c6f56d3e59bdef423e884456d56198b872a65aadc8f829e0ce35c","first":1,"options":{"rounds":"3","set":"3","style":"tokens"},"step":3,"clock":{"wait":7,"set":"2027-02-08T20:05:00Z"},"watch":{"whole":true,"phases":[{"phase":"round","moves":9}]}}','{"paper":false,"rounds":3,"set":3,"bidder":1,"hands":[[25,50,75,100],[25,50,75,100],[25,50,75,100]],"bid":0,"past":[{"bidder":1,"played":[100,75,75,0,0,0]},{"bidder":2,"played":[100,25,75,0,0,0]},{"bidder":0,"played":[25,100,75,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"MKGJRXDLWH52WXWN","serial":8,"messages":[{"serial":8,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602420001996800020","shown":2}],"last":"1602420001996800020","last_board":"1602420001996800020"}','corners','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(7,'','','',0,NULL,1804709100000,NULL,NULL,'{"game":"htu","status":"finished","terms":{"turn_time":0,"level":"normal","keep":2592000000000000,"dealt":true,"until":"2027-02-09T00:00:00Z"},"seats":[{"wins":1,"place":1}],"seed":"314a42a39f8abf25a775a4810dd20a80da86b0011deb21bbdf31b5282bbc3d9a","options":{"columns":"htu","memory":"off","ties":"sum","turns":"order"},"step":9,"clock":{"deadline":"2027-03-10T20:05:00Z","wait":11,"set":"2027-02-08T20:05:00Z"},"watch":{"whole":true,"phases":[{"phase":"first card","moves":3},{"phase":"second card","moves":3},{"phase":"third card","moves":3}]}}','{"rules":{"top":3,"sum_ties":true},"first":0,"grids":[[[{"d":6,"c":3},{"d":4,"c":2},{"d":3,"c":1}]],[[{"d":2,"c":3},{"d":1,"c":2},{"d":0,"c":1}]],[[{"d":7,"c":3},{"d":8,"c":2},{"d":9,"c":1}]]],"piles":[[5]]}',0,0,0,'daily/7XWRRIAT63NNMFIUQQLPAGWV6H','{"venue":{"kind":"ephemeral"},"salt":"LISIJSB3JD57T7S3","serial":1,"messages":[],"summon":true}','htu','finished','1010000000000000000',1799438400000,NULL);
INSERT INTO tables VALUES(8,'','','',0,NULL,1804726800000,NULL,NULL,'{"game":"htu","status":"finished","terms":{"turn_time":0,"level":"normal","keep":2592000000000000,"dealt":true,"until":"2027-02-10T00:00:00Z"},"seats":[{"wins":1,"place":1}],"seed":"387bfdb84b56e5d870aa5fa26ca01c380e0cfe42821e68aaba340af96279bf01","options":{"columns":"htu","memory":"off","ties":"sum","turns":"order"},"step":9,"clock":{"deadline":"2027-03-11T01:00:00Z","wait":11,"set":"2027-02-09T01:00:00Z"},"watch":{"whole":true,"phases":[{"phase":"first card","moves":3},{"phase":"second card","moves":3},{"phase":"third card","moves":3}]}}','{"rules":{"top":3,"sum_ties":true},"first":0,"grids":[[[{"d":8,"c":3},{"d":2,"c":2},{"d":4,"c":1}]],[[{"d":7,"c":3},{"d":6,"c":2},{"d":3,"c":1}]],[[{"d":0,"c":3},{"d":9,"c":2},{"d":5,"c":1}]]],"piles":[[1]]}',0,0,0,'daily/45VMECPS2KRCOZKZGSGQ3I45YO','{"venue":{"kind":"ephemeral"},"salt":"SWUZX3ZS6DR4MQPV","serial":1,"messages":[],"summon":true}','htu','finished','1010000000004194304',1799438400000,NULL);
INSERT INTO tables VALUES(9,'','','',1,NULL,1802217600000,NULL,NULL,'{"game":"htu","status":"running","terms":{"turn_time":0,"level":"normal","keep":2592000000000000,"dealt":true,"until":"2027-02-10T00:00:00Z"},"seats":[{}],"seed":"387bfdb84b56e5d870aa5fa26ca01c380e0cfe42821e68aaba340af96279bf01","options":{"columns":"htu","memory":"off","ties":"sum","turns":"order"},"step":2,"clock":{"deadline":"2027-02-16T01:00:00Z","wait":4,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"first card","moves":1},{"phase":"second card","moves":1}],"since":"2027-02-09T01:00:00Z"}}','{"rules":{"top":3,"sum_ties":true},"first":0,"grids":[[[{"d":8,"c":3},{"d":2,"c":0}]]],"piles":[[4,7,6,3,0,9,5,1]]}',0,0,0,'daily/CBXPCEKA2VUWF5YW7NUXMHUL6E','{"venue":{"kind":"ephemeral"},"salt":"3XCNW6YO4UUX627E","serial":1,"messages":[],"summon":true}','htu','running','1010000000000000000',1799438400000,NULL);
INSERT INTO tables VALUES(10,'1048577805228441600','1591184719872000000','1602494241177600028',0,NULL,NULL,NULL,NULL,'{"game":"tickets","status":"finished","terms":{"options":{},"turn_time":90000000000,"thread":true,"level":"normal","language":"en","dealt":true},"seats":[{"place":4},{"wins":1,"place":1},{"place":3},{"place":2}],"seed":"3e01c3d906865c6f37491e5f0ae4ba1caacf9b68a5267c6c5fc087cb70df5b51","first":2,"options":{"cheaters":"4","check":"2","coins":"5","fine":"5","leftover":"1","order":"chosen"},"step":31,"clock":{"wait":33,"set":"2027-02-09T01:00:00Z"},"watch":{"whole":true,"phases":[{"phase":"fill","moves":16},{"phase":"auction","moves":4},{"phase":"line","moves":2},{"phase":"check","moves":18},{"phase":"split","moves":2},{"phase":"take","moves":5}]}}','{"table":{"players":4,"conductor":2,"numbers":{"fine":5,"coins":5,"check":2,"leftover":1,"cheaters":4},"phase":6,"stop":3,"coins":[5,18,8,12],"offers":[[{"stop":1,"coins":4},{"stop":2,"coins":0}],[{"stop":1,"coins":1},{"stop":2,"coins":4}],[{"stop":1,"coins":3},{"stop":2,"coins":1}],[{"stop":0,"coins":2},{"stop":2,"coins":0}]],"lines":[[3],[1,2,0],[3,0,2,1],[]],"turned":[{"passengers":3,"cheaters":2},{"passengers":3,"cheaters":2},{"passengers":1,"cheaters":4},{}]},"journal":{"deeds":[{"phase":3,"at":0,"seat":3,"forced":true,"groups":[[5,0,0,0]],"coins":5},{"phase":4,"at":0,"seat":3,"forced":true,"coins":5},{"phase":5,"at":0,"seat":3,"check":{"from":1,"boarded":0},"face":1,"coins":5},{"phase":5,"at":0,"seat":3,"left":4,"coins":5},{"phase":3,"at":1,"seat":1,"groups":[[2,1,0,0],[1,2,0,0],[1,2,0,0]],"coins":5},{"phase":4,"at":1,"seat":2,"coins":3},{"phase":5,"at":1,"seat":2,"left":3,"coins":3},{"phase":4,"at":1,"seat":0,"group":1,"coins":2},{"phase":5,"at":1,"seat":0,"group":1,"check":{"from":1,"boarded":1},"face":1,"coins":2},{"phase":5,"at":1,"seat":0,"check":{"from":2,"boarded":1},"price":1,"face":1,"coins":1},{"phase":5,"at":1,"seat":0,"check":{"from":2,"boarded":0},"price":1,"face":1,"coins":0},{"phase":5,"at":1,"seat":0,"forced":true,"left":3,"coins":0},{"phase":4,"at":1,"seat":1,"forced":true,"group":2,"coins":5},{"phase":5,"at":1,"seat":1,"check":{"from":2,"boarded":0},"price":1,"face":1,"coins":4},{"phase":5,"at":1,"seat":1,"group":2,"check":{"from":1,"boarded":1},"face":1,"coins":4},{"phase":5,"at":1,"seat":1,"group":2,"check":{"from":1,"boarded":1},"price":2,"face":2,"coins":7},{"phase":5,"at":1,"seat":1,"group":1,"check":{"from":2,"boarded":0},"price":1,"face":2,"coins":11},{"phase":5,"at":1,"seat":1,"group":1,"check":{"from":2,"boarded":1},"price":1,"face":2,"coins":15},{"phase":5,"at":1,"seat":1,"group":2,"check":{"from":1,"boarded":0},"price":2,"face":2,"coins":18},{"phase":5,"at":1,"seat":1,"forced":true,"coins":18},{"phase":3,"at":2,"seat":3,"groups":[[0,0,2,0],[0,0,1,0],[0,0,1,0],[0,0,1,0]],"coins":5},{"phase":4,"at":2,"seat":0,"group":3,"coins":0},{"phase":5,"at":2,"seat":0,"group":3,"check":{"from":1,"boarded":2},"face":2,"coins":5},{"phase":5,"at":2,"seat":0,"forced":true,"coins":5},{"phase":4,"at":2,"seat":2,"group":1,"coins":3},{"phase":5,"at":2,"seat":2,"group":1,"check":{"from":1,"boarded":2},"face":2,"coins":8},{"phase":5,"at":2,"seat":2,"forced":true,"coins":8},{"phase":4,"at":2,"seat":1,"group":2,"coins":18},{"phase":5,"at":2,"seat":1,"left":1,"coins":18},{"phase":4,"at":2,"seat":3,"forced":true,"coins":5},{"phase":5,"at":2,"seat":3,"group":2,"check":{"from":2,"boarded":2},"price":1,"face":2,"coins":9},{"phase":5,"at":2,"seat":3,"check":{"from":1,"boarded":2},"face":1,"coins":9},{"phase":5,"at":2,"seat":3,"check":{"from":1,"boarded":2},"price":2,"face":2,"coins":12},{"phase":5,"at":2,"seat":3,"forced":true,"coins":12}],"chapter":10,"opened":32},"secrets":{"plays":[[{"ride":2,"throw":2},{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":1,"throw":1}],[{"ride":2,"throw":1},{"ride":1,"throw":1},{"ride":2,"throw":1},{"ride":2,"throw":2}],[{"ride":2,"throw":2},{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":1,"throw":1}],[{"ride":1,"throw":2},{"ride":2,"throw":1},{"ride":2,"throw":1},{"ride":2,"throw":1}]],"drawn":[2,2,1,1],"riders":[[],[],[],[2,1,2,2,2]]}}',1,0,0,'night/1/1/0','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000","thread":"1602494241177600028"},"salt":"4CFWNKKRTW2GW2XW","serial":21,"messages":[{"serial":21,"shows":"board","version":2,"channel":"1602494241177600028","id":"1602494241177600094","shown":2}],"last":"1602494241177600094","last_board":"1602494241177600094"}','tickets','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(11,'','1591184719872000014','',1,NULL,1802739600000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal","language":"en","keep":2592000000000000},"seats":[{"trial":1},{"name":"Otto","computer":true,"sealed":[12]},{"name":"Pixel","computer":true,"sealed":[21]}],"seed":"6eccf1bba9c5284e429173d13425349a5ff4c8fd651e175aeeb74f5a77e95d3b","options":{"cheaters":"4","check":"2","coins":"5","fine":"5","leftover":"1","order":"chosen"},"step":1,"clock":{"deadline":"2027-02-16T01:00:00Z","wait":3,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"fill","moves":1}],"since":"2027-02-09T01:00:00Z"}}','{"table":{"players":3,"conductor":0,"numbers":{"fine":5,"coins":5,"check":2,"leftover":1,"cheaters":4},"phase":0,"stop":2,"coins":[5,5,5,0]},"journal":{"chapter":1,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":2}],[{"ride":2,"throw":1}],[{"ride":2,"throw":1}],null],"drawn":[2],"riders":[null,null,null,[2,2,2,2]]}}',1,0,0,'','{"venue":{"kind":"dm","channel":"1591184719872000014"},"salt":"T3QDYLA2XAFJKTVC","serial":3,"messages":[{"serial":3,"place":"dm","shows":"panel","version":2,"id":"1602494241177600104","shown":2}],"last":"1602494241177600104"}','tickets','running','1010000000000000000',1799438400000,NULL);
INSERT INTO tables VALUES(12,'1048577805228441600','1591184719872000000','',1,NULL,1802134806000,1802134800000,NULL,'{"game":"corners","status":"running","terms":{"options":{"rounds":"3","style":"paper"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"sealed":[21025],"trial":2},{"trial":1},{"trial":2}],"seed":"21473e89362f469b73acc6c3565825a0d50f51f96e722347d72b59b8227d4506","first":1,"options":{"rounds":"3","set":"3","style":"paper"},"step":1,"clock":{"deadline":"2027-02-09T01:01:30Z","wait":5,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"bid","moves":1},{"phase":"answer","moves":1}],"since":"2027-02-09T01:00:00Z"}}','{"paper":true,"rounds":3,"set":3,"bidder":1,"hands":[[21025,13050,1075,6100],[16025,5050,7075,3100],[2025,12050,10075,18100]],"bid":5050,"past":null}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"DDLAPGWSSL4YWGCA","serial":9,"messages":[{"serial":2,"shows":"board","version":4,"minor":true,"hold":"2027-02-09T01:00:06Z","channel":"1591184719872000000","id":"1602494241177600112","shown":3},{"serial":3,"place":"dm","seat":1,"shows":"moved_panel","version":2,"id":"1602494241177600111","shown":2},{"serial":6,"place":"dm","seat":2,"shows":"moved_panel","version":2,"id":"1602494241177600122","shown":2}],"last":"1602494241177600112","last_board":"1602494241177600112"}','corners','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(13,'1048577805228441600','1591184719872000000','1602494241177600134',1,NULL,1802134806000,1802134800000,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"slow":true,"turn_time":86400000000000,"thread":true,"level":"normal","language":"en"},"seats":[{"sealed":[21],"called":true,"trial":1},{"sealed":[21],"called":true,"trial":1},{"sealed":[21],"called":true,"trial":1},{"trial":1}],"seed":"a1ced239de959f76bf5ab58c8e61eb900c72ee7e53331554dcf76aa0aa1a4dc4","options":{"cheaters":"4","check":"2","coins":"5","fine":"5","leftover":"1","order":"chosen"},"step":1,"clock":{"deadline":"2027-02-10T01:00:00Z","wait":6,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"fill","moves":7}],"since":"2027-02-09T01:00:00Z"}}','{"table":{"players":4,"conductor":0,"numbers":{"fine":5,"coins":5,"check":2,"leftover":1,"cheaters":4},"phase":0,"stop":2,"coins":[5,5,5,5]},"journal":{"chapter":1,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":2}],[{"ride":1,"throw":2}],[{"ride":2,"throw":1}],[{"ride":1,"throw":1}]],"drawn":[2],"riders":[null,null,null,[1,1,2,2,2]]}}',0,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000","thread":"1602494241177600134"},"salt":"M65FG7Z3YONMLGXN","serial":24,"messages":[{"serial":8,"place":"dm","shows":"moved_panel","version":2,"id":"1602494241177600142","shown":2},{"serial":9,"place":"dm","seat":1,"shows":"moved_panel","version":2,"id":"1602494241177600140","shown":2},{"serial":10,"place":"dm","seat":2,"shows":"moved_panel","version":2,"id":"1602494241177600143","shown":2},{"serial":11,"place":"dm","seat":3,"shows":"moved_panel","version":2,"id":"1602494241177600141","shown":2},{"serial":16,"shows":"board","version":5,"minor":true,"hold":"2027-02-09T01:00:06Z","channel":"1602494241177600134","id":"1602494241177600161","shown":2}],"last":"1602494241177600161","last_board":"1602494241177600161"}','tickets','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(14,'1048577805228441600','1591184719872000000','',1,NULL,1802134845000,NULL,NULL,'{"game":"dice","status":"running","terms":{"options":{"dice":"2"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"trial":1},{"trial":2},{"trial":2}],"seed":"33f157282afa440dfb679aac0dc09769e61d1fb237cde886938a75b111a52d46","options":{"dice":"2","ones":"wild"},"step":1,"clock":{"deadline":"2027-02-09T01:01:30Z","wait":5,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"moves":1}],"since":"2027-02-09T01:00:00Z"}}','{"wild":true,"round":0,"left":[2,2,2],"out":null,"turn":1,"bids":[{"seat":0,"count":1,"face":2}],"call":null,"dice":[[3,5],[6,6],[5,6]],"lies_caught":0,"diary":{"opening":{"wild":true,"round":0,"left":[2,2,2],"out":null,"turn":0,"bids":null,"call":null,"dice":[[3,5],[6,6],[5,6]],"lies_caught":0,"diary":{}},"steps":[{"moves":{"0":[12]},"chance":"bd9c7d36a79ae2fb935906b652444b566d171590b484c36fe27335be750b2c28"}]}}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"63DFVQIVP2TGPWIU","serial":8,"messages":[{"serial":2,"shows":"board","version":3,"channel":"1591184719872000000","id":"1602494241177600182","shown":3},{"serial":3,"place":"dm","shows":"moved_panel","version":2,"id":"1602494241177600183","shown":2},{"serial":5,"place":"dm","seat":1,"shows":"moved_panel","version":2,"id":"1602494241177600192","shown":2}],"last":"1602494241177600182","last_board":"1602494241177600182"}','dice','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(15,'','1591184719872000020','',1,NULL,1802134806000,1802134800000,NULL,'{"game":"corners","status":"running","terms":{"options":{"rounds":"4"},"turn_time":90000000000,"level":"normal","language":"en","keep":2592000000000000},"seats":[{"sealed":[25],"trial":1},{"sealed":[25],"trial":1},{"trial":1}],"seed":"c8c839492da3b333bb25d77bb39f40c55e4890521e53b60d5382898c849e5abe","first":2,"options":{"rounds":"4","set":"3","style":"tokens"},"step":1,"clock":{"deadline":"2027-02-09T01:01:30Z","wait":5,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"round","moves":5}],"since":"2027-02-09T01:00:00Z"}}','{"paper":false,"rounds":4,"set":3,"bidder":0,"hands":[[25,50,50,75,100],[25,50,75,100],[25,75,100]],"bid":0,"past":[{"bidder":2,"played":[25,75,50,0,0,0]}]}',1,0,0,'','{"venue":{"kind":"guest","channel":"1591184719872000020"},"salt":"C3M4E453QYYOX2OD","serial":9,"messages":[{"serial":6,"shows":"board","version":5,"minor":true,"hold":"2027-02-09T01:00:06Z","channel":"1591184719872000020","id":"1602494241177600203","shown":3}],"last":"1602494241177600203","last_board":"1602494241177600203"}','corners','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(16,'','1591184719872000022','',1,NULL,1802134845000,NULL,NULL,'{"game":"htu","status":"running","terms":{"options":{"columns":"tu"},"turn_time":90000000000,"level":"normal","language":"en","keep":2592000000000000},"seats":[{"trial":2},{"trial":1}],"seed":"628d82cf7ecd46913e83149a5f2feb67e8b3595252b390386d06240c1e08b578","first":1,"options":{"columns":"tu","memory":"off","ties":"sum","turns":"order"},"step":1,"clock":{"deadline":"2027-02-09T01:01:30Z","wait":4,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"first card","moves":1}],"since":"2027-02-09T01:00:00Z"}}','{"rules":{"top":2,"sum_ties":true},"first":1,"grids":[[[],[{"d":4,"c":1}]]],"piles":[[7,3,2,8,4,9,0,6,5,1],[8,0,6,9,1,3,5,7,2]]}',1,0,0,'','{"venue":{"kind":"guest","guild":"1048577805232635904","channel":"1591184719872000022"},"salt":"T3726HBCM6AVW5XW","serial":6,"messages":[{"serial":2,"shows":"board","version":4,"channel":"1591184719872000022","id":"1602494241177600231","shown":4}],"last":"1602494241177600231","last_board":"1602494241177600231"}','htu','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(17,'1048577805228441600','1591184719872000021','',1,NULL,1802134806000,1802134800000,NULL,'{"game":"htu","status":"running","terms":{"options":{"columns":"tu","turns":"together"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"sealed":[2],"trial":1},{"trial":1}],"seed":"177ed7038108641d499af66bed112e78e685815248a7a29709e2007b87270bb1","first":1,"options":{"columns":"tu","memory":"off","ties":"sum","turns":"together"},"step":2,"clock":{"deadline":"2027-02-09T01:01:30Z","wait":4,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"first card","moves":3}],"since":"2027-02-09T01:00:00Z"}}','{"rules":{"top":2,"sum_ties":true,"together":true},"first":1,"grids":[[[{"d":9,"c":2},{"d":2,"c":1}],[{"d":4,"c":1},{"d":0,"c":2}]],[[],[]]],"piles":[[6,4,0,7,5,8,1,3],[2,5,7,8,1,6,9,3]]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000021"},"salt":"6KL2VREV2XZQCCO5","serial":9,"messages":[{"serial":3,"place":"dm","shows":"moved_panel","version":2,"id":"1602494241177600252","shown":2},{"serial":4,"place":"dm","seat":1,"shows":"moved_panel","version":2,"id":"1602494241177600251","shown":2},{"serial":7,"shows":"board","version":4,"minor":true,"earlier":[{"step":1}],"hold":"2027-02-09T01:00:06Z","channel":"1591184719872000021","id":"1602494241177600248","shown":3}],"last":"1602494241177600248","last_board":"1602494241177600248","barred":{"tries":1,"since":"2027-02-09T01:00:00Z","at":"2027-02-09T01:00:10Z","parked":true},"obstacle":"private_thread"}','htu','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(18,'1048577805228441600','1591184719872000000','',1,NULL,1802134806000,1802134800000,NULL,'{"game":"htu","status":"running","terms":{"options":{"columns":"tu","turns":"together"},"practice":true,"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"sealed":[2],"trial":1},{"trial":1}],"seed":"59f50c2bf3db897f60eeddc708e2d75f8e6ace6ba25365a25332d537b95eef80","first":1,"options":{"columns":"tu","memory":"off","ties":"sum","turns":"together"},"step":2,"clock":{"deadline":"2027-02-16T01:00:00Z","wait":4,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"first card","moves":3}],"since":"2027-02-09T01:00:00Z"}}','{"rules":{"top":2,"sum_ties":true,"together":true},"first":1,"grids":[[[{"d":2,"c":1},{"d":9,"c":2}],[{"d":7,"c":2},{"d":5,"c":1}]],[[],[]]],"piles":[[8,7,5,1,6,3,4,0],[3,8,2,4,9,1,0,6]]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"5M74SP3BV6ZFCHQK","serial":10,"messages":[{"serial":3,"place":"dm","shows":"moved_panel","version":2,"id":"1602494241177600274","shown":2},{"serial":4,"place":"dm","seat":1,"shows":"moved_panel","version":2,"id":"1602494241177600273","shown":2},{"serial":7,"shows":"board","version":3,"minor":true,"hold":"2027-02-09T01:00:06Z","channel":"1591184719872000000","id":"1602494241177600283","shown":2}],"last":"1602494241177600283","last_board":"1602494241177600283"}','htu','running',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(19,'1048577805228441600','1591184719872000000','',1,NULL,1802739600000,NULL,NULL,'{"game":"corners","status":"paused","reason":"asked","terms":{"options":{"rounds":"4"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"sealed":[25],"trial":1},{"sealed":[25],"trial":1},{"trial":1}],"seed":"e29f79c7ead1f14912f238a56d59736908f3fe1ad87a97e8c2cd89d8a4799eef","options":{"rounds":"4","set":"3","style":"tokens"},"step":1,"clock":{"deadline":"2027-02-16T01:00:00Z","wait":6,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"round","moves":5}]}}','{"paper":false,"rounds":4,"set":3,"bidder":1,"hands":[[25,50,75,100],[25,50,75,100],[25,50,75,100]],"bid":0,"past":[{"bidder":0,"played":[25,50,50,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"QL4YFAJRQQARM5MN","serial":15,"messages":[{"serial":3,"place":"dm","shows":"moved_panel","version":2,"id":"1602494241177600300","shown":2},{"serial":4,"place":"dm","seat":1,"shows":"moved_panel","version":2,"id":"1602494241177600301","shown":2},{"serial":5,"place":"dm","seat":2,"shows":"moved_panel","version":2,"id":"1602494241177600299","shown":2},{"serial":9,"shows":"board","version":7,"channel":"1591184719872000000","id":"1602494241177600314","shown":7}],"last":"1602494241177600327","last_board":"1602494241177600314"}','corners','paused',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(20,'1048577805228441600','1591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"place":2},{"wins":1,"place":1},{"place":3}],"seed":"fb144320b847203f0929d71336fdf5b0dd2ec5603046950c64ec0f9968bbaa21","first":1,"options":{"rounds":"3","set":"3","style":"tokens"},"step":3,"clock":{"wait":7,"set":"2027-02-09T01:00:00Z"},"watch":{"whole":true,"phases":[{"phase":"round","moves":9}]}}','{"paper":false,"rounds":3,"set":3,"bidder":1,"hands":[[25,50,50,75],[25,50,75,100,100],[25,75,100]],"bid":0,"past":[{"bidder":1,"played":[100,25,75,0,0,0]},{"bidder":2,"played":[25,75,50,0,0,0]},{"bidder":0,"played":[100,50,25,0,0,0]}]}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"USFDP7JEOX7F5PYY","serial":8,"messages":[{"serial":8,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602494241177600350","shown":2}],"last":"1602494241177600350","last_board":"1602494241177600350"}','corners','finished',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(21,'1048577805228441600','1591184719872000000','',1,20,1802136600000,NULL,NULL,'{"game":"corners","status":"lobby","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{"hosts":true},{"presence":"invited","wins":1},{"presence":"invited","opens":true}],"seed":"2fa4883dfaeedceff70e90b8f300385778a7fccc2a97681fbdc400b69b983b9e","clock":{"deadline":"2027-02-09T01:30:00Z","wait":1,"set":"2027-02-09T01:00:00Z","began":"2027-02-09T01:00:00Z"}}',NULL,1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"ZEYQG3GK64UX7J3S","serial":1,"messages":[{"serial":1,"shows":"board","version":2,"channel":"1591184719872000000","id":"1602494241177600352","shown":2}],"last":"1602494241177600352","last_board":"1602494241177600352"}','corners','lobby',NULL,1799438400000,NULL);
INSERT INTO tables VALUES(22,'1048577805228441600','1591184719872000019','',1,NULL,1802134800500,1802134800000,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal","language":"en"},"seats":[{},{},{}],"seed":"643cff2836d178e815f7619aaa157a1f2ac9312fdf8231819bc20ccbc82cea86","first":2,"options":{"cheaters":"4","check":"2","coins":"5","fine":"5","leftover":"1","order":"chosen"},"step":2,"clock":{"wait":6,"set":"2027-02-09T01:00:00Z","hurry":true},"watch":{"whole":true,"phases":[{"phase":"fill","moves":3}]}}','{"table":{"players":3,"conductor":2,"numbers":{"fine":5,"coins":5,"check":2,"leftover":1,"cheaters":4},"phase":0,"stop":1,"coins":[5,5,5,0]},"journal":{"chapter":2,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":1},{"ride":2,"throw":1}],[{"ride":2,"throw":1},{"ride":2,"throw":1}],[{"ride":2,"throw":1},{"ride":2,"throw":1}],null],"drawn":[1,1],"riders":[null,null,[1,2,2,2],[2,2,2,1]]}}',1,0,0,'','{"venue":{"guild":"1048577805228441600","channel":"1591184719872000019"},"salt":"3Q5CQYTAUKMNPHYQ","serial":7,"messages":[{"serial":2,"shows":"past_board","version":4,"minor":true,"chapter":{"step":0},"channel":"1591184719872000019","id":"1602494241177600361","shown":2},{"serial":3,"place":"dm","shows":"panel","version":7,"id":"1602494241177600360","shown":7},{"serial":4,"place":"dm","seat":1,"shows":"panel","version":7,"id":"1602494241177600358","shown":7},{"serial":5,"place":"dm","seat":2,"shows":"panel","version":5,"id":"1602494241177600359","shown":5},{"serial":6,"shows":"past_board","version":4,"chapter":{"step":1},"created":"2027-02-09T01:00:00Z","retry":{"tries":1,"since":"2027-02-09T01:00:00Z","at":"2027-02-09T01:00:00.5Z"}},{"serial":7,"shows":"board","version":2,"created":"2027-02-09T01:00:00Z","untried":1022944983}],"last":"1602494241177600361","last_board":"1602494241177600361"}','tickets','running',NULL,1799438400000,NULL);
INSERT INTO steps VALUES(2,0,'{"0":[50],"1":[25],"2":[100]}','[{"kind":"round","bidder":2,"played":[50,25,100],"holdings":[[25,50,75,100,100],[25,50,75,100],[25,50,75]]}]');
INSERT INTO steps VALUES(2,1,'{"0":[100],"1":[75],"2":[75]}','[{"kind":"round","bidder":0,"played":[100,75,75],"holdings":[[25,50,75,100,100],[25,50,75,100],[25,50,75]]}]');
INSERT INTO steps VALUES(2,2,'{"0":[50],"1":[50],"2":[25]}','[{"kind":"round","bidder":1,"played":[50,50,25],"holdings":[[25,50,50,75,100,100],[25,75,100],[25,50,75]]}]');
INSERT INTO steps VALUES(3,0,'{"0":[100],"1":[25],"2":[75]}','[{"kind":"round","bidder":1,"played":[100,25,75],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,75,100]]}]');
INSERT INTO steps VALUES(3,1,'{"0":[25],"1":[75],"2":[100]}','[{"kind":"round","bidder":2,"played":[25,75,100],"holdings":[[25,50,75,100],[25,50,75,100,100],[25,50,75]]}]');
INSERT INTO steps VALUES(3,2,'{"0":[100],"1":[100],"2":[75]}','[{"kind":"round","bidder":0,"played":[100,100,75],"holdings":[[25,50,75],[25,50,75,100,100,100],[25,50,75]]}]');
INSERT INTO steps VALUES(4,0,'{"0":[100],"1":[25],"2":[75]}','[{"kind":"round","bidder":0,"played":[100,25,75],"holdings":[[25,50,75],[25,50,75,100],[25,50,75,100,100]]}]');
INSERT INTO steps VALUES(4,1,'{"0":[50],"1":[100],"2":[100]}','[{"kind":"round","bidder":1,"played":[50,100,100],"holdings":[[25,50,75],[25,50,75],[25,50,75,100,100,100]]}]');
INSERT INTO steps VALUES(5,0,'{"0":[50],"1":[25],"2":[100]}','[{"kind":"round","bidder":2,"played":[50,25,100],"holdings":[[25,50,75,100,100],[25,50,75,100],[25,50,75]]}]');
INSERT INTO steps VALUES(5,1,'{"0":[75],"1":[100],"2":[25]}','[{"kind":"round","bidder":0,"played":[75,100,25],"holdings":[[25,50,100,100],[25,50,75,100],[25,50,75,75]]}]');
INSERT INTO steps VALUES(5,2,'{"0":[50],"1":[25],"2":[75]}','[{"kind":"round","bidder":1,"played":[50,25,75],"holdings":[[25,50,100,100],[25,50,75,100],[25,50,75,75]]}]');
INSERT INTO steps VALUES(6,0,'{"0":[100],"1":[75],"2":[75]}','[{"kind":"round","bidder":1,"played":[100,75,75],"holdings":[[25,50,75,100],[25,50,100],[25,50,75,75,100]]}]');
INSERT INTO steps VALUES(6,1,'{"0":[100],"1":[25],"2":[75]}','[{"kind":"round","bidder":2,"played":[100,25,75],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,75,100]]}]');
INSERT INTO steps VALUES(6,2,'{"0":[25],"1":[100],"2":[75]}','[{"kind":"round","bidder":0,"played":[25,100,75],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,75,100]]}]');
INSERT INTO steps VALUES(7,0,'{"0":[3]}','[{"kind":"place","seat":0,"digit":6,"column":"H"}]');
INSERT INTO steps VALUES(7,1,'{"0":[2]}','[{"kind":"place","seat":0,"digit":4,"column":"T"}]');
INSERT INTO steps VALUES(7,2,'{"0":[1]}','[{"kind":"place","seat":0,"digit":3,"column":"U"},{"kind":"score","numbers":[643],"points":[1]}]');
INSERT INTO steps VALUES(7,3,'{"0":[3]}','[{"kind":"place","seat":0,"digit":2,"column":"H"}]');
INSERT INTO steps VALUES(7,4,'{"0":[2]}','[{"kind":"place","seat":0,"digit":1,"column":"T"}]');
INSERT INTO steps VALUES(7,5,'{"0":[1]}','[{"kind":"place","seat":0,"digit":0,"column":"U"},{"kind":"score","numbers":[210],"points":[2]}]');
INSERT INTO steps VALUES(7,6,'{"0":[3]}','[{"kind":"place","seat":0,"digit":7,"column":"H"}]');
INSERT INTO steps VALUES(7,7,'{"0":[2]}','[{"kind":"place","seat":0,"digit":8,"column":"T"}]');
INSERT INTO steps VALUES(7,8,'{"0":[1]}','[{"kind":"place","seat":0,"digit":9,"column":"U"},{"kind":"score","numbers":[789],"points":[3]}]');
INSERT INTO steps VALUES(8,0,'{"0":[3]}','[{"kind":"place","seat":0,"digit":8,"column":"H"}]');
INSERT INTO steps VALUES(8,1,'{"0":[2]}','[{"kind":"place","seat":0,"digit":2,"column":"T"}]');
INSERT INTO steps VALUES(8,2,'{"0":[1]}','[{"kind":"place","seat":0,"digit":4,"column":"U"},{"kind":"score","numbers":[824],"points":[1]}]');
INSERT INTO steps VALUES(8,3,'{"0":[3]}','[{"kind":"place","seat":0,"digit":7,"column":"H"}]');
INSERT INTO steps VALUES(8,4,'{"0":[2]}','[{"kind":"place","seat":0,"digit":6,"column":"T"}]');
INSERT INTO steps VALUES(8,5,'{"0":[1]}','[{"kind":"place","seat":0,"digit":3,"column":"U"},{"kind":"score","numbers":[763],"points":[2]}]');
INSERT INTO steps VALUES(8,6,'{"0":[3]}','[{"kind":"place","seat":0,"digit":0,"column":"H"}]');
INSERT INTO steps VALUES(8,7,'{"0":[2]}','[{"kind":"place","seat":0,"digit":9,"column":"T"}]');
INSERT INTO steps VALUES(8,8,'{"0":[1]}','[{"kind":"place","seat":0,"digit":5,"column":"U"},{"kind":"score","numbers":[95],"points":[3]}]');
INSERT INTO steps VALUES(9,0,'{"0":[3]}','[{"kind":"place","seat":0,"digit":8,"column":"H"}]');
INSERT INTO steps VALUES(9,1,'{"0":[0]}','[{"kind":"discard","seat":0,"digit":2}]');
INSERT INTO steps VALUES(10,0,'{"0":[22],"1":[21],"2":[22],"3":[12]}','[{"kind":"board","stop":4,"ride":["cheater","cheater","cheater","passenger"],"discard":["cheater","passenger","cheater","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(10,1,'{"0":[22],"1":[11],"2":[22],"3":[21]}','[{"kind":"board","stop":3,"ride":["cheater","passenger","cheater","cheater"],"discard":["cheater","passenger","cheater","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(10,2,'{"0":[11],"1":[21],"2":[11],"3":[21]}','[{"kind":"board","stop":2,"ride":["passenger","cheater","passenger","cheater"],"discard":["passenger","passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(10,3,'{"0":[11],"1":[22],"2":[11],"3":[21]}','[{"kind":"board","stop":1,"ride":["passenger","cheater","passenger","cheater"],"discard":["passenger","cheater","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(10,4,'{"0":[23,40],"1":[23,14],"2":[23,31],"3":[13,20]}','[{"kind":"auction","bids":[[{"stop":2,"coins":4},{"stop":3,"coins":0}],[{"stop":2,"coins":1},{"stop":3,"coins":4}],[{"stop":2,"coins":3},{"stop":3,"coins":1}],[{"stop":1,"coins":2},{"stop":3,"coins":0}]],"coins":[2,5,3,5]}]');
INSERT INTO steps VALUES(10,5,'{"0":[231],"1":[4132]}','[{"kind":"line","stop":1,"seat":3,"order":[3]},{"kind":"line","stop":2,"seat":0,"order":[1,2,0]},{"kind":"line","stop":3,"seat":1,"order":[3,0,2,1]},{"kind":"split","stop":1,"seat":3,"groups":[[1,1,1,1,1]]},{"kind":"take","seat":3,"group":0}]');
INSERT INTO steps VALUES(10,6,'{"3":[11]}','[{"kind":"check","seat":3,"from":"own","boarded":1,"price":0,"card":"passenger","coins":5}]');
INSERT INTO steps VALUES(10,7,'{"3":[0]}','[{"kind":"pass","seat":3}]');
INSERT INTO steps VALUES(10,8,'{"1":[0]}','[{"kind":"split","stop":2,"seat":1,"groups":[[1,1,2],[1,2,2],[1,2,2]]}]');
INSERT INTO steps VALUES(10,9,'{"2":[0]}','[{"kind":"take","seat":2,"group":0}]');
INSERT INTO steps VALUES(10,10,'{"2":[0]}','[{"kind":"pass","seat":2}]');
INSERT INTO steps VALUES(10,11,'{"0":[1]}','[{"kind":"take","seat":0,"group":1}]');
INSERT INTO steps VALUES(10,12,'{"0":[12]}','[{"kind":"check","seat":0,"from":"own","boarded":2,"price":0,"card":"passenger","coins":2}]');
INSERT INTO steps VALUES(10,13,'{"0":[22]}','[{"kind":"check","seat":0,"from":"leftover","boarded":2,"price":1,"card":"passenger","coins":1}]');
INSERT INTO steps VALUES(10,14,'{"0":[21]}','[{"kind":"check","seat":0,"from":"leftover","boarded":1,"price":1,"card":"passenger","coins":0},{"kind":"pass","seat":0},{"kind":"take","seat":1,"group":2}]');
INSERT INTO steps VALUES(10,15,'{"1":[21]}','[{"kind":"check","seat":1,"from":"leftover","boarded":1,"price":1,"card":"passenger","coins":4}]');
INSERT INTO steps VALUES(10,16,'{"1":[12]}','[{"kind":"check","seat":1,"from":"own","boarded":2,"price":0,"card":"passenger","coins":4}]');
INSERT INTO steps VALUES(10,17,'{"1":[12]}','[{"kind":"check","seat":1,"from":"own","boarded":2,"price":2,"card":"cheater","coins":7}]');
INSERT INTO steps VALUES(10,18,'{"1":[21]}','[{"kind":"check","seat":1,"from":"leftover","boarded":1,"price":1,"card":"cheater","coins":11}]');
INSERT INTO steps VALUES(10,19,'{"1":[22]}','[{"kind":"check","seat":1,"from":"leftover","boarded":2,"price":1,"card":"cheater","coins":15}]');
INSERT INTO steps VALUES(10,20,'{"1":[11]}','[{"kind":"check","seat":1,"from":"own","boarded":1,"price":2,"card":"cheater","coins":18},{"kind":"pass","seat":1}]');
INSERT INTO steps VALUES(10,21,'{"3":[0]}','[{"kind":"split","stop":3,"seat":3,"groups":[[3,3],[3],[3],[3]]}]');
INSERT INTO steps VALUES(10,22,'{"0":[3]}','[{"kind":"take","seat":0,"group":3}]');
INSERT INTO steps VALUES(10,23,'{"0":[13]}','[{"kind":"check","seat":0,"from":"own","boarded":3,"price":0,"card":"cheater","coins":5},{"kind":"pass","seat":0}]');
INSERT INTO steps VALUES(10,24,'{"2":[1]}','[{"kind":"take","seat":2,"group":1}]');
INSERT INTO steps VALUES(10,25,'{"2":[13]}','[{"kind":"check","seat":2,"from":"own","boarded":3,"price":0,"card":"cheater","coins":8},{"kind":"pass","seat":2}]');
INSERT INTO steps VALUES(10,26,'{"1":[2]}','[{"kind":"take","seat":1,"group":2}]');
INSERT INTO steps VALUES(10,27,'{"1":[0]}','[{"kind":"pass","seat":1},{"kind":"take","seat":3,"group":0}]');
INSERT INTO steps VALUES(10,28,'{"3":[23]}','[{"kind":"check","seat":3,"from":"leftover","boarded":3,"price":1,"card":"cheater","coins":9}]');
INSERT INTO steps VALUES(10,29,'{"3":[13]}','[{"kind":"check","seat":3,"from":"own","boarded":3,"price":0,"card":"passenger","coins":9}]');
INSERT INTO steps VALUES(10,30,'{"3":[13]}','[{"kind":"check","seat":3,"from":"own","boarded":3,"price":2,"card":"cheater","coins":12},{"kind":"pass","seat":3}]');
INSERT INTO steps VALUES(11,0,'{"0":[22],"1":[21],"2":[21]}','[{"kind":"board","stop":4,"ride":["cheater","cheater","cheater"],"discard":["cheater","passenger","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(12,0,'{"1":[5050]}','[]');
INSERT INTO steps VALUES(13,0,'{"0":[22],"1":[12],"2":[21],"3":[11]}','[{"kind":"board","stop":4,"ride":["cheater","passenger","cheater","passenger"],"discard":["cheater","cheater","passenger","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(14,0,'{"0":[12]}','[{"kind":"bid","seat":0,"count":1,"face":2}]');
INSERT INTO steps VALUES(15,0,'{"0":[25],"1":[75],"2":[50]}','[{"kind":"round","bidder":2,"played":[25,75,50],"holdings":[[25,50,50,75,100],[25,50,75,100],[25,75,100]]}]');
INSERT INTO steps VALUES(16,0,'{"1":[1]}','[{"kind":"place","seat":1,"digit":4,"column":"U"}]');
INSERT INTO steps VALUES(17,0,'{"0":[2],"1":[1]}','[{"kind":"place","seat":0,"digit":9,"column":"T"},{"kind":"place","seat":1,"digit":4,"column":"U"}]');
INSERT INTO steps VALUES(17,1,'{"0":[1],"1":[2]}','[{"kind":"place","seat":0,"digit":2,"column":"U"},{"kind":"place","seat":1,"digit":0,"column":"T"},{"kind":"score","numbers":[92,4],"points":[1,0]}]');
INSERT INTO steps VALUES(18,0,'{"0":[1],"1":[2]}','[{"kind":"place","seat":0,"digit":2,"column":"U"},{"kind":"place","seat":1,"digit":7,"column":"T"}]');
INSERT INTO steps VALUES(18,1,'{"0":[2],"1":[1]}','[{"kind":"place","seat":0,"digit":9,"column":"T"},{"kind":"place","seat":1,"digit":5,"column":"U"},{"kind":"score","numbers":[92,75],"points":[1,0]}]');
INSERT INTO steps VALUES(19,0,'{"0":[25],"1":[50],"2":[50]}','[{"kind":"round","bidder":0,"played":[25,50,50],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,75,100]]}]');
INSERT INTO steps VALUES(20,0,'{"0":[100],"1":[25],"2":[75]}','[{"kind":"round","bidder":1,"played":[100,25,75],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,75,100]]}]');
INSERT INTO steps VALUES(20,1,'{"0":[25],"1":[75],"2":[50]}','[{"kind":"round","bidder":2,"played":[25,75,50],"holdings":[[25,50,50,75,100],[25,50,75,100],[25,75,100]]}]');
INSERT INTO steps VALUES(20,2,'{"0":[100],"1":[50],"2":[25]}','[{"kind":"round","bidder":0,"played":[100,50,25],"holdings":[[25,50,50,75],[25,50,75,100,100],[25,75,100]]}]');
INSERT INTO steps VALUES(22,0,'{"0":[21],"1":[21],"2":[21]}','[{"kind":"board","stop":4,"ride":["cheater","cheater","cheater"],"discard":["passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(22,1,'{"0":[21],"1":[21],"2":[21]}','[{"kind":"board","stop":3,"ride":["cheater","cheater","cheater"],"discard":["passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO users VALUES('1010000000000000000',0,0,'1591184719872000014',0,'','');
INSERT INTO users VALUES('1010000000004194304',0,0,'1591184719872000015',0,'','');
INSERT INTO users VALUES('1010000000008388608',0,0,'1591184719872000016',0,'','');
INSERT INTO users VALUES('1010000000012582912',0,0,'1591184719872000017',0,'','');
INSERT INTO users VALUES('1010000000016777216',0,0,'1591184719872000018',0,'','');
INSERT INTO guilds VALUES('1048577805228441600',0,0,120000,NULL,'','',0,0);
INSERT INTO identifies VALUES(1799438400000);
INSERT INTO uptime VALUES(1,1802134800000,0,0);
INSERT INTO seasons VALUES('1048577805228441600',1,1802117100000);
INSERT INTO nights VALUES(1,'1048577805228441600','1591184719872000000',1,1802134920000,'{"game":"tickets","terms":{"options":{},"turn_time":90000000000,"thread":true,"level":"","language":"en"},"rounds":2,"lots":"a94911c891eeb22514bdb20f9675ae25ecc97fc250c8ac1300d0e937a152a4fd","stage":"break","host":0,"entrants":[{},{"in":true},{"in":true},{"in":true},{"in":true}],"tables":[[{"id":10,"seats":[4,3,2,1],"ended":true,"seen":true,"places":[4,1,3,2]}]],"counted":1,"clock":{"deadline":"2027-02-09T01:02:00Z"},"threads":{"0":"1602494241177600028"}}',0);
INSERT INTO daily_seeds VALUES(20857,X'314A42A39F8ABF25A775A4810DD20A80DA86B0011DEB21BBDF31B5282BBC3D9A');
INSERT INTO daily_seeds VALUES(20858,X'387BFDB84B56E5D870AA5FA26CA01C380E0CFE42821E68AABA340AF96279BF01');
INSERT INTO daily_marks VALUES(20858,X'A3971BD232E23C3F');
INSERT INTO daily_marks VALUES(20858,X'CC9E41A3C3A2A080');
INSERT INTO daily_groups VALUES('1048577805228441600',20858,2,'1591184719872000000','','en',20858,20859,0);
INSERT INTO abandoned VALUES(1,'1048577805228441600','corners',NULL,'{"players":3,"people":3,"options":{"rounds":"24","set":"3","style":"tokens"},"timing":{"whole":true,"phases":[{"phase":"round","moves":3}]},"phase":"round"}');
INSERT INTO names VALUES('1010000000000000000','','Ada');
INSERT INTO names VALUES('1010000000000000000','1048577805228441600','Ada');
INSERT INTO names VALUES('1010000000000000000','1591184719872000014','Ada');
INSERT INTO names VALUES('1010000000000000000','1591184719872000020','Ada');
INSERT INTO names VALUES('1010000000000000000','1591184719872000022','Ada');
INSERT INTO names VALUES('1010000000004194304','','Ben');
INSERT INTO names VALUES('1010000000004194304','1048577805228441600','Ben');
INSERT INTO names VALUES('1010000000004194304','1591184719872000020','Ben');
INSERT INTO names VALUES('1010000000004194304','1591184719872000022','Ben');
INSERT INTO names VALUES('1010000000008388608','1048577805228441600','Cleo');
INSERT INTO names VALUES('1010000000008388608','1591184719872000020','Cleo');
INSERT INTO names VALUES('1010000000012582912','1048577805228441600','Dev');
INSERT INTO names VALUES('1010000000016777216','1048577805228441600','Olga');
INSERT INTO people VALUES(2,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(2,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(2,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(3,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(3,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(3,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(4,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(4,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(4,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(5,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(5,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(5,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(6,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(6,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(6,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(7,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(8,'1010000000004194304',0,0,0,0,0);
INSERT INTO people VALUES(9,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(10,'1010000000000000000',3,0,0,0,0);
INSERT INTO people VALUES(10,'1010000000004194304',2,0,0,0,0);
INSERT INTO people VALUES(10,'1010000000008388608',1,0,0,0,0);
INSERT INTO people VALUES(10,'1010000000012582912',0,0,0,0,0);
INSERT INTO people VALUES(11,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(12,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(12,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(12,'1010000000008388608',2,1,0,0,0);
INSERT INTO people VALUES(13,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(13,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(13,'1010000000008388608',2,1,0,0,0);
INSERT INTO people VALUES(13,'1010000000012582912',3,1,0,0,0);
INSERT INTO people VALUES(14,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(14,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(14,'1010000000008388608',2,1,0,0,0);
INSERT INTO people VALUES(15,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(15,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(15,'1010000000008388608',2,1,0,0,0);
INSERT INTO people VALUES(16,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(16,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(17,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(17,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(18,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(18,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(19,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(19,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(19,'1010000000008388608',2,1,0,0,0);
INSERT INTO people VALUES(20,'1010000000000000000',0,0,0,0,0);
INSERT INTO people VALUES(20,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(20,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(21,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(21,'1010000000004194304',1,0,0,0,0);
INSERT INTO people VALUES(21,'1010000000008388608',2,0,0,0,0);
INSERT INTO people VALUES(22,'1010000000000000000',0,1,0,0,0);
INSERT INTO people VALUES(22,'1010000000004194304',1,1,0,0,0);
INSERT INTO people VALUES(22,'1010000000008388608',2,1,0,0,0);
INSERT INTO results VALUES(2,'1010000000000000000','1048577805228441600','corners',1802116860000,3,1,1,1057,1000,1057);
INSERT INTO results VALUES(2,'1010000000004194304','1048577805228441600','corners',1802116860000,3,2,1,971,1000,971);
INSERT INTO results VALUES(2,'1010000000008388608','1048577805228441600','corners',1802116860000,3,2,1,971,1000,971);
INSERT INTO results VALUES(3,'1010000000000000000','1048577805228441600','corners',1802116920000,3,2,1,1011,1057,1011);
INSERT INTO results VALUES(3,'1010000000004194304','1048577805228441600','corners',1802116920000,3,1,1,1027,971,1027);
INSERT INTO results VALUES(3,'1010000000008388608','1048577805228441600','corners',1802116920000,3,2,1,958,971,958);
INSERT INTO results VALUES(4,'1010000000000000000','1048577805228441600','corners',1802116980000,3,2,1,986,1011,986);
INSERT INTO results VALUES(4,'1010000000004194304','1048577805228441600','corners',1802116980000,3,2,1,996,1027,996);
INSERT INTO results VALUES(4,'1010000000008388608','1048577805228441600','corners',1802116980000,3,1,1,1011,958,1011);
INSERT INTO results VALUES(5,'1010000000000000000','1048577805228441600','corners',1802117040000,3,1,1,1018,986,1018);
INSERT INTO results VALUES(5,'1010000000004194304','1048577805228441600','corners',1802117040000,3,3,1,934,996,934);
INSERT INTO results VALUES(5,'1010000000008388608','1048577805228441600','corners',1802117040000,3,1,1,1041,1011,1041);
INSERT INTO results VALUES(6,'1010000000000000000','1048577805228441600','corners',1802117100000,3,1,1,1014,1018,1014);
INSERT INTO results VALUES(6,'1010000000004194304','1048577805228441600','corners',1802117100000,3,1,1,949,934,949);
INSERT INTO results VALUES(6,'1010000000008388608','1048577805228441600','corners',1802117100000,3,1,1,1030,1041,1030);
INSERT INTO results VALUES(10,'1010000000000000000','1048577805228441600','tickets',1802134800000,4,2,1,1031,1000,1031);
INSERT INTO results VALUES(10,'1010000000004194304','1048577805228441600','tickets',1802134800000,4,3,1,994,1000,994);
INSERT INTO results VALUES(10,'1010000000008388608','1048577805228441600','tickets',1802134800000,4,1,1,1056,1000,1056);
INSERT INTO results VALUES(10,'1010000000012582912','1048577805228441600','tickets',1802134800000,4,4,1,919,1000,919);
INSERT INTO results VALUES(20,'1010000000000000000','1048577805228441600','corners',1802134800000,3,2,1,1014,1000,1014);
INSERT INTO results VALUES(20,'1010000000004194304','1048577805228441600','corners',1802134800000,3,1,1,1057,1000,1057);
INSERT INTO results VALUES(20,'1010000000008388608','1048577805228441600','corners',1802134800000,3,3,1,928,1000,928);
INSERT INTO messages VALUES('night','1','1048577805228441600','1591184719872000000','',1,0,0,0,0,'{"venue":{"guild":"1048577805228441600","channel":"1591184719872000000"},"salt":"TTJOMKEBB7ZMLDQN","serial":2,"messages":[{"serial":2,"shows":"board","version":1,"channel":"1591184719872000000","id":"1602494241177600095","shown":1}],"last":"1602494241177600095","last_board":"1602494241177600095"}',NULL);
INSERT INTO ratings VALUES('1048577805228441600','corners','1010000000000000000',25.717262170187357,8.0582242228023784,1014,1,0);
INSERT INTO ratings VALUES('1048577805228441600','corners','1010000000004194304',27.869048680749426,8.2052433773979931,1057,1,0);
INSERT INTO ratings VALUES('1048577805228441600','corners','1010000000008388608',21.413689149063217,8.0582242228023784,928,1,0);
INSERT INTO ratings VALUES('1048577805228441600','tickets','1010000000000000000',26.55291815138952,8.1796179883726605,1031,1,0);
INSERT INTO ratings VALUES('1048577805228441600','tickets','1010000000004194304',24.689416369722096,8.0841278801687864,994,1,0);
INSERT INTO ratings VALUES('1048577805228441600','tickets','1010000000008388608',27.795252672501135,8.263571791259416,1056,1,0);
INSERT INTO ratings VALUES('1048577805228441600','tickets','1010000000012582912',20.962412806387246,8.0841278801687864,919,1,0);
INSERT INTO standings VALUES('1048577805228441600',1,'corners',1,'1010000000008388608',1030,5,0,1);
INSERT INTO standings VALUES('1048577805228441600',1,'corners',2,'1010000000000000000',1014,5,0,2);
INSERT INTO standings VALUES('1048577805228441600',1,'corners',3,'1010000000004194304',949,5,0,3);
INSERT INTO daily_days VALUES(20857);
INSERT INTO daily_days VALUES(20858);
INSERT INTO dailies VALUES('1010000000000000000',20857,'daily/7XWRRIAT63NNMFIUQQLPAGWV6H',1,1642,1950,'🔸❌❌',1802117100000);
INSERT INTO dailies VALUES('1010000000000000000',20858,'daily/CBXPCEKA2VUWF5YW7NUXMHUL6E',2,NULL,NULL,NULL,NULL);
INSERT INTO dailies VALUES('1010000000004194304',20858,'daily/45VMECPS2KRCOZKZGSGQ3I45YO',1,1682,2556,'🔸✅❌',1802134800000);
INSERT INTO daily_players VALUES('1048577805228441600',20857,'1010000000000000000');
INSERT INTO daily_players VALUES('1048577805228441600',20858,'1010000000000000000');
INSERT INTO daily_players VALUES('1048577805228441600',20858,'1010000000004194304');
INSERT INTO entrants VALUES(1,0,'1010000000016777216',0,0);
INSERT INTO entrants VALUES(1,1,'1010000000000000000',2,80);
INSERT INTO entrants VALUES(1,2,'1010000000004194304',3,40);
INSERT INTO entrants VALUES(1,3,'1010000000008388608',1,120);
INSERT INTO entrants VALUES(1,4,'1010000000012582912',4,0);
INSERT INTO opinions VALUES(6,'1010000000000000000','fun');
INSERT INTO comments VALUES(1,6,'1010000000000000000',3,'{"rounds":"3","set":"3","style":"tokens"}','Three rounds are too few');
INSERT INTO variants VALUES(1,'1048577805228441600','htu','Short','{"columns":"tu"}',0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',4);
INSERT INTO sqlite_sequence VALUES('tables',22);
INSERT INTO sqlite_sequence VALUES('comments',1);
INSERT INTO sqlite_sequence VALUES('variants',1);
INSERT INTO sqlite_sequence VALUES('nights',1);
COMMIT;
