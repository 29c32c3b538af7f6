-- What schema version 2 added to database-1.sql, with data.
PRAGMA user_version = 2;
ALTER TABLE builds ADD COLUMN loaded_size TEXT NOT NULL DEFAULT '0 0 0';
ALTER TABLE builds ADD COLUMN turned INTEGER NOT NULL DEFAULT 0;
CREATE TABLE loaded_mazes (build INTEGER PRIMARY KEY, json BLOB NOT NULL);
INSERT INTO builds VALUES (8, 'cccccccccccc', 'dddddddddddd', 'Robin', 'Robin', 'maze load a', '{"wall":"stone"}',
    '-3 -61 1 7 -52 7', '-1 -61 3', '0 -60 0', '0 -60 3', 0, 2, 1, 1, 1, 1, 0, 5, 0, 0, '1 2 1', 1);
INSERT INTO loaded_mazes VALUES (8, '{"mazewright": 1, "entry": {"cell": [0, 0, 0]}, "exit": {"cell": [1, 0, 0]}, "layers": [["D7"]]}');
