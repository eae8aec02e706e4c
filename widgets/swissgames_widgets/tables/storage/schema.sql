-- Version 1, from which version-2.sql and the later scripts lead on. rows.py has the rows of the newest.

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

CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    nickname TEXT NOT NULL
);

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

CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    sitter TEXT NOT NULL,
    key TEXT,
    pupil_id TEXT REFERENCES pupils ON DELETE SET NULL
);
CREATE INDEX seats_of_table ON seats (table_id);

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, ply)
) WITHOUT ROWID;

CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    source TEXT NOT NULL,
    title TEXT NOT NULL,
    steps INTEGER NOT NULL
);

CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    step INTEGER NOT NULL,
    first_answer TEXT NOT NULL,
    is_first_right INTEGER NOT NULL,
    moves TEXT NOT NULL,
    mistakes INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    is_solved INTEGER NOT NULL
);
