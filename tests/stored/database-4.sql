-- What schema version 4 added to database-3.sql, with data.
PRAGMA user_version = 4;
CREATE TABLE entries (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    script TEXT NOT NULL, moves TEXT NOT NULL, correct INTEGER NOT NULL, total INTEGER NOT NULL);
CREATE TABLE piston_results (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seed INTEGER NOT NULL, moves INTEGER NOT NULL, fewest INTEGER NOT NULL, PRIMARY KEY (player, seed));
INSERT INTO entries VALUES (3, 'maze.stop(false)', '-1 0 -1 0 -1 0 ', 3, 0);
INSERT INTO piston_results VALUES (3, 244532, 6, 4);
