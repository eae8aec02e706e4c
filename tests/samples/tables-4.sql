-- Version 4 of tables.sqlite, frozen: every later release must open it.
PRAGMA user_version=4;
BEGIN TRANSACTION;
CREATE TABLE backgrounds (
    id TEXT PRIMARY KEY,
    content TEXT NOT NULL
);
INSERT INTO "backgrounds" VALUES('8c5d98a7315ed432b3765a00e8b5d2d685a89ee98dafae94500a29fff1af6f91','{"format": "swissgames-background/1", "box": [0, 0, 800, 600], "jpeg": "/9j/2wBDAAMCAgMCAgMDAwMEAwMEBQgFBQQEBQoHBwYIDAoMDAsKCwsNDhIQDQ4RDgsLEBYQERMUFRUVDA8XGBYUGBIUFRT/2wBDAQMEBAUEBQkFBQkUDQsNFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBT/wAARCAAMABADASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwDxqiiivuz+VD//2Q=="}');
CREATE TABLE bookmarks (
    id TEXT PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    state TEXT NOT NULL
);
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
INSERT INTO "game_facts" VALUES(1,'bad158fc2ae649df480388e44fbdec6b',1.79822800343200206755e+09,'sit',0,'garibaldi','remote',NULL,'');
INSERT INTO "game_facts" VALUES(2,'bad158fc2ae649df480388e44fbdec6b',1.79822800343200778962e+09,'sit',0,'austria1','remote',NULL,'');
CREATE TABLE hand_overs (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    seat TEXT NOT NULL,
    taker TEXT NOT NULL
);
CREATE TABLE lesson_facts (
    id INTEGER PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    time REAL,
    kind TEXT NOT NULL,
    step INTEGER NOT NULL,
    answer TEXT NOT NULL
);
CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    nickname TEXT NOT NULL
, holder TEXT);
CREATE TABLE removals (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE
);
CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    sitter TEXT NOT NULL,
    key TEXT,
    pupil_id TEXT REFERENCES pupils ON DELETE SET NULL
, holder TEXT);
INSERT INTO "seats" VALUES('bad158fc2ae649df480388e44fbdec6b/garibaldi','bad158fc2ae649df480388e44fbdec6b','garibaldi','remote','9db613a37ada9a0f3499618015d3f1f3',NULL,NULL);
INSERT INTO "seats" VALUES('bad158fc2ae649df480388e44fbdec6b/austria1','bad158fc2ae649df480388e44fbdec6b','austria1','remote','69755d69b1a8640a955abef3a07dbc66',NULL,NULL);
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
, background TEXT);
INSERT INTO "tables" VALUES('bad158fc2ae649df480388e44fbdec6b',NULL,0,'garibaldi','garibaldi/1; options=events; limits=4-5; groups=ABCDE; patrols=4-11-12-17-22; turn=garibaldi:move; waiting=ABCDE; clues=patrols:4-11-12-17-22; route=2; hands=garibaldi:foot/foot+foot/foot+shoe/foot+verita/foot,austria1:foot/foot+horse/foot+horse/foot+jufina/foot+foot/search; stock=foot/boat+foot/foot+verita/foot+foot/horse+foot/informer+horse/horse+bonnet/foot+foot/horse+guidi/foot+foot/search+horse/march+bunazza/foot+foot/boat+horse/foot+foot/foot+horse/foot+boat/foot+foot/anita+foot/horse+foot/informer+foot/boat+horse/boat+bunazza/foot+foot/march+horse/horse+horse/foot+smugglers/foot+bonnet/foot+guidi/foot+foot/search+boat/boat+boat/foot+horse/horse+foot/foot+boat/horse+boat/boat+foot/foot+horse/foot+boat/boat+foot/foot+horse/foot+boat/horse+boat/foot+boat/foot+horse/foot+foot/bassi; chance=19483178648440133398965573137; deck=standard/1; map=csv:pdng3e2ln3ntafcf45oakz453sa7re5imhrdiqmbdieje5qbvtgtubdiggigin7vtk5iw3vms4dovwsoa6zgl6xixvzz7shjgwwcfbvqrv4mgt4mevdyy4mtzlapxmggnomf74bdzryricupmpninmna5u2nufwtdtdbst3bd6dycbfadjunscuny4zm4rjozi4kkinb6upkv6z7n6sgvbgbpxng3e74hksdtilllctnp33r3vadsynrfdbri45cw4q6vgzkjfyxta6pxpguxhbcttwabylqso7zgtkdqtkq5xxcis2oqik2hsdwd7tqso7ul6wchhdnfobscrox3kcapmd4l22uyjf2liimqtdw3wammek7miphalj5he6xbhwklmshwddtehqomeulapmlwvtyzytpiigvdqngr52j4a24z7evs55j4qqjjqvhnxe2dbwx4y2iaw64q44mzcinsslkvzimvd4ezeh7okguhvpoiqx452eog2ca2htwmhgqrrrt56mr5e2tisve5uhsne3u2cowhhunmx2g6awof7w2yjk32s352vf34rt6be3hysshfuddbbwujedvusnnlgvdxlq5ainwsgd3kk7twu7xcxkqmwqlwzpyi2mv3dnhqpwq22rgltdjl763jlmyka6tpudkkvzkeyhdmhodxcwbvsqomiuhvhxbkluyvo34ajnbpereeduhyoxmmyazzmspclon7bjkmvnaaws2jztanf4dxjrjofijs32n6fafq7kk6pyv6gwcxlr2pihjokl6xevbuns7im2hgjjhhvduvwf3675rgo55xszal2nhvedyenulwcfpmfqltfshyznh6umotrqooziyy6ye5yg6owwhpfneepjwcwownhb5c4kj6ngtw7onshzlqk33nyrsmnp44fwphhxj6eihedg44m2zw46xjbk6fnmm7fmkpvvixxhk2ip6ade7qw2o','aa2396f2301e59580ca18009893ee7e1','861a8e6ad1d739238801efb64565af7a',0,1.79822800343187260622e+09,1,'8c5d98a7315ed432b3765a00e8b5d2d685a89ee98dafae94500a29fff1af6f91');
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    source TEXT NOT NULL,
    title TEXT NOT NULL,
    steps INTEGER NOT NULL
, sent REAL, rules TEXT);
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
CREATE TRIGGER background_goes_with_table AFTER DELETE ON tables BEGIN
    DELETE FROM backgrounds WHERE id = OLD.background
        AND NOT EXISTS (SELECT 1 FROM tables WHERE background = OLD.background AND is_open);
END;
CREATE TRIGGER background_goes_on_closing AFTER UPDATE OF is_open ON tables WHEN NOT NEW.is_open BEGIN
    DELETE FROM backgrounds WHERE id = OLD.background
        AND NOT EXISTS (SELECT 1 FROM tables WHERE background = OLD.background AND is_open);
END;
COMMIT;
