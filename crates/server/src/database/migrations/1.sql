-- Times are in seconds since 1970. An id with AUTOINCREMENT is in links, and so is never used again.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- What the name looks like, so that no two players' can be taken for each other.
    skeleton TEXT NOT NULL UNIQUE,
    secret_hash BLOB NOT NULL UNIQUE
) STRICT;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- The API's board, as JSON.
    about TEXT NOT NULL,
    entries INTEGER NOT NULL DEFAULT 0,
    -- The higher, the earlier in a list: a daily challenge's name, and any other's count of entries.
    listed_by ANY GENERATED ALWAYS AS (iif(kind = 'daily', name, entries)) STORED
) STRICT;
CREATE INDEX boards_by_kind ON boards (kind, listed_by, id);
CREATE INDEX boards_by_entries ON boards (entries, id);

-- A player has at most two on a board: their best, and their best without aids if that is another.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    result INTEGER NOT NULL,
    -- The result, or minus it: the lower, the better.
    sort_key INTEGER NOT NULL,
    best INTEGER NOT NULL,
    aided INTEGER NOT NULL,
    witnessed INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    sent INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    UNIQUE (player, board, aided)
) STRICT;
CREATE INDEX entries_of_board ON entries (board);
CREATE INDEX entries_of_all ON entries (board, sort_key, id) WHERE best;
CREATE INDEX entries_without_aids ON entries (board, sort_key, id) WHERE NOT aided;

CREATE TABLE replays (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    file BLOB NOT NULL
) STRICT;

-- How many entries of each view have each value of sort_key >> shift. See ranks.rs.
CREATE TABLE tallies (
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    shift INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    best INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entry_comes AFTER INSERT ON entries BEGIN
    INSERT INTO tallies
        SELECT NEW.board, column1, NEW.sort_key >> column1, NEW.best, NOT NEW.aided
        FROM (VALUES (0), (8), (16)) WHERE true
        ON CONFLICT DO UPDATE SET best = best + excluded.best, unaided = unaided + excluded.unaided;
    UPDATE boards SET entries = entries + 1 WHERE id = NEW.board AND NEW.best;
END;

CREATE TRIGGER entry_changes_view AFTER UPDATE OF best ON entries BEGIN
    UPDATE tallies SET best = best + NEW.best - OLD.best
        WHERE (board, shift, bucket) IN (SELECT OLD.board, column1, OLD.sort_key >> column1 FROM (VALUES (0), (8), (16)));
    UPDATE boards SET entries = entries + NEW.best - OLD.best WHERE id = OLD.board;
END;

CREATE TRIGGER entry_goes AFTER DELETE ON entries BEGIN
    UPDATE tallies SET best = best - OLD.best, unaided = unaided - (NOT OLD.aided)
        WHERE (board, shift, bucket) IN (SELECT OLD.board, column1, OLD.sort_key >> column1 FROM (VALUES (0), (8), (16)));
    DELETE FROM tallies WHERE best = 0 AND unaided = 0
        AND (board, shift, bucket) IN (SELECT OLD.board, column1, OLD.sort_key >> column1 FROM (VALUES (0), (8), (16)));
    UPDATE boards SET entries = entries - 1 WHERE id = OLD.board AND OLD.best;
END;

-- They outlast their entry, as a run that has been bettered may have been downloaded first.
CREATE TABLE fingerprints (
    hash INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    weight INTEGER NOT NULL,
    PRIMARY KEY (hash, entry)
) STRICT, WITHOUT ROWID;
CREATE INDEX fingerprints_of_player ON fingerprints (player);

CREATE TABLE levels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    board INTEGER NOT NULL UNIQUE REFERENCES boards ON DELETE CASCADE,
    maker INTEGER NOT NULL REFERENCES players,
    digest BLOB NOT NULL,
    plays INTEGER NOT NULL DEFAULT 0,
    published INTEGER NOT NULL,
    bytes INTEGER NOT NULL
) STRICT;
CREATE INDEX levels_by_plays ON levels (plays, id);
CREATE INDEX levels_of_maker ON levels (maker);

CREATE TABLE level_files (
    level INTEGER PRIMARY KEY REFERENCES levels ON DELETE CASCADE,
    code TEXT NOT NULL,
    map BLOB NOT NULL
) STRICT;

-- What the operator has removed, so that it doesn't come back: an entry's id, a level's key or a name's skeleton.
CREATE TABLE removed (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;
