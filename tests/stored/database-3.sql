-- What schema version 3 added to database-2.sql, with data. Zoë's password is "secret".
PRAGMA user_version = 3;
CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, hash TEXT NOT NULL);
CREATE TABLE tickets (ticket TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, expires TEXT NOT NULL);
CREATE TABLE level_times (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level INTEGER NOT NULL, ms INTEGER NOT NULL, moves INTEGER NOT NULL, at TEXT NOT NULL, PRIMARY KEY (player, level));
CREATE TABLE race_times (course TEXT NOT NULL, words TEXT NOT NULL, name TEXT NOT NULL,
    ms INTEGER NOT NULL, at TEXT NOT NULL, PRIMARY KEY (course, name));
CREATE TABLE loans (id INTEGER PRIMARY KEY AUTOINCREMENT, world TEXT NOT NULL,
    name TEXT NOT NULL, mode TEXT NOT NULL, at TEXT NOT NULL, UNIQUE (world, name));
INSERT INTO players VALUES (3, 'Zoë B', 'zoë_b', 'scrypt-15-8-1$00112233445566778899aabbccddeeff$cadde5edee797e52c9ea1b125c512605acf022fe0f7ec4ab199d5a070cb8ac6a');
INSERT INTO level_times VALUES (3, 2, 41500, 97, '2026-01-05 09:30:00');
INSERT INTO race_times VALUES ('0123456789abcdef 1 1', 'maze 5 5 seed=1', 'Sam', 12300, '2026-01-05 09:40:00');
