-- Version 3 of tables.sqlite, frozen: every later release must open it.
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE bookmarks (
    id TEXT PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    state TEXT NOT NULL
);
INSERT INTO "bookmarks" VALUES('e463a6f5cc6c31f7358893bc50120159/8412d5ccd134116d4678beced9cb395e','e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e','[{"source": "", "plan": "", "tries": {"0": {"moves": ["c1"], "replies": null, "last": [], "isShown": false, "hasHint": false, "mistakes": 2, "hints": 1}}}, {"step": 2, "picked": ["a1", "b1"]}]');
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    invitation TEXT NOT NULL,
    wall_key TEXT NOT NULL,
    created REAL NOT NULL,
    is_open INTEGER NOT NULL,
    is_paused INTEGER NOT NULL,
    has_hints INTEGER NOT NULL,
    on_wall TEXT NOT NULL,
    task_id TEXT
);
INSERT INTO "classes" VALUES('ddaa74ebc03bf002a4c6278572829d5e','HNQ3WC','ac7d24d0e26adfbd0cbe83210034120d','bb0b36894c16ab02051b5e7a6f05f241',1.79821646143691039085e+09,1,0,1,'','e463a6f5cc6c31f7358893bc50120159');
CREATE TABLE game_facts (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    time REAL NOT NULL,
    kind TEXT NOT NULL,
    ply INTEGER NOT NULL,
    seat TEXT NOT NULL,
    sitter TEXT NOT NULL,
    pupil_id TEXT REFERENCES pupils ON DELETE SET NULL,
    move TEXT NOT NULL
);
INSERT INTO "game_facts" VALUES(1,'a2285429c410ccb9d6d25bae10354531',1.79821646161894321443e+09,'sit',0,'red','remote','f2b61f5470d77642830178ff1700932d','');
INSERT INTO "game_facts" VALUES(2,'a2285429c410ccb9d6d25bae10354531',1.79821646161894893641e+09,'sit',0,'blue','remote','8412d5ccd134116d4678beced9cb395e','');
INSERT INTO "game_facts" VALUES(3,'a2285429c410ccb9d6d25bae10354531',1.7982164616843707562e+09,'move',1,'red','remote','f2b61f5470d77642830178ff1700932d','NE@f1');
INSERT INTO "game_facts" VALUES(4,'a2285429c410ccb9d6d25bae10354531',1.79821646169772148132e+09,'move',2,'red','remote','f2b61f5470d77642830178ff1700932d','e1');
INSERT INTO "game_facts" VALUES(5,'a2285429c410ccb9d6d25bae10354531',1.79821646171356058123e+09,'move',3,'blue','remote','8412d5ccd134116d4678beced9cb395e','NE@d1');
INSERT INTO "game_facts" VALUES(6,'a2285429c410ccb9d6d25bae10354531',1.79821646173628854753e+09,'move',4,'blue','remote','8412d5ccd134116d4678beced9cb395e','f7');
INSERT INTO "game_facts" VALUES(7,'a2285429c410ccb9d6d25bae10354531',1.79821646175364780427e+09,'move',5,'red','remote','f2b61f5470d77642830178ff1700932d','NW@d1');
INSERT INTO "game_facts" VALUES(8,'a2285429c410ccb9d6d25bae10354531',1.79821646178119969364e+09,'undo',4,'red','remote','f2b61f5470d77642830178ff1700932d','');
INSERT INTO "game_facts" VALUES(9,'a2285429c410ccb9d6d25bae10354531',1.79821646185867238046e+09,'sit',4,'red','remote','ae9bb2610cac095ece2e3223fffc8e97','');
INSERT INTO "game_facts" VALUES(10,'a2285429c410ccb9d6d25bae10354531',1.79821646190074658396e+09,'move',5,'red','remote','ae9bb2610cac095ece2e3223fffc8e97','NE@f1');
CREATE TABLE hand_overs (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    seat TEXT NOT NULL,
    taker TEXT NOT NULL
);
INSERT INTO "hand_overs" VALUES('113cf5bda8e89c12ec473eb861d47e7b','a2285429c410ccb9d6d25bae10354531',4,'red','pupil');
CREATE TABLE lesson_facts (
    id INTEGER PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    time REAL,
    kind TEXT NOT NULL,
    step INTEGER NOT NULL,
    answer TEXT NOT NULL
);
INSERT INTO "lesson_facts" VALUES(1,'e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e',1.79821646366336536405e+09,'open',0,'');
INSERT INTO "lesson_facts" VALUES(2,'e463a6f5cc6c31f7358893bc50120159','f2b61f5470d77642830178ff1700932d',1.79821646368609642987e+09,'open',0,'');
INSERT INTO "lesson_facts" VALUES(3,'e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e',1.79821646371813964842e+09,'wrong',0,'b1');
INSERT INTO "lesson_facts" VALUES(4,'e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e',1.79821646375610661502e+09,'wrong',0,'b1');
INSERT INTO "lesson_facts" VALUES(5,'e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e',1.79821646375611639018e+09,'hint',0,'');
INSERT INTO "lesson_facts" VALUES(6,'e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e',1.79821646379616403585e+09,'right',0,'c1');
INSERT INTO "lesson_facts" VALUES(7,'e463a6f5cc6c31f7358893bc50120159','8412d5ccd134116d4678beced9cb395e',1.79821646381580448146e+09,'open',2,'');
CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    nickname TEXT NOT NULL
, holder TEXT);
INSERT INTO "pupils" VALUES('8412d5ccd134116d4678beced9cb395e','ddaa74ebc03bf002a4c6278572829d5e','a526b30727f466b0790d017bde4763cb','Zoé',NULL);
INSERT INTO "pupils" VALUES('f2b61f5470d77642830178ff1700932d','ddaa74ebc03bf002a4c6278572829d5e','9d136067d1ad956d3d77194e3dfdb305','Ben',NULL);
INSERT INTO "pupils" VALUES('ae9bb2610cac095ece2e3223fffc8e97','ddaa74ebc03bf002a4c6278572829d5e','7c2674706b900fe0ab6dbdaaadd22c0c','Cleo',NULL);
CREATE TABLE removals (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE
);
INSERT INTO "removals" VALUES('c30c7cc087967ae1e1f5ac9d4cf962f430639f121b7a2bbd520c55f26475e5f8','ddaa74ebc03bf002a4c6278572829d5e');
CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    sitter TEXT NOT NULL,
    key TEXT,
    pupil_id TEXT REFERENCES pupils ON DELETE SET NULL
