-- From version 3 to version 4: the pictures under users' maps. Each is kept once, while an open table has it.

CREATE TABLE backgrounds (
    id TEXT PRIMARY KEY,
    content TEXT NOT NULL
);

ALTER TABLE tables ADD COLUMN background TEXT;

CREATE TRIGGER background_goes_with_table AFTER DELETE ON tables BEGIN
    DELETE FROM backgrounds WHERE id = OLD.background
        AND NOT EXISTS (SELECT 1 FROM tables WHERE background = OLD.background AND is_open);
END;

CREATE TRIGGER background_goes_on_closing AFTER UPDATE OF is_open ON tables WHEN NOT NEW.is_open BEGIN
    DELETE FROM backgrounds WHERE id = OLD.background
        AND NOT EXISTS (SELECT 1 FROM tables WHERE background = OLD.background AND is_open);
END;
