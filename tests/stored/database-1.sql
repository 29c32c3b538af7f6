-- A database as schema version 1 left it. Every later release must open it whole.
PRAGMA user_version = 1;
PRAGMA application_id = 1297766226;
CREATE TABLE identity (token TEXT NOT NULL);
INSERT INTO identity VALUES ('0123456789ab');
CREATE TABLE builds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    world TEXT NOT NULL, token TEXT NOT NULL, player TEXT NOT NULL, host TEXT NOT NULL,
    words TEXT NOT NULL, palette TEXT NOT NULL, site TEXT NOT NULL, origin TEXT NOT NULL,
    refuge TEXT NOT NULL, entrance TEXT NOT NULL, dimension INTEGER NOT NULL,
    facing INTEGER NOT NULL, copies INTEGER NOT NULL, solved INTEGER NOT NULL,
    state INTEGER NOT NULL, zones_built INTEGER NOT NULL, litter INTEGER NOT NULL,
    built_turn INTEGER NOT NULL, undone_turn INTEGER NOT NULL, painted INTEGER NOT NULL);
CREATE INDEX builds_by_world ON builds (world, id);
CREATE TABLE moved_walls (build INTEGER PRIMARY KEY, cells BLOB NOT NULL);
INSERT INTO builds VALUES (7, 'aaaaaaaaaaaa', 'bbbbbbbbbbbb', 'Sam', 'Robin', 'maze 5 5 seed=1',
    '{"wall":"stone"}', '-3 -61 1 11 -52 15', '-1 -61 3', '0 -60 0', '0 -60 3', 0, 2, 1, 1, 1, 1, 0, 4, 0, 0);
