PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2027-01-08 20:00:00');
INSERT INTO goose_db_version VALUES(2,1,1,'2027-01-08 20:00:00');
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
INSERT INTO tables VALUES(1,'7048577805228441600','7591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"corners","status":"finished","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","wins":1,"rated":{"before":1000,"after":1057},"panel":{"serial":10,"want":1}},{"user":"7010000000004194304","name":"Ben","rated":{"before":1000,"after":1014},"panel":{"serial":9,"want":1}},{"user":"7010000000008388608","name":"Cleo","rated":{"before":1000,"after":928},"panel":{"serial":11,"want":1}}],"seed":"d9877ece6d368aac1a6f419ec627c76b1bfb1fa37c41a11ea46add6a48d89474","first":1,"options":{"rounds":"3","style":"tokens"},"step":3,"clock":{"set":"2027-01-08T20:00:00Z","board":4},"outbox":{"serial":11,"board":{"serial":8,"channel":"7591184719872000000","message":"7591184719872000036","want":4,"shown":4},"past":[]}}','{"paper":false,"rounds":3,"bidder":1,"hands":[[25,50,75,100,100],[25,50,75,100],[25,50,75]],"bid":0,"past":[{"bidder":1,"played":[75,25,50,0,0,0]},{"bidder":2,"played":[50,25,100,0,0,0]},{"bidder":0,"played":[100,75,75,0,0,0]}]}');
INSERT INTO tables VALUES(2,'7048577805228441600','7591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"tickets","status":"finished","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","rated":{"before":1000,"after":928},"panel":{"serial":16,"want":1}},{"user":"7010000000004194304","name":"Ben","wins":1,"rated":{"before":1000,"after":1057},"panel":{"serial":17,"want":1}},{"user":"7010000000008388608","name":"Cleo","rated":{"before":1000,"after":1014},"panel":{"serial":18,"want":1}}],"seed":"4d2e566f8ddd78f34cf4929ef54f635daba384368d8c8542dcb8a99468ef7de3","first":2,"options":{},"step":26,"clock":{"set":"2027-01-08T20:00:00Z","board":4},"outbox":{"serial":18,"board":{"serial":15,"channel":"7591184719872000000","message":"7591184719872000111","want":4,"shown":4},"past":[]}}','{"table":{"players":3,"conductor":2,"phase":6,"stop":3,"coins":[5,21,9,0],"offers":[[{"stop":1,"coins":1},{"stop":3,"coins":2}],[{"stop":2,"coins":4},{"stop":3,"coins":0}],[{"stop":2,"coins":2},{"stop":3,"coins":1}],[{"stop":0,"coins":0},{"stop":0,"coins":0}]],"lines":[[],[0],[2,1],[1,2,0]],"turned":[{"cheaters":1},{"cheaters":2},{"passengers":2},{"passengers":1,"cheaters":3}]},"journal":{"deeds":[{"phase":3,"at":1,"seat":0,"forced":true,"groups":[[4,4,0,0]],"coins":5},{"phase":4,"at":1,"seat":0,"forced":true,"coins":5},{"phase":5,"at":1,"seat":0,"left":8,"coins":5},{"phase":3,"at":2,"seat":2,"groups":[[0,4,2,0],[4,0,2,0]],"coins":5},{"phase":4,"at":2,"seat":1,"group":1,"coins":3},{"phase":5,"at":2,"seat":1,"group":1,"check":{"from":1,"boarded":2},"face":1,"coins":3},{"phase":5,"at":2,"seat":1,"left":5,"coins":3},{"phase":4,"at":2,"seat":2,"forced":true,"coins":5},{"phase":5,"at":2,"seat":2,"group":1,"check":{"from":2,"boarded":0},"price":1,"face":2,"coins":9},{"phase":5,"at":2,"seat":2,"left":10,"coins":9},{"phase":3,"at":3,"seat":1,"groups":[[3,4,1,0],[0,0,0,3],[0,0,2,1]],"coins":3},{"phase":4,"at":3,"seat":2,"group":1,"coins":9},{"phase":5,"at":3,"seat":2,"left":3,"coins":9},{"phase":4,"at":3,"seat":0,"coins":5},{"phase":5,"at":3,"seat":0,"left":11,"coins":5},{"phase":4,"at":3,"seat":1,"forced":true,"group":2,"coins":3},{"phase":5,"at":3,"seat":1,"group":1,"check":{"from":2,"boarded":3},"price":1,"face":1,"coins":2},{"phase":5,"at":3,"seat":1,"group":2,"check":{"from":1,"boarded":3},"face":2,"coins":7},{"phase":5,"at":3,"seat":1,"group":1,"check":{"from":2,"boarded":3},"price":1,"face":2,"coins":11},{"phase":5,"at":3,"seat":1,"check":{"from":2,"boarded":1},"price":1,"face":2,"coins":15},{"phase":5,"at":3,"seat":1,"group":1,"check":{"from":2,"boarded":3},"price":1,"face":2,"coins":19},{"phase":5,"at":3,"seat":1,"check":{"from":2,"boarded":1},"price":1,"face":2,"coins":23},{"phase":5,"at":3,"seat":1,"group":2,"check":{"from":1,"boarded":2},"price":2,"face":1,"coins":21},{"phase":5,"at":3,"seat":1,"left":7,"coins":21}],"chapter":10,"opened":23},"secrets":{"plays":[[{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":2,"throw":1},{"ride":1,"throw":2}],[{"ride":2,"throw":2},{"ride":2,"throw":1},{"ride":2,"throw":1},{"ride":1,"throw":1}],[{"ride":1,"throw":1},{"ride":1,"throw":2},{"ride":2,"throw":1},{"ride":2,"throw":2}],null],"drawn":[2,2,1,2],"riders":[[1,1,2],[1,2],[2,2],[]]}}');
INSERT INTO tables VALUES(3,'7048577805228441600','7591184719872000000','',0,NULL,NULL,NULL,NULL,'{"game":"htu","status":"finished","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","rated":{"before":1000,"after":1014},"panel":{"serial":3,"want":3}},{"user":"7010000000004194304","name":"Ben","rated":{"before":1000,"after":928},"panel":{"serial":4,"want":3}},{"user":"7010000000008388608","name":"Cleo","wins":1,"rated":{"before":1000,"after":1057},"panel":{"serial":5,"want":3}}],"seed":"2c840ec3c0fd581243cea3e828a15c70ce9a7f3b59f9a2aae3eb28cb670f0e97","first":1,"options":{"columns":"htu","memory":"off","ties":"sum","turns":"order"},"step":30,"clock":{"set":"2027-01-08T20:00:00Z","board":4},"outbox":{"serial":8,"board":{"serial":8,"channel":"7591184719872000000","message":"7591184719872000147","want":4,"shown":4},"past":[]}}','{"rules":{"top":3,"sum_ties":true},"first":1,"grids":[[[{"d":7,"c":0},{"d":4,"c":3},{"d":5,"c":2},{"d":2,"c":1}],[{"d":1,"c":0},{"d":3,"c":1},{"d":5,"c":3},{"d":7,"c":2}],[{"d":0,"c":1},{"d":7,"c":3},{"d":2,"c":2}]],[[{"d":1,"c":2},{"d":0,"c":3},{"d":9,"c":1}],[{"d":6,"c":1},{"d":4,"c":3},{"d":8,"c":2}],[{"d":9,"c":0},{"d":1,"c":1},{"d":3,"c":3},{"d":4,"c":2}]],[[{"d":6,"c":1},{"d":3,"c":2},{"d":8,"c":3}],[{"d":2,"c":3},{"d":9,"c":1},{"d":0,"c":2}],[{"d":5,"c":2},{"d":8,"c":1},{"d":6,"c":3}]]],"piles":[[],[],[]]}');
INSERT INTO tables VALUES(4,'7048577805228441600','7591184719872000000','',1,NULL,1799440200000,NULL,NULL,'{"game":"corners","status":"lobby","terms":{"options":{"rounds":"3"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada"},{"user":"7010000000004194304","name":"Ben"},{"name":"Otto","computer":true}],"seed":"181be188dcf20f8fd8d1001f787c1704ef711a1ed566a26b68b5c68785829264","clock":{"set":"2027-01-08T20:00:00Z","board":4,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:30:00Z"},"outbox":{"serial":1,"board":{"serial":1,"channel":"7591184719872000000","message":"7591184719872000156","want":4,"shown":4}}}',NULL);
INSERT INTO tables VALUES(5,'7048577805228441600','7591184719872000000','',1,NULL,1799438420000,NULL,NULL,'{"game":"corners","status":"running","terms":{"options":{"rounds":"4"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[100],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000167","want":5,"shown":5}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000165","want":4,"shown":4}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000166","want":4,"shown":4}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000169","want":4,"shown":4}}],"seed":"984ce1725032ec3855b970d3ecbf14bdb9216f41bbc5da98b7dafc64deb68410","first":2,"options":{"rounds":"4","style":"tokens"},"step":1,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":7,"board":{"serial":7,"channel":"7591184719872000000","message":"7591184719872000174","want":4,"shown":3},"past":[],"hold":"2027-01-08T20:00:20Z"}}','{"paper":false,"rounds":4,"bidder":3,"hands":[[25,50,75,100],[25,50,75,100,100],[25,50,75],[25,50,75,100]],"bid":0,"past":[{"bidder":2,"played":[50,100,100,50,0,0]}]}');
INSERT INTO tables VALUES(6,'7048577805228441600','7591184719872000000','',1,NULL,1799438445000,NULL,NULL,'{"game":"corners","status":"running","terms":{"options":{"rounds":"3","style":"paper"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","panel":{"serial":3,"want":5}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"want":5}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"want":5}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000183","want":5,"shown":5}}],"seed":"9f445367ee0c6f56d3e59bdef423e884456d56198b872a65aadc8f829e0ce35c","first":3,"options":{"rounds":"3","style":"paper"},"step":2,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":7,"board":{"serial":7,"channel":"7591184719872000000","message":"7591184719872000194","want":3,"shown":3},"past":[]}}','{"paper":true,"rounds":3,"bidder":0,"hands":[[21025,2050,3075,19100],[8025,11050,7075,1100],[13025,10050,17050,15075,14100],[22025,18075,4100]],"bid":0,"past":[{"bidder":3,"played":[3075,8025,17050,10050,0,0]}]}');
INSERT INTO tables VALUES(7,'7048577805228441600','7591184719872000000','',1,NULL,1799438420000,NULL,NULL,'{"game":"corners","status":"running","terms":{"options":{"rounds":"3","style":"paper"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[16100],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000202","want":7,"shown":7}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000205","want":7,"shown":7}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000204","want":6,"shown":6}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000206","want":6,"shown":6}}],"seed":"314a42a39f8abf25a775a4810dd20a80da86b0011deb21bbdf31b5282bbc3d9a","options":{"rounds":"3","style":"paper"},"step":3,"clock":{"set":"2027-01-08T20:00:00Z","board":5,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":7,"board":{"serial":7,"channel":"7591184719872000000","message":"7591184719872000210","want":6,"shown":5},"past":[],"hold":"2027-01-08T20:00:20Z"}}','{"paper":true,"rounds":3,"bidder":1,"hands":[[21025,6050,11075,2100,4100,16100],[20025,24050,22075,19100],[10025,12050,8075],[1025,18050,7075]],"bid":24050,"past":[{"bidder":0,"played":[16100,20025,2100,4100,0,0]}]}');
INSERT INTO tables VALUES(8,'7048577805228441600','7591184719872000000','',1,NULL,1799438406000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[11],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000218","want":7,"shown":7}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000219","want":6,"shown":6}},{"name":"Otto","computer":true,"sealed":[12],"panel":{"serial":5,"want":4}}],"seed":"387bfdb84b56e5d870aa5fa26ca01c380e0cfe42821e68aaba340af96279bf01","options":{},"step":2,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":7,"board":{"serial":7,"channel":"7591184719872000000","message":"7591184719872000225","want":4,"shown":3},"past":[],"hold":"2027-01-08T20:00:06Z"}}','{"table":{"players":3,"conductor":0,"phase":0,"stop":1,"coins":[5,5,5,0]},"journal":{"chapter":2,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":1},{"ride":1,"throw":2}],[{"ride":2,"throw":1},{"ride":2,"throw":2}],[{"ride":1,"throw":2},{"ride":2,"throw":1}],null],"drawn":[1,2],"riders":[null,null,[2,2,2,1],[2,1,2,1]]}}');
INSERT INTO tables VALUES(9,'7048577805228441600','7591184719872000000','',1,NULL,1799438420000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"slow":true,"turn_time":86400000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[34,50],"called":true,"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000233","want":11,"shown":11}},{"user":"7010000000004194304","name":"Ben","called":true,"panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000234","want":10,"shown":10}},{"user":"7010000000008388608","name":"Cleo","called":true,"panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000232","want":10,"shown":10}}],"seed":"837fefe5279cfc9e0e427b01e9fa49a31e4cb12690cafb7aa0fe81b34c7f8050","first":1,"options":{},"step":4,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-09T20:00:00Z"},"outbox":{"serial":28,"board":{"serial":24,"channel":"7591184719872000000","message":"7591184719872000254","want":4,"shown":3},"past":[{"serial":28,"channel":"7591184719872000000","message":"7591184719872000257","called_at":4}],"call":27,"hold":"2027-01-08T20:00:20Z"}}','{"table":{"players":3,"conductor":1,"phase":1,"stop":0,"coins":[5,5,5,0]},"journal":{"chapter":4,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":1},{"ride":1,"throw":2},{"ride":2,"throw":2},{"ride":1,"throw":1}],[{"ride":1,"throw":1},{"ride":2,"throw":2},{"ride":1,"throw":2},{"ride":2,"throw":1}],[{"ride":1,"throw":2},{"ride":1,"throw":1},{"ride":2,"throw":2},{"ride":2,"throw":1}],null],"drawn":[1,2,2,2],"riders":[[1,2,2,2],[2,1,2,2],[2,2,1,1],[1,2,1,1]]}}');
INSERT INTO tables VALUES(10,'7048577805228441600','7591184719872000000','',1,NULL,1799438420000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[12],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000264","want":13,"shown":13}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000266","want":12,"shown":12}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000267","want":12,"shown":12}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000265","want":12,"shown":12}}],"seed":"a94911c891eeb22514bdb20f9675ae25ecc97fc250c8ac1300d0e937a152a4fd","first":1,"options":{},"step":5,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":11,"board":{"serial":11,"channel":"7591184719872000000","message":"7591184719872000297","want":4,"shown":3},"past":[],"hold":"2027-01-08T20:00:20Z"}}','{"table":{"players":4,"conductor":1,"phase":2,"stop":0,"coins":[5,5,2,5],"offers":[[{"stop":2,"coins":0},{"stop":3,"coins":5}],[{"stop":0,"coins":5},{"stop":3,"coins":0}],[{"stop":0,"coins":0},{"stop":1,"coins":4}],[{"stop":0,"coins":1},{"stop":1,"coins":1}]],"lines":[[1,3,2],[2,3],[0],[0,1]]},"journal":{"chapter":5,"opened":0},"secrets":{"plays":[[{"ride":1,"throw":1},{"ride":2,"throw":1},{"ride":2,"throw":1},{"ride":2,"throw":2}],[{"ride":1,"throw":2},{"ride":2,"throw":1},{"ride":2,"throw":2},{"ride":1,"throw":1}],[{"ride":2,"throw":2},{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":1,"throw":1}],[{"ride":2,"throw":1},{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":1,"throw":2}]],"drawn":[1,1,2,2],"riders":[[1,1,2,1,2],[2,1,2,2,1],[2,1,2,2,2],[2,1,1,1,2]]}}');
INSERT INTO tables VALUES(11,'7048577805228441600','7591184719872000000','',1,NULL,1799438445000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000306","want":14,"shown":14}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000305","want":13,"shown":13}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000309","want":14,"shown":14}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000307","want":13,"shown":13}}],"seed":"3e01c3d906865c6f37491e5f0ae4ba1caacf9b68a5267c6c5fc087cb70df5b51","first":2,"options":{},"step":6,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":12,"board":{"serial":12,"channel":"7591184719872000000","message":"7591184719872000341","want":3,"shown":3},"past":[]}}','{"table":{"players":4,"conductor":2,"phase":3,"stop":1,"coins":[5,5,5,5],"offers":[[{"stop":1,"coins":4},{"stop":3,"coins":0}],[{"stop":1,"coins":0},{"stop":2,"coins":0}],[{"stop":1,"coins":2},{"stop":2,"coins":3}],[{"stop":1,"coins":0},{"stop":2,"coins":1}]],"lines":[[],[3,0,1,2],[3,1,2],[0]]},"journal":{"chapter":6,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":1},{"ride":1,"throw":1},{"ride":1,"throw":2},{"ride":2,"throw":2}],[{"ride":1,"throw":1},{"ride":1,"throw":2},{"ride":2,"throw":1},{"ride":2,"throw":2}],[{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":2,"throw":1},{"ride":1,"throw":2}],[{"ride":2,"throw":1},{"ride":2,"throw":1},{"ride":1,"throw":1},{"ride":2,"throw":2}]],"drawn":[2,1,1,1],"riders":[[1,2,1,2,2],[1,1,1,2,2],[1,1,1,1,2],[2,2,1,2,2]]}}');
INSERT INTO tables VALUES(12,'7048577805228441600','7591184719872000000','',1,NULL,1799438445000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000348","want":13,"shown":13}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000350","want":13,"shown":13}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000351","want":14,"shown":14}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000349","want":15,"shown":15}}],"seed":"6eccf1bba9c5284e429173d13425349a5ff4c8fd651e175aeeb74f5a77e95d3b","first":1,"options":{},"step":7,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":13,"board":{"serial":13,"channel":"7591184719872000000","message":"7591184719872000387","want":3,"shown":3},"past":[]}}','{"table":{"players":4,"conductor":1,"phase":4,"stop":0,"coins":[5,5,5,3],"offers":[[{"stop":2,"coins":0},{"stop":3,"coins":0}],[{"stop":0,"coins":0},{"stop":1,"coins":2}],[{"stop":1,"coins":2},{"stop":2,"coins":1}],[{"stop":0,"coins":1},{"stop":1,"coins":4}]],"lines":[[3,1],[2,3,1],[2,0],[0]],"groups":[[3,0,0,0],[2,0,0,0],[0,0,0,0],[0,0,0,0]]},"journal":{"deeds":[{"phase":3,"at":0,"seat":3,"groups":[[3,0,0,0],[2,0,0,0]],"coins":3}],"chapter":7,"opened":0},"secrets":{"plays":[[{"ride":1,"throw":2},{"ride":2,"throw":1},{"ride":1,"throw":2},{"ride":2,"throw":1}],[{"ride":2,"throw":2},{"ride":1,"throw":1},{"ride":2,"throw":1},{"ride":2,"throw":1}],[{"ride":2,"throw":1},{"ride":2,"throw":1},{"ride":1,"throw":2},{"ride":1,"throw":2}],[{"ride":1,"throw":1},{"ride":1,"throw":1},{"ride":2,"throw":2},{"ride":2,"throw":2}]],"drawn":[1,1,2,1],"riders":[[2,1,2,1,2],[2,2,2,1,1],[2,1,2,1,1],[1,2,1,1,2]]}}');
INSERT INTO tables VALUES(13,'7048577805228441600','7591184719872000000','',1,NULL,1799438445000,NULL,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000397","want":14,"shown":14}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000394","want":13,"shown":13}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000395","want":14,"shown":14}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000398","want":14,"shown":14}}],"seed":"21473e89362f469b73acc6c3565825a0d50f51f96e722347d72b59b8227d4506","first":1,"options":{},"step":6,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":12,"board":{"serial":12,"channel":"7591184719872000000","message":"7591184719872000431","want":3,"shown":3},"past":[]}}','{"table":{"players":4,"conductor":1,"phase":5,"stop":0,"coins":[5,5,3,3],"offers":[[{"stop":1,"coins":1},{"stop":2,"coins":1}],[{"stop":1,"coins":0},{"stop":3,"coins":2}],[{"stop":2,"coins":3},{"stop":3,"coins":2}],[{"stop":0,"coins":1},{"stop":3,"coins":4}]],"lines":[[3],[0,1],[0,2],[3,1,2]],"groups":[[5,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"free":true},"journal":{"deeds":[{"phase":3,"at":0,"seat":3,"forced":true,"groups":[[5,0,0,0]],"coins":3},{"phase":4,"at":0,"seat":3,"forced":true,"coins":3}],"chapter":6,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":2},{"ride":2,"throw":1},{"ride":1,"throw":2},{"ride":1,"throw":1}],[{"ride":2,"throw":1},{"ride":2,"throw":2},{"ride":2,"throw":1},{"ride":1,"throw":1}],[{"ride":1,"throw":1},{"ride":1,"throw":1},{"ride":2,"throw":2},{"ride":2,"throw":2}],[{"ride":1,"throw":1},{"ride":1,"throw":2},{"ride":2,"throw":2},{"ride":2,"throw":1}]],"drawn":[1,2,2,2],"riders":[[2,1,2,2,1],[2,1,2,2,2],[1,2,2,1,2],[1,1,2,2,1]]}}');
INSERT INTO tables VALUES(14,'7048577805228441600','7591184719872000000','',1,NULL,1799438445000,NULL,NULL,'{"game":"htu","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","panel":{"serial":3,"want":2}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"want":2}}],"seed":"a1ced239de959f76bf5ab58c8e61eb900c72ee7e53331554dcf76aa0aa1a4dc4","options":{"columns":"htu","memory":"off","ties":"sum","turns":"order"},"step":7,"clock":{"set":"2027-01-08T20:00:00Z","board":5,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":5,"board":{"serial":5,"channel":"7591184719872000000","message":"7591184719872000443","want":5,"shown":5},"past":[]}}','{"rules":{"top":3,"sum_ties":true},"first":0,"grids":[[[{"d":0,"c":1},{"d":6,"c":3},{"d":2,"c":2}],[{"d":6,"c":3},{"d":7,"c":1},{"d":8,"c":2}]],[[],[{"d":9,"c":1}]]],"piles":[[1,4,3,8,5,7,9],[0,3,4,5,2,1]]}');
INSERT INTO tables VALUES(15,'7048577805228441600','7591184719872000000','',1,NULL,1799438420000,NULL,NULL,'{"game":"htu","status":"running","terms":{"options":{"columns":"tu","memory":"on","turns":"together"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[1],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000450","want":6,"shown":6}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000453","want":5,"shown":5}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000452","want":5,"shown":5}}],"seed":"33f157282afa440dfb679aac0dc09769e61d1fb237cde886938a75b111a52d46","options":{"columns":"tu","memory":"on","ties":"sum","turns":"together"},"step":2,"clock":{"set":"2027-01-08T20:00:00Z","board":3,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":6,"board":{"serial":6,"channel":"7591184719872000000","message":"7591184719872000457","want":4,"shown":3},"past":[],"hold":"2027-01-08T20:00:20Z"}}','{"rules":{"top":2,"memory":true,"sum_ties":true,"together":true},"first":0,"grids":[[[{"d":2,"c":2},{"d":1,"c":1}],[{"d":2,"c":1},{"d":1,"c":2}],[{"d":4,"c":1},{"d":9,"c":2}]],[[],[],[]]],"piles":[[4,0,9,5,6,8,7,3],[3,6,4,8,9,7,0,5],[0,1,8,7,5,6,3,2]]}');
INSERT INTO tables VALUES(16,'7048577805228441600','7591184719872000000','',1,NULL,1799438406000,NULL,NULL,'{"game":"htu","status":"running","terms":{"options":{"turns":"together"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[1],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000466","want":5,"shown":5}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000465","want":4,"shown":4}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000467","want":4,"shown":4}}],"seed":"c8c839492da3b333bb25d77bb39f40c55e4890521e53b60d5382898c849e5abe","first":2,"options":{"columns":"htu","memory":"off","ties":"sum","turns":"together"},"step":1,"clock":{"set":"2027-01-08T20:00:00Z","board":7,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-08T20:01:30Z"},"outbox":{"serial":5,"board":{"serial":2,"channel":"7591184719872000000","message":"7591184719872000464","want":8,"shown":7},"past":[],"hold":"2027-01-08T20:00:06Z"}}','{"rules":{"top":3,"sum_ties":true,"together":true},"first":2,"grids":[[[{"d":0,"c":0}],[{"d":9,"c":0}],[{"d":8,"c":3}]]],"piles":[[7,1,8,2,3,9,4,5,6],[7,6,8,5,4,3,0,1,2],[4,3,7,5,2,6,0,9,1]]}');
INSERT INTO tables VALUES(17,'7048577805228441600','7591184719872000000','',1,NULL,1800043200000,NULL,NULL,'{"game":"htu","status":"paused","reason":"asked","terms":{"options":{"columns":"tu","ties":"shared"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","paused":true,"panel":{"serial":3,"want":4}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"want":4}}],"seed":"628d82cf7ecd46913e83149a5f2feb67e8b3595252b390386d06240c1e08b578","first":1,"options":{"columns":"tu","memory":"off","ties":"shared","turns":"order"},"step":4,"clock":{"set":"2027-01-08T20:00:00Z","board":4,"began":"2027-01-08T20:00:00Z","deadline":"2027-01-15T20:00:00Z"},"outbox":{"serial":6,"board":{"serial":6,"channel":"7591184719872000000","message":"7591184719872000483","want":4,"shown":4},"past":[]}}','{"rules":{"top":2},"first":1,"grids":[[[{"d":7,"c":1},{"d":3,"c":2}],[{"d":4,"c":1},{"d":8,"c":2}]],[[],[]]],"piles":[[2,8,4,9,0,6,5,1],[0,6,9,1,3,5,7,2]]}');
INSERT INTO tables VALUES(18,'7048577805228441600','7591184719872000000','',1,NULL,1799438400500,1799438400000,NULL,'{"game":"corners","status":"running","terms":{"options":{"rounds":"4"},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[100],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000493","want":5,"shown":5}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000497","want":4,"shown":4}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000495","want":4,"shown":4}},{"user":"7010000000012582912","name":"Dev","panel":{"serial":6,"channel":"7591184719872000015","message":"7591184719872000494","want":4,"shown":4}}],"seed":"177ed7038108641d499af66bed112e78e685815248a7a29709e2007b87270bb1","first":3,"options":{"rounds":"4","style":"tokens"},"step":1,"clock":{"set":"2027-01-08T20:00:00Z","board":3},"outbox":{"serial":7,"board":{"serial":7,"want":4},"past":[{"serial":2,"channel":"7591184719872000000","message":"7591184719872000496","want":7,"shown":3,"story":"Everyone starts with a 25, 50, 75 and 100. Collect **all four corners of one value** to win."}],"urgent":true,"retry":{"tries":1,"since":"2027-01-08T20:00:00Z","at":"2027-01-08T20:00:00.5Z"}}}','{"paper":false,"rounds":4,"bidder":0,"hands":[[25,25,50,75,100],[25,50,75,100],[25,50,75,100],[50,75,100]],"bid":0,"past":[{"bidder":3,"played":[25,100,100,25,0,0]}]}');
INSERT INTO tables VALUES(19,'7048577805228441600','7591184719872000000','',1,NULL,1799438400500,1799438400000,NULL,'{"game":"tickets","status":"running","terms":{"options":{},"turn_time":90000000000,"level":"normal"},"seats":[{"user":"7010000000000000000","name":"Ada","sealed":[12],"panel":{"serial":3,"channel":"7591184719872000012","message":"7591184719872000504","want":7,"shown":7}},{"user":"7010000000004194304","name":"Ben","panel":{"serial":4,"channel":"7591184719872000013","message":"7591184719872000506","want":6,"shown":6}},{"user":"7010000000008388608","name":"Cleo","panel":{"serial":5,"channel":"7591184719872000014","message":"7591184719872000505","want":6,"shown":6}}],"seed":"59f50c2bf3db897f60eeddc708e2d75f8e6ace6ba25365a25332d537b95eef80","options":{},"step":2,"clock":{"set":"2027-01-08T20:00:00Z","board":3},"outbox":{"serial":7,"board":{"serial":7,"want":4},"past":[{"serial":2,"channel":"7591184719872000000","message":"7591184719872000503","want":6,"shown":3,"story":"You are ticket inspectors: each cheater you catch pays 5 coins, and most coins wins. First you all fill the bus in secret, from its last stop back to its first."},{"serial":6,"want":6,"story":"**Stop 4** has its 4 face-down cards: one from each player, and one drawn blind from those thrown away."}],"urgent":true,"retry":{"tries":1,"since":"2027-01-08T20:00:00Z","at":"2027-01-08T20:00:00.5Z"}}}','{"table":{"players":3,"conductor":0,"phase":0,"stop":1,"coins":[5,5,5,0]},"journal":{"chapter":2,"opened":0},"secrets":{"plays":[[{"ride":2,"throw":1},{"ride":1,"throw":1}],[{"ride":1,"throw":1},{"ride":2,"throw":2}],[{"ride":2,"throw":1},{"ride":1,"throw":1}],null],"drawn":[1,1],"riders":[null,null,[2,1,1,1],[2,1,1,2]]}}');
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    step     INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    events   TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
) STRICT, WITHOUT ROWID;
INSERT INTO steps VALUES(1,0,'{"0":[75],"1":[25],"2":[50]}','[{"kind":"round","bidder":1,"played":[75,25,50],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,75,100]]}]');
INSERT INTO steps VALUES(1,1,'{"0":[50],"1":[25],"2":[100]}','[{"kind":"round","bidder":2,"played":[50,25,100],"holdings":[[25,50,75,100,100],[25,50,75,100],[25,50,75]]}]');
INSERT INTO steps VALUES(1,2,'{"0":[100],"1":[75],"2":[75]}','[{"kind":"round","bidder":0,"played":[100,75,75],"holdings":[[25,50,75,100,100],[25,50,75,100],[25,50,75]]}]');
INSERT INTO steps VALUES(2,0,'{"0":[22],"1":[22],"2":[11]}','[{"kind":"board","stop":4,"ride":["cheater","cheater","passenger"],"discard":["cheater","cheater","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(2,1,'{"0":[11],"1":[21],"2":[12]}','[{"kind":"board","stop":3,"ride":["passenger","cheater","passenger"],"discard":["passenger","passenger","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(2,2,'{"0":[21],"1":[21],"2":[21]}','[{"kind":"board","stop":2,"ride":["cheater","cheater","cheater"],"discard":["passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(2,3,'{"0":[12],"1":[11],"2":[22]}','[{"kind":"board","stop":1,"ride":["passenger","passenger","cheater"],"discard":["cheater","passenger","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(2,4,'{"0":[24,12],"1":[34,40],"2":[34,21]}','[{"kind":"auction","bids":[[{"stop":2,"coins":1},{"stop":4,"coins":2}],[{"stop":3,"coins":4},{"stop":4,"coins":0}],[{"stop":3,"coins":2},{"stop":4,"coins":1}]],"coins":[5,3,5]}]');
INSERT INTO steps VALUES(2,5,'{"0":[231],"1":[32]}','[{"kind":"line","stop":2,"seat":0,"order":[0]},{"kind":"line","stop":3,"seat":1,"order":[2,1]},{"kind":"line","stop":4,"seat":0,"order":[1,2,0]},{"kind":"split","stop":2,"seat":0,"groups":[[1,1,1,1,2,2,2,2]]},{"kind":"take","seat":0,"group":0}]');
INSERT INTO steps VALUES(2,6,'{"0":[0]}','[{"kind":"pass","seat":0}]');
INSERT INTO steps VALUES(2,7,'{"2":[1,0,4,2]}','[{"kind":"split","stop":3,"seat":2,"groups":[[2,2,2,2,3,3],[1,1,1,1,3,3]]}]');
INSERT INTO steps VALUES(2,8,'{"1":[1]}','[{"kind":"take","seat":1,"group":1}]');
INSERT INTO steps VALUES(2,9,'{"1":[13]}','[{"kind":"check","seat":1,"from":"own","boarded":3,"price":0,"card":"passenger","coins":3}]');
INSERT INTO steps VALUES(2,10,'{"1":[0]}','[{"kind":"pass","seat":1},{"kind":"take","seat":2,"group":0}]');
INSERT INTO steps VALUES(2,11,'{"2":[21]}','[{"kind":"check","seat":2,"from":"leftover","boarded":1,"price":1,"card":"cheater","coins":9}]');
INSERT INTO steps VALUES(2,12,'{"2":[0]}','[{"kind":"pass","seat":2}]');
INSERT INTO steps VALUES(2,13,'{"1":[1,3,4,1,0,0,3]}','[{"kind":"split","stop":4,"seat":1,"groups":[[1,1,1,2,2,2,2,3],[4,4,4],[3,3,4]]}]');
INSERT INTO steps VALUES(2,14,'{"2":[1]}','[{"kind":"take","seat":2,"group":1}]');
INSERT INTO steps VALUES(2,15,'{"2":[0]}','[{"kind":"pass","seat":2}]');
INSERT INTO steps VALUES(2,16,'{"0":[0]}','[{"kind":"take","seat":0,"group":0}]');
INSERT INTO steps VALUES(2,17,'{"0":[0]}','[{"kind":"pass","seat":0},{"kind":"take","seat":1,"group":2}]');
INSERT INTO steps VALUES(2,18,'{"1":[24]}','[{"kind":"check","seat":1,"from":"leftover","boarded":4,"price":1,"card":"passenger","coins":2}]');
INSERT INTO steps VALUES(2,19,'{"1":[14]}','[{"kind":"check","seat":1,"from":"own","boarded":4,"price":0,"card":"cheater","coins":7}]');
INSERT INTO steps VALUES(2,20,'{"1":[24]}','[{"kind":"check","seat":1,"from":"leftover","boarded":4,"price":1,"card":"cheater","coins":11}]');
INSERT INTO steps VALUES(2,21,'{"1":[22]}','[{"kind":"check","seat":1,"from":"leftover","boarded":2,"price":1,"card":"cheater","coins":15}]');
INSERT INTO steps VALUES(2,22,'{"1":[24]}','[{"kind":"check","seat":1,"from":"leftover","boarded":4,"price":1,"card":"cheater","coins":19}]');
INSERT INTO steps VALUES(2,23,'{"1":[22]}','[{"kind":"check","seat":1,"from":"leftover","boarded":2,"price":1,"card":"cheater","coins":23}]');
INSERT INTO steps VALUES(2,24,'{"1":[13]}','[{"kind":"check","seat":1,"from":"own","boarded":3,"price":2,"card":"passenger","coins":21}]');
INSERT INTO steps VALUES(2,25,'{"1":[0]}','[{"kind":"pass","seat":1}]');
INSERT INTO steps VALUES(3,0,'{"1":[0]}','[{"kind":"discard","seat":1,"digit":1}]');
INSERT INTO steps VALUES(3,1,'{"1":[1]}','[{"kind":"place","seat":1,"digit":3,"column":"U"}]');
INSERT INTO steps VALUES(3,2,'{"2":[1]}','[{"kind":"place","seat":2,"digit":0,"column":"U"}]');
INSERT INTO steps VALUES(3,3,'{"0":[0]}','[{"kind":"discard","seat":0,"digit":7}]');
INSERT INTO steps VALUES(3,4,'{"0":[3]}','[{"kind":"place","seat":0,"digit":4,"column":"H"}]');
INSERT INTO steps VALUES(3,5,'{"1":[3]}','[{"kind":"place","seat":1,"digit":5,"column":"H"}]');
INSERT INTO steps VALUES(3,6,'{"2":[3]}','[{"kind":"place","seat":2,"digit":7,"column":"H"}]');
INSERT INTO steps VALUES(3,7,'{"0":[2]}','[{"kind":"place","seat":0,"digit":5,"column":"T"}]');
INSERT INTO steps VALUES(3,8,'{"1":[2]}','[{"kind":"place","seat":1,"digit":7,"column":"T"}]');
INSERT INTO steps VALUES(3,9,'{"2":[2]}','[{"kind":"place","seat":2,"digit":2,"column":"T"}]');
INSERT INTO steps VALUES(3,10,'{"0":[1]}','[{"kind":"place","seat":0,"digit":2,"column":"U"},{"kind":"score","numbers":[452,573,720],"points":[0,0,1]}]');
INSERT INTO steps VALUES(3,11,'{"2":[0]}','[{"kind":"discard","seat":2,"digit":9}]');
INSERT INTO steps VALUES(3,12,'{"2":[1]}','[{"kind":"place","seat":2,"digit":1,"column":"U"}]');
INSERT INTO steps VALUES(3,13,'{"0":[2]}','[{"kind":"place","seat":0,"digit":1,"column":"T"}]');
INSERT INTO steps VALUES(3,14,'{"1":[1]}','[{"kind":"place","seat":1,"digit":6,"column":"U"}]');
INSERT INTO steps VALUES(3,15,'{"2":[3]}','[{"kind":"place","seat":2,"digit":3,"column":"H"}]');
INSERT INTO steps VALUES(3,16,'{"0":[3]}','[{"kind":"place","seat":0,"digit":0,"column":"H"}]');
INSERT INTO steps VALUES(3,17,'{"1":[3]}','[{"kind":"place","seat":1,"digit":4,"column":"H"}]');
INSERT INTO steps VALUES(3,18,'{"2":[2]}','[{"kind":"place","seat":2,"digit":4,"column":"T"}]');
INSERT INTO steps VALUES(3,19,'{"0":[1]}','[{"kind":"place","seat":0,"digit":9,"column":"U"}]');
INSERT INTO steps VALUES(3,20,'{"1":[2]}','[{"kind":"place","seat":1,"digit":8,"column":"T"},{"kind":"score","numbers":[19,486,341],"points":[0,1,1]}]');
INSERT INTO steps VALUES(3,21,'{"0":[1]}','[{"kind":"place","seat":0,"digit":6,"column":"U"}]');
INSERT INTO steps VALUES(3,22,'{"1":[3]}','[{"kind":"place","seat":1,"digit":2,"column":"H"}]');
INSERT INTO steps VALUES(3,23,'{"2":[2]}','[{"kind":"place","seat":2,"digit":5,"column":"T"}]');
INSERT INTO steps VALUES(3,24,'{"0":[2]}','[{"kind":"place","seat":0,"digit":3,"column":"T"}]');
INSERT INTO steps VALUES(3,25,'{"1":[1]}','[{"kind":"place","seat":1,"digit":9,"column":"U"}]');
INSERT INTO steps VALUES(3,26,'{"2":[1]}','[{"kind":"place","seat":2,"digit":8,"column":"U"}]');
INSERT INTO steps VALUES(3,27,'{"0":[3]}','[{"kind":"place","seat":0,"digit":8,"column":"H"}]');
INSERT INTO steps VALUES(3,28,'{"1":[2]}','[{"kind":"place","seat":1,"digit":0,"column":"T"}]');
INSERT INTO steps VALUES(3,29,'{"2":[3]}','[{"kind":"place","seat":2,"digit":6,"column":"H"},{"kind":"score","numbers":[836,209,658],"points":[1,1,1]}]');
INSERT INTO steps VALUES(5,0,'{"0":[50],"1":[100],"2":[100],"3":[50]}','[{"kind":"round","bidder":2,"played":[50,100,100,50],"holdings":[[25,50,75,100],[25,50,75,100,100],[25,50,75],[25,50,75,100]]}]');
INSERT INTO steps VALUES(6,0,'{"3":[10050]}','[]');
INSERT INTO steps VALUES(6,1,'{"0":[3075],"1":[8025],"2":[17050]}','[{"kind":"round","bidder":3,"played":[75,25,50,50],"holdings":[[25,50,75,100],[25,50,75,100],[25,50,50,75,100],[25,75,100]]}]');
INSERT INTO steps VALUES(7,0,'{"0":[16100]}','[]');
INSERT INTO steps VALUES(7,1,'{"1":[20025],"2":[2100],"3":[4100]}','[{"kind":"round","bidder":0,"played":[100,25,100,100],"holdings":[[25,50,75,100,100,100],[25,50,75,100],[25,50,75],[25,50,75]]}]');
INSERT INTO steps VALUES(7,2,'{"1":[24050]}','[]');
INSERT INTO steps VALUES(8,0,'{"0":[21],"1":[21],"2":[12]}','[{"kind":"board","stop":4,"ride":["cheater","cheater","passenger"],"discard":["passenger","passenger","cheater"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(8,1,'{"0":[12],"1":[22],"2":[21]}','[{"kind":"board","stop":3,"ride":["passenger","cheater","cheater"],"discard":["cheater","cheater","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(9,0,'{"0":[21],"1":[11],"2":[12]}','[{"kind":"board","stop":4,"ride":["cheater","passenger","passenger"],"discard":["passenger","passenger","cheater"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(9,1,'{"0":[12],"1":[22],"2":[11]}','[{"kind":"board","stop":3,"ride":["passenger","cheater","passenger"],"discard":["cheater","cheater","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(9,2,'{"0":[22],"1":[12],"2":[22]}','[{"kind":"board","stop":2,"ride":["cheater","passenger","cheater"],"discard":["cheater","cheater","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(9,3,'{"0":[11],"1":[21],"2":[21]}','[{"kind":"board","stop":1,"ride":["passenger","cheater","cheater"],"discard":["passenger","passenger","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(10,0,'{"0":[11],"1":[12],"2":[22],"3":[21]}','[{"kind":"board","stop":4,"ride":["passenger","passenger","cheater","cheater"],"discard":["passenger","cheater","cheater","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(10,1,'{"0":[21],"1":[21],"2":[22],"3":[22]}','[{"kind":"board","stop":3,"ride":["cheater","cheater","cheater","cheater"],"discard":["passenger","passenger","cheater","cheater"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(10,2,'{"0":[21],"1":[22],"2":[11],"3":[11]}','[{"kind":"board","stop":2,"ride":["cheater","cheater","passenger","passenger"],"discard":["passenger","cheater","passenger","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(10,3,'{"0":[22],"1":[11],"2":[11],"3":[12]}','[{"kind":"board","stop":1,"ride":["cheater","passenger","passenger","passenger"],"discard":["cheater","passenger","passenger","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(10,4,'{"0":[34,5],"1":[14,50],"2":[12,4],"3":[12,11]}','[{"kind":"auction","bids":[[{"stop":3,"coins":0},{"stop":4,"coins":5}],[{"stop":1,"coins":5},{"stop":4,"coins":0}],[{"stop":1,"coins":0},{"stop":2,"coins":4}],[{"stop":1,"coins":1},{"stop":2,"coins":1}]],"coins":[5,5,2,5]}]');
INSERT INTO steps VALUES(11,0,'{"0":[21],"1":[11],"2":[22],"3":[21]}','[{"kind":"board","stop":4,"ride":["cheater","passenger","cheater","cheater"],"discard":["passenger","passenger","cheater","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(11,1,'{"0":[11],"1":[12],"2":[11],"3":[21]}','[{"kind":"board","stop":3,"ride":["passenger","passenger","passenger","cheater"],"discard":["passenger","cheater","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(11,2,'{"0":[12],"1":[21],"2":[21],"3":[11]}','[{"kind":"board","stop":2,"ride":["passenger","cheater","cheater","passenger"],"discard":["cheater","passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(11,3,'{"0":[22],"1":[22],"2":[12],"3":[22]}','[{"kind":"board","stop":1,"ride":["cheater","cheater","passenger","cheater"],"discard":["cheater","cheater","cheater","cheater"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(11,4,'{"0":[24,40],"1":[23,0],"2":[23,23],"3":[23,1]}','[{"kind":"auction","bids":[[{"stop":2,"coins":4},{"stop":4,"coins":0}],[{"stop":2,"coins":0},{"stop":3,"coins":0}],[{"stop":2,"coins":2},{"stop":3,"coins":3}],[{"stop":2,"coins":0},{"stop":3,"coins":1}]],"coins":[5,5,5,5]}]');
INSERT INTO steps VALUES(11,5,'{"0":[4123],"2":[423]}','[{"kind":"line","stop":2,"seat":0,"order":[3,0,1,2]},{"kind":"line","stop":3,"seat":2,"order":[3,1,2]},{"kind":"line","stop":4,"seat":0,"order":[0]}]');
INSERT INTO steps VALUES(12,0,'{"0":[12],"1":[22],"2":[21],"3":[11]}','[{"kind":"board","stop":4,"ride":["passenger","cheater","cheater","passenger"],"discard":["cheater","cheater","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(12,1,'{"0":[21],"1":[11],"2":[21],"3":[11]}','[{"kind":"board","stop":3,"ride":["cheater","passenger","cheater","passenger"],"discard":["passenger","passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(12,2,'{"0":[12],"1":[21],"2":[12],"3":[22]}','[{"kind":"board","stop":2,"ride":["passenger","cheater","passenger","cheater"],"discard":["cheater","passenger","cheater","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(12,3,'{"0":[21],"1":[21],"2":[12],"3":[22]}','[{"kind":"board","stop":1,"ride":["cheater","cheater","passenger","cheater"],"discard":["passenger","passenger","cheater","cheater"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(12,4,'{"0":[34,0],"1":[12,2],"2":[23,21],"3":[12,14]}','[{"kind":"auction","bids":[[{"stop":3,"coins":0},{"stop":4,"coins":0}],[{"stop":1,"coins":0},{"stop":2,"coins":2}],[{"stop":2,"coins":2},{"stop":3,"coins":1}],[{"stop":1,"coins":1},{"stop":2,"coins":4}]],"coins":[5,5,5,3]}]');
INSERT INTO steps VALUES(12,5,'{"2":[31],"3":[42,342]}','[{"kind":"line","stop":1,"seat":3,"order":[3,1]},{"kind":"line","stop":2,"seat":3,"order":[2,3,1]},{"kind":"line","stop":3,"seat":2,"order":[2,0]},{"kind":"line","stop":4,"seat":0,"order":[0]}]');
INSERT INTO steps VALUES(12,6,'{"3":[0]}','[{"kind":"split","stop":1,"seat":3,"groups":[[1,1,1],[1,1]]}]');
INSERT INTO steps VALUES(13,0,'{"0":[22],"1":[21],"2":[11],"3":[11]}','[{"kind":"board","stop":4,"ride":["cheater","cheater","passenger","passenger"],"discard":["cheater","passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(13,1,'{"0":[21],"1":[22],"2":[11],"3":[12]}','[{"kind":"board","stop":3,"ride":["cheater","cheater","passenger","passenger"],"discard":["passenger","cheater","passenger","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(13,2,'{"0":[12],"1":[21],"2":[22],"3":[22]}','[{"kind":"board","stop":2,"ride":["passenger","cheater","cheater","cheater"],"discard":["cheater","passenger","cheater","cheater"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(13,3,'{"0":[11],"1":[11],"2":[22],"3":[21]}','[{"kind":"board","stop":1,"ride":["passenger","passenger","cheater","cheater"],"discard":["passenger","passenger","cheater","passenger"],"drawn":"cheater"}]');
INSERT INTO steps VALUES(13,4,'{"0":[23,11],"1":[24,2],"2":[34,32],"3":[14,14]}','[{"kind":"auction","bids":[[{"stop":2,"coins":1},{"stop":3,"coins":1}],[{"stop":2,"coins":0},{"stop":4,"coins":2}],[{"stop":3,"coins":3},{"stop":4,"coins":2}],[{"stop":1,"coins":1},{"stop":4,"coins":4}]],"coins":[5,5,3,3]}]');
INSERT INTO steps VALUES(13,5,'{"0":[12],"2":[13],"3":[423]}','[{"kind":"line","stop":1,"seat":3,"order":[3]},{"kind":"line","stop":2,"seat":0,"order":[0,1]},{"kind":"line","stop":3,"seat":2,"order":[0,2]},{"kind":"line","stop":4,"seat":3,"order":[3,1,2]},{"kind":"split","stop":1,"seat":3,"groups":[[1,1,1,1,1]]},{"kind":"take","seat":3,"group":0}]');
INSERT INTO steps VALUES(14,0,'{"0":[1]}','[{"kind":"place","seat":0,"digit":0,"column":"U"}]');
INSERT INTO steps VALUES(14,1,'{"1":[3]}','[{"kind":"place","seat":1,"digit":6,"column":"H"}]');
INSERT INTO steps VALUES(14,2,'{"0":[3]}','[{"kind":"place","seat":0,"digit":6,"column":"H"}]');
INSERT INTO steps VALUES(14,3,'{"1":[1]}','[{"kind":"place","seat":1,"digit":7,"column":"U"}]');
INSERT INTO steps VALUES(14,4,'{"0":[2]}','[{"kind":"place","seat":0,"digit":2,"column":"T"}]');
INSERT INTO steps VALUES(14,5,'{"1":[2]}','[{"kind":"place","seat":1,"digit":8,"column":"T"},{"kind":"score","numbers":[620,687],"points":[0,1]}]');
INSERT INTO steps VALUES(14,6,'{"1":[1]}','[{"kind":"place","seat":1,"digit":9,"column":"U"}]');
INSERT INTO steps VALUES(15,0,'{"0":[2],"1":[1],"2":[1]}','[{"kind":"place","seat":0,"digit":2,"column":"T"},{"kind":"place","seat":1,"digit":2,"column":"U"},{"kind":"place","seat":2,"digit":4,"column":"U"}]');
INSERT INTO steps VALUES(15,1,'{"0":[1],"1":[2],"2":[2]}','[{"kind":"place","seat":0,"digit":1,"column":"U"},{"kind":"place","seat":1,"digit":1,"column":"T"},{"kind":"place","seat":2,"digit":9,"column":"T"},{"kind":"score","numbers":[21,12,94],"points":[0,0,1]}]');
INSERT INTO steps VALUES(16,0,'{"0":[0],"1":[0],"2":[3]}','[{"kind":"discard","seat":0,"digit":0},{"kind":"discard","seat":1,"digit":9},{"kind":"place","seat":2,"digit":8,"column":"H"}]');
INSERT INTO steps VALUES(17,0,'{"1":[1]}','[{"kind":"place","seat":1,"digit":4,"column":"U"}]');
INSERT INTO steps VALUES(17,1,'{"0":[1]}','[{"kind":"place","seat":0,"digit":7,"column":"U"}]');
INSERT INTO steps VALUES(17,2,'{"1":[2]}','[{"kind":"place","seat":1,"digit":8,"column":"T"}]');
INSERT INTO steps VALUES(17,3,'{"0":[2]}','[{"kind":"place","seat":0,"digit":3,"column":"T"},{"kind":"score","numbers":[37,84],"points":[0,1]}]');
INSERT INTO steps VALUES(18,0,'{"0":[25],"1":[100],"2":[100],"3":[25]}','[{"kind":"round","bidder":3,"played":[25,100,100,25],"holdings":[[25,25,50,75,100],[25,50,75,100],[25,50,75,100],[50,75,100]]}]');
INSERT INTO steps VALUES(19,0,'{"0":[21],"1":[11],"2":[21]}','[{"kind":"board","stop":4,"ride":["cheater","passenger","cheater"],"discard":["passenger","passenger","passenger"],"drawn":"passenger"}]');
INSERT INTO steps VALUES(19,1,'{"0":[11],"1":[22],"2":[11]}','[{"kind":"board","stop":3,"ride":["passenger","cheater","passenger"],"discard":["passenger","cheater","passenger"],"drawn":"passenger"}]');
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     TEXT NOT NULL,
    seated   INTEGER NOT NULL, -- holds a seat at a table that is still open
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO people VALUES(1,'7010000000000000000',0);
INSERT INTO people VALUES(2,'7010000000000000000',0);
INSERT INTO people VALUES(3,'7010000000000000000',0);
INSERT INTO people VALUES(4,'7010000000000000000',1);
INSERT INTO people VALUES(5,'7010000000000000000',1);
INSERT INTO people VALUES(6,'7010000000000000000',1);
INSERT INTO people VALUES(7,'7010000000000000000',1);
INSERT INTO people VALUES(8,'7010000000000000000',1);
INSERT INTO people VALUES(9,'7010000000000000000',1);
INSERT INTO people VALUES(10,'7010000000000000000',1);
INSERT INTO people VALUES(11,'7010000000000000000',1);
INSERT INTO people VALUES(12,'7010000000000000000',1);
INSERT INTO people VALUES(13,'7010000000000000000',1);
INSERT INTO people VALUES(14,'7010000000000000000',1);
INSERT INTO people VALUES(15,'7010000000000000000',1);
INSERT INTO people VALUES(16,'7010000000000000000',1);
INSERT INTO people VALUES(17,'7010000000000000000',1);
INSERT INTO people VALUES(18,'7010000000000000000',1);
INSERT INTO people VALUES(19,'7010000000000000000',1);
INSERT INTO people VALUES(1,'7010000000004194304',0);
INSERT INTO people VALUES(2,'7010000000004194304',0);
INSERT INTO people VALUES(3,'7010000000004194304',0);
INSERT INTO people VALUES(4,'7010000000004194304',1);
INSERT INTO people VALUES(5,'7010000000004194304',1);
INSERT INTO people VALUES(6,'7010000000004194304',1);
INSERT INTO people VALUES(7,'7010000000004194304',1);
INSERT INTO people VALUES(8,'7010000000004194304',1);
INSERT INTO people VALUES(9,'7010000000004194304',1);
INSERT INTO people VALUES(10,'7010000000004194304',1);
INSERT INTO people VALUES(11,'7010000000004194304',1);
INSERT INTO people VALUES(12,'7010000000004194304',1);
INSERT INTO people VALUES(13,'7010000000004194304',1);
INSERT INTO people VALUES(14,'7010000000004194304',1);
INSERT INTO people VALUES(15,'7010000000004194304',1);
INSERT INTO people VALUES(16,'7010000000004194304',1);
INSERT INTO people VALUES(17,'7010000000004194304',1);
INSERT INTO people VALUES(18,'7010000000004194304',1);
INSERT INTO people VALUES(19,'7010000000004194304',1);
INSERT INTO people VALUES(1,'7010000000008388608',0);
INSERT INTO people VALUES(2,'7010000000008388608',0);
INSERT INTO people VALUES(3,'7010000000008388608',0);
INSERT INTO people VALUES(5,'7010000000008388608',1);
INSERT INTO people VALUES(6,'7010000000008388608',1);
INSERT INTO people VALUES(7,'7010000000008388608',1);
INSERT INTO people VALUES(9,'7010000000008388608',1);
INSERT INTO people VALUES(10,'7010000000008388608',1);
INSERT INTO people VALUES(11,'7010000000008388608',1);
INSERT INTO people VALUES(12,'7010000000008388608',1);
INSERT INTO people VALUES(13,'7010000000008388608',1);
INSERT INTO people VALUES(15,'7010000000008388608',1);
INSERT INTO people VALUES(16,'7010000000008388608',1);
INSERT INTO people VALUES(18,'7010000000008388608',1);
INSERT INTO people VALUES(19,'7010000000008388608',1);
INSERT INTO people VALUES(5,'7010000000012582912',1);
INSERT INTO people VALUES(6,'7010000000012582912',1);
INSERT INTO people VALUES(7,'7010000000012582912',1);
INSERT INTO people VALUES(10,'7010000000012582912',1);
INSERT INTO people VALUES(11,'7010000000012582912',1);
INSERT INTO people VALUES(12,'7010000000012582912',1);
INSERT INTO people VALUES(13,'7010000000012582912',1);
INSERT INTO people VALUES(18,'7010000000012582912',1);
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
INSERT INTO results VALUES(1,'7010000000000000000','Ada','7048577805228441600','corners',1799438400000,3,1,1057);
INSERT INTO results VALUES(1,'7010000000004194304','Ben','7048577805228441600','corners',1799438400000,3,2,1014);
INSERT INTO results VALUES(1,'7010000000008388608','Cleo','7048577805228441600','corners',1799438400000,3,3,928);
INSERT INTO results VALUES(2,'7010000000000000000','Ada','7048577805228441600','tickets',1799438400000,3,3,928);
INSERT INTO results VALUES(2,'7010000000004194304','Ben','7048577805228441600','tickets',1799438400000,3,1,1057);
INSERT INTO results VALUES(2,'7010000000008388608','Cleo','7048577805228441600','tickets',1799438400000,3,2,1014);
INSERT INTO results VALUES(3,'7010000000000000000','Ada','7048577805228441600','htu',1799438400000,3,2,1014);
INSERT INTO results VALUES(3,'7010000000004194304','Ben','7048577805228441600','htu',1799438400000,3,3,928);
INSERT INTO results VALUES(3,'7010000000008388608','Cleo','7048577805228441600','htu',1799438400000,3,1,1057);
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
INSERT INTO ratings VALUES('7048577805228441600','corners','7010000000000000000','Ada',27.869048680749425983,8.205243377397993143,1057,1);
INSERT INTO ratings VALUES('7048577805228441600','corners','7010000000004194304','Ben',25.717262170187357383,8.0582242228023783781,1014,1);
INSERT INTO ratings VALUES('7048577805228441600','corners','7010000000008388608','Cleo',21.413689149063216631,8.0582242228023783781,928,1);
INSERT INTO ratings VALUES('7048577805228441600','htu','7010000000000000000','Ada',25.717262170187357383,8.0582242228023783781,1014,1);
INSERT INTO ratings VALUES('7048577805228441600','htu','7010000000004194304','Ben',21.413689149063216631,8.0582242228023783781,928,1);
INSERT INTO ratings VALUES('7048577805228441600','htu','7010000000008388608','Cleo',27.869048680749425983,8.205243377397993143,1057,1);
INSERT INTO ratings VALUES('7048577805228441600','tickets','7010000000000000000','Ada',21.413689149063216631,8.0582242228023783781,928,1);
INSERT INTO ratings VALUES('7048577805228441600','tickets','7010000000004194304','Ben',27.869048680749425983,8.205243377397993143,1057,1);
INSERT INTO ratings VALUES('7048577805228441600','tickets','7010000000008388608','Cleo',25.717262170187357383,8.0582242228023783781,1014,1);
CREATE TABLE users (
    id           TEXT PRIMARY KEY,
    no_dms       INTEGER NOT NULL DEFAULT 0,
    no_reminders INTEGER NOT NULL DEFAULT 0,
    dm_channel   TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;
INSERT INTO users VALUES('7010000000000000000',0,0,'7591184719872000012');
INSERT INTO users VALUES('7010000000004194304',0,0,'7591184719872000013');
INSERT INTO users VALUES('7010000000008388608',0,0,'7591184719872000014');
INSERT INTO users VALUES('7010000000012582912',0,0,'7591184719872000015');
CREATE TABLE guilds (
    id        TEXT PRIMARY KEY,
    threads   INTEGER NOT NULL DEFAULT 0,
    no_dms    INTEGER NOT NULL DEFAULT 0,
    turn_time INTEGER NOT NULL DEFAULT 0, -- milliseconds; 0 for the operator's
    removed   INTEGER                     -- when the bot was removed from it
) STRICT, WITHOUT ROWID;
INSERT INTO guilds VALUES('7048577805228441600',0,0,0,NULL);
CREATE TABLE allowed_channels (
    guild   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel TEXT NOT NULL,
    PRIMARY KEY (guild, channel)
) STRICT, WITHOUT ROWID;
CREATE TABLE identifies (at INTEGER NOT NULL) STRICT;
INSERT INTO identifies VALUES(1799438400000);
CREATE TABLE uptime (
    only     INTEGER PRIMARY KEY CHECK (only = 1),
    alive    INTEGER NOT NULL, -- when the bot was last known to be running
    downtime INTEGER NOT NULL  -- milliseconds that it has been out of reach, ever
) STRICT;
INSERT INTO uptime VALUES(1,1799438400000,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',2);
INSERT INTO sqlite_sequence VALUES('tables',19);
CREATE INDEX tables_guild ON tables (guild, open, channel);
CREATE INDEX tables_open_channel ON tables (channel) WHERE open;
CREATE INDEX tables_open_thread ON tables (thread) WHERE open;
CREATE INDEX tables_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_busy ON tables (busy_since) WHERE busy_since IS NOT NULL;
CREATE INDEX tables_fault ON tables (id) WHERE fault IS NOT NULL;
CREATE INDEX people_user ON people (user, seated);
CREATE INDEX results_user ON results (user, guild, ended);
CREATE INDEX ratings_order ON ratings (guild, game, points DESC);
CREATE INDEX ratings_user ON ratings (user);
CREATE INDEX guilds_removed ON guilds (removed) WHERE removed IS NOT NULL;
COMMIT;
