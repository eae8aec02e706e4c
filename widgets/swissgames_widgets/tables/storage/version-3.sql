-- From version 2 to version 3: facts that are only ever added take the place of `moves` and `attempts`.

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
CREATE INDEX game_facts_of_table ON game_facts (table_id, kind);
CREATE INDEX game_facts_of_pupil ON game_facts (pupil_id) WHERE pupil_id NOT NULL;

CREATE TABLE lesson_facts (
    id INTEGER PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    time REAL,
    kind TEXT NOT NULL,
    step INTEGER NOT NULL,
    answer TEXT NOT NULL
);
CREATE INDEX lesson_facts_of_task ON lesson_facts (task_id);
CREATE INDEX lesson_facts_of_pupil ON lesson_facts (pupil_id);

-- Removing a pupil empties `pupil_id`, so that column alone may change.
CREATE TRIGGER game_facts_stay BEFORE UPDATE OF id, table_id, time, kind, ply, seat, sitter, move ON game_facts
BEGIN SELECT RAISE(ABORT, 'a fact never changes'); END;
CREATE TRIGGER lesson_facts_stay BEFORE UPDATE ON lesson_facts
BEGIN SELECT RAISE(ABORT, 'a fact never changes'); END;

CREATE TABLE bookmarks (
    id TEXT PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    state TEXT NOT NULL
);
CREATE INDEX bookmarks_of_task ON bookmarks (task_id);
CREATE INDEX bookmarks_of_pupil ON bookmarks (pupil_id);

CREATE TABLE removals (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE
);

ALTER TABLE tasks ADD COLUMN sent REAL;
ALTER TABLE tasks ADD COLUMN rules TEXT;

-- Only a seat's last sitter is known. The moves from before its last hand-over belong to nobody.
INSERT INTO game_facts (table_id, time, kind, ply, seat, sitter, pupil_id, move)
SELECT table_id, used, kind, ply, seat, sitter, pupil_id, move
FROM (
    SELECT table_id, 'move' AS kind, ply, '' AS seat, '' AS sitter, NULL AS pupil_id, move FROM moves
    UNION ALL
    SELECT table_id, 'sit', (
        SELECT coalesce(max(ply), 0) FROM hand_overs
        WHERE table_id = seats.table_id AND seat = seats.seat AND taker != 'device'
    ), seat, sitter, pupil_id, '' FROM seats
) JOIN tables ON tables.id = table_id
ORDER BY table_id, ply, kind;

-- The counters become as many facts. Their times are not known, nor any answer but the first.
WITH RECURSIVE further (id, n) AS (
    SELECT id, mistakes - (first_answer != '' AND NOT is_first_right) FROM attempts
    UNION ALL
    SELECT id, n - 1 FROM further WHERE n > 1
)
INSERT INTO lesson_facts (task_id, pupil_id, kind, step, answer)
SELECT task_id, pupil_id, kind, step, answer
FROM (
    SELECT id, 0 AS place, 'open' AS kind, '' AS answer FROM attempts
    UNION ALL SELECT id, 1, CASE WHEN is_first_right THEN 'right' ELSE 'wrong' END, first_answer
        FROM attempts WHERE first_answer != ''
    UNION ALL SELECT id, 2, 'wrong', '' FROM further WHERE n > 0
    UNION ALL SELECT id, 3, CASE WHEN hints > 1 THEN 'shown' ELSE 'hint' END, '' FROM attempts WHERE hints
    UNION ALL SELECT id, 4, 'right', '' FROM attempts WHERE is_solved AND NOT is_first_right
    UNION ALL SELECT id, 5, 'move', moves FROM attempts WHERE moves != ''
) JOIN attempts USING (id)
ORDER BY task_id, pupil_id, step, place;

DROP TABLE attempts;
DROP TABLE moves;

-- The moves that stand: no later undo has gone back behind them.
CREATE VIEW moves AS
SELECT * FROM game_facts AS made
WHERE kind = 'move' AND NOT EXISTS (
    SELECT 1 FROM game_facts
    WHERE table_id = made.table_id AND kind = 'undo' AND id > made.id AND ply < made.ply
);