, holder TEXT);
INSERT INTO "seats" VALUES('a2285429c410ccb9d6d25bae10354531/red','a2285429c410ccb9d6d25bae10354531','red','remote',NULL,'ae9bb2610cac095ece2e3223fffc8e97',NULL);
INSERT INTO "seats" VALUES('a2285429c410ccb9d6d25bae10354531/blue','a2285429c410ccb9d6d25bae10354531','blue','remote',NULL,'8412d5ccd134116d4678beced9cb395e',NULL);
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    class_id TEXT REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    start TEXT NOT NULL,
    owner_key TEXT NOT NULL,
    watch_key TEXT NOT NULL,
    epoch INTEGER NOT NULL,
    used REAL NOT NULL,
    is_open INTEGER NOT NULL
);
INSERT INTO "tables" VALUES('a2285429c410ccb9d6d25bae10354531','ddaa74ebc03bf002a4c6278572829d5e',1,'labyrinth','labyrinth/1; board=6aeeeac/69a6e3c/7b7aead/956c7a6/7ab5d3d/5da3a6c/37b6bc9; spare=SW; pawns=red:a1,blue:g7; turn=red:push; souvenirs=creux-du-van:c1,cow:d1,flag:e1,rivella:a2,boots:b2,steamboat:e2,funicular:a3,chamois:b3,gentian:c3,cable-car:e3,aescher:g3,postbus:e4,edelweiss:a5,aletsch:c5,crystal:e5,landwasser:g5,alphorn:b6,marmot:d6,cervelas:f6,backpack:b7,matterhorn:c7,verzasca:e7,cheese:f7,knife:spare; cards=red:aletsch/cow/cervelas/marmot/alphorn/crystal/creux-du-van/chamois/gentian/backpack/matterhorn/aescher,blue:verzasca/flag/edelweiss/funicular/steamboat/knife/postbus/boots/cable-car/landwasser/rivella/cheese','b0e0c15a80272dc121d0f974ed1a5bca','813f3b6d85a7e3bda9a1a62424cdcebc',1,1.79821646190074658396e+09,1);
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    source TEXT NOT NULL,
    title TEXT NOT NULL,
    steps INTEGER NOT NULL
, sent REAL, rules TEXT);
INSERT INTO "tasks" VALUES('e463a6f5cc6c31f7358893bc50120159','ddaa74ebc03bf002a4c6278572829d5e','labyrinth/walking','Labyrinth: Walking',5,1.79821646365275192259e+09,'["labyrinth", [["Walking", "Other pawns"], ["Walking", "Other pawns"], ["Walking", "Other pawns"], ["Walking", "Other pawns"], ["Walking", "Other pawns"]]]');
CREATE INDEX seats_of_table ON seats (table_id);
CREATE INDEX hand_overs_of_table ON hand_overs (table_id);
CREATE INDEX game_facts_of_table ON game_facts (table_id, kind);
CREATE INDEX game_facts_of_pupil ON game_facts (pupil_id) WHERE pupil_id NOT NULL;
CREATE INDEX lesson_facts_of_task ON lesson_facts (task_id);
CREATE INDEX lesson_facts_of_pupil ON lesson_facts (pupil_id);
CREATE TRIGGER game_facts_stay BEFORE UPDATE OF id, table_id, time, kind, ply, seat, sitter, move ON game_facts
BEGIN SELECT RAISE(ABORT, 'a fact never changes'); END;
CREATE TRIGGER lesson_facts_stay BEFORE UPDATE ON lesson_facts
BEGIN SELECT RAISE(ABORT, 'a fact never changes'); END;
CREATE INDEX bookmarks_of_task ON bookmarks (task_id);
CREATE INDEX bookmarks_of_pupil ON bookmarks (pupil_id);
CREATE VIEW moves AS
SELECT * FROM game_facts AS made
WHERE kind = 'move' AND NOT EXISTS (
    SELECT 1 FROM game_facts
    WHERE table_id = made.table_id AND kind = 'undo' AND id > made.id AND ply < made.ply
);
COMMIT;
