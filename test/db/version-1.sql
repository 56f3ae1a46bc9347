-- A small library as version 1 wrote it. Every later version must open it, so this file never changes.

PRAGMA application_id = 1398893417;
PRAGMA user_version = 1;

BEGIN;

CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, trashed INTEGER NOT NULL DEFAULT 0, words TEXT NOT NULL, favourite INTEGER NOT NULL DEFAULT 0, width INTEGER NOT NULL, height INTEGER NOT NULL, handicap INTEGER NOT NULL, winner INTEGER, date TEXT, black TEXT COLLATE NOCASE, white TEXT COLLATE NOCASE, black_rank TEXT, white_rank TEXT, event TEXT COLLATE NOCASE, result TEXT, komi REAL, moves INTEGER NOT NULL, fingerprint INTEGER NOT NULL, revision INTEGER NOT NULL DEFAULT 1, added_at INTEGER NOT NULL) STRICT;
CREATE INDEX games_by_fingerprint ON games (fingerprint, black);
CREATE INDEX games_by_date ON games (date);
CREATE INDEX games_by_black ON games (black, trashed);
CREATE INDEX games_by_white ON games (white, trashed);
CREATE INDEX games_by_event ON games (event);
CREATE INDEX games_by_result ON games (result);
CREATE INDEX games_by_moves ON games (moves);
CREATE INDEX games_in_trash ON games (id) WHERE trashed;
CREATE TABLE game_records (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, sgf BLOB NOT NULL) STRICT;
CREATE TABLE game_lines (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, line BLOB NOT NULL) STRICT;
CREATE TABLE game_comments (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, words TEXT NOT NULL) STRICT;
CREATE TABLE position_buckets (id INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT;
CREATE TABLE originals (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, name TEXT NOT NULL) STRICT;
CREATE TABLE original_parts (original INTEGER NOT NULL REFERENCES originals ON DELETE CASCADE, part INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (original, part)) STRICT;
CREATE TABLE game_sources (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, original INTEGER NOT NULL REFERENCES originals, record INTEGER NOT NULL, rank INTEGER NOT NULL, PRIMARY KEY (game, original, record)) STRICT, WITHOUT ROWID;
CREATE INDEX game_sources_by_original ON game_sources (original, record);
CREATE TABLE labels (id INTEGER PRIMARY KEY, kind TEXT NOT NULL CHECK (kind IN ('tag', 'collection')), name TEXT NOT NULL, words TEXT NOT NULL, UNIQUE (kind, name)) STRICT;
CREATE TABLE game_labels (label INTEGER NOT NULL REFERENCES labels ON DELETE CASCADE, game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, PRIMARY KEY (label, game)) STRICT, WITHOUT ROWID;
CREATE INDEX game_labels_by_game ON game_labels (game);
CREATE TABLE my_names (name TEXT PRIMARY KEY COLLATE NOCASE) STRICT, WITHOUT ROWID;
CREATE VIEW my_games (game, colour) AS SELECT id, 1 FROM games WHERE black IN my_names AND NOT trashed UNION ALL SELECT id, -1 FROM games WHERE white IN my_names AND NOT trashed;
CREATE TABLE watched_folders (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE watched_files (folder INTEGER NOT NULL REFERENCES watched_folders ON DELETE CASCADE, path TEXT NOT NULL, stamp TEXT NOT NULL, PRIMARY KEY (folder, path)) STRICT, WITHOUT ROWID;
CREATE TABLE game_rulings (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, rulings TEXT NOT NULL) STRICT;
CREATE TABLE problems (id TEXT NOT NULL UNIQUE, source TEXT NOT NULL CHECK (source IN ('pack', 'mine', 'imported', 'own')), rank INTEGER NOT NULL, category TEXT, level INTEGER NOT NULL, goal TEXT NOT NULL, answered INTEGER NOT NULL, title TEXT, collection TEXT, body TEXT NOT NULL, key TEXT) STRICT;
CREATE INDEX problems_in_order ON problems (source, rank, category, level, answered, id);
CREATE TABLE problem_pack (version TEXT NOT NULL) STRICT;
CREATE TABLE scans (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, revision INTEGER NOT NULL, black_moves INTEGER NOT NULL, white_moves INTEGER NOT NULL) STRICT;
CREATE TABLE findings (id INTEGER PRIMARY KEY, game INTEGER REFERENCES games ON DELETE SET NULL, move INTEGER NOT NULL, colour INTEGER NOT NULL, stake INTEGER NOT NULL, player TEXT COLLATE NOCASE, problem TEXT NOT NULL, details TEXT NOT NULL, posed TEXT NOT NULL) STRICT;
CREATE INDEX findings_by_game ON findings (game, colour);
CREATE INDEX findings_by_problem ON findings (problem, game, move, colour, stake, player);
CREATE TABLE dismissals (problem TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE VIEW live_findings (id, problem, game, move, colour, stake, own) AS SELECT findings.id, problem, games.id, move, colour, stake, coalesce(player IN my_names, 0) FROM findings LEFT JOIN games ON games.id = game AND NOT trashed WHERE problem NOT IN dismissals AND (games.id IS NOT NULL OR problem IN (SELECT problem FROM attempts));
CREATE TABLE scan_state (paused INTEGER NOT NULL, through INTEGER NOT NULL) STRICT;
CREATE TABLE attempts (id INTEGER PRIMARY KEY, showing TEXT NOT NULL, step INTEGER NOT NULL, try_number INTEGER NOT NULL, sitting TEXT NOT NULL, set_name TEXT NOT NULL, problem TEXT NOT NULL, category TEXT, level INTEGER NOT NULL, mine INTEGER NOT NULL, symmetry INTEGER NOT NULL, swap_colours INTEGER NOT NULL, unmarked INTEGER NOT NULL, blind INTEGER NOT NULL, outcome TEXT NOT NULL, moves TEXT NOT NULL, hints INTEGER NOT NULL, duration_ms INTEGER NOT NULL, at INTEGER NOT NULL, utc_offset INTEGER NOT NULL, plan_day INTEGER NOT NULL, UNIQUE (showing, step)) STRICT;
CREATE INDEX attempts_by_problem ON attempts (problem);
CREATE INDEX attempts_in_rush ON attempts (sitting) WHERE set_name = 'rush';
CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts BEGIN SELECT RAISE(ABORT, 'The log of attempts is append-only'); END;
CREATE TRIGGER attempts_never_go BEFORE DELETE ON attempts BEGIN SELECT RAISE(ABORT, 'The log of attempts is append-only'); END;
CREATE TABLE study_results (attempt INTEGER PRIMARY KEY REFERENCES attempts, problem TEXT NOT NULL, reason TEXT NOT NULL, day INTEGER NOT NULL, solved INTEGER NOT NULL, ever_solved INTEGER NOT NULL, stability REAL NOT NULL, difficulty REAL NOT NULL, due INTEGER NOT NULL) STRICT;
CREATE INDEX study_results_by_problem ON study_results (problem);
CREATE INDEX study_results_by_day ON study_results (day);
CREATE TABLE study_ratings (skill TEXT NOT NULL, attempt INTEGER NOT NULL REFERENCES attempts, day INTEGER NOT NULL, value REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL, PRIMARY KEY (skill, attempt)) STRICT, WITHOUT ROWID;
CREATE TABLE plan_clock (day INTEGER NOT NULL, lead INTEGER NOT NULL) STRICT;
CREATE TABLE suspensions (problem TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

INSERT INTO games VALUES (1, 0, 'mina テオ', 1, 13, 13, 0, -1, '2024-05-06', 'Mina', 'テオ', NULL, NULL, NULL, 'W+R', NULL, 2, 4531413982800, 1, 1728000000000);
INSERT INTO game_records VALUES (1, X'15C34D4AC3501886D17957E15091405BAB081925AD716221D44AC0976790DEDC9FEF36350307CE155C8CDBEA46A407CE75F9BCD582A6D18A75A5B77D533CF2FAAEC51DED8B6AAA5AD6233B20E75070C82E073478E43D0A1E458F9247E6910BC8453444E4230A11C588D26542C990CB285D1E511A513A5175CA3DCA07941DCA03CA1E0D01F980424031A014500EC822CA11594266C832B223B211D989DD93BADB1D6DADAD7DF4B49DCE3FBFE7EF3F367B2DE7CB5531BF2FE60FCCCA5A7DCF5AFB69BAFA1CA72FCA4E16B899FD03');
INSERT INTO game_lines VALUES (1, X'0D0D09080A00160817001D0820082308240030083100380839083A083B083C083D083E004408450046004700480049004B0051085208530854085508560857005800630864007008710078087D087E008A088B0097089800A408A50001184A10');
INSERT INTO game_comments VALUES (1, 'too slow');
INSERT INTO position_buckets VALUES (14, X'C812FC845F944D00');
INSERT INTO position_buckets VALUES (69, X'3F8D0789FEB37600');
INSERT INTO position_buckets VALUES (145, X'1A4BA98A9C707000');
INSERT INTO originals VALUES (1, X'3EAF294A484546110AC33DAD8A7C643D', 'club.sgf');
INSERT INTO original_parts VALUES (1, 0, X'15C33B4A03510040D13EABB0542410E3A74995513B851003035E6E3179F3BE494C6161AFE062DC56362239702E176FEFDCDCBA7AA173D95107A95B094152907A3ECA1825464951729412A54609494296314BCC92B2E42CE5BC48A9129A94F39D94BD9483CB9E3648DB4A0BD2466951C62431494A929394242D49CDD2B2D422B54A6D527752F7520FAE9FE9AFD7AE3A5EEBC7E0AAE7F4F37BFAFEF369C37C36BF9BCEEEA7B307278B8E61F091CDF178F1B93F7EB9E8A9C9ABC93F');
INSERT INTO game_sources VALUES (1, 1, 0, 0);
INSERT INTO labels VALUES (1, 'collection', 'Club', 'club');
INSERT INTO labels VALUES (2, 'tag', 'Étude', 'etude');
INSERT INTO game_labels VALUES (1, 1);
INSERT INTO game_labels VALUES (2, 1);
INSERT INTO my_names VALUES ('Mina');
INSERT INTO watched_folders VALUES (1, '/games');
INSERT INTO watched_files VALUES (1, '/games/club.sgf', '300:1');
INSERT INTO game_rulings VALUES (1, '[{"colour":-1,"stones":[68],"isDead":true,"move":1}]');
INSERT INTO problems VALUES ('c8c431f35f49afa8', 'imported', 1, 'basic', 1, 'capture', 1, 'Atari', 'Book', '{"width":9,"height":9,"black":[21,29,31],"white":[30],"ko":null,"toPlay":1,"targets":[30],"answers":[39,38,40,48],"line":[39],"tags":[]}', '(;SZ[9]GN[Atari]PL[B]MA[dd]AB[dc][cd][ed]AW[dd]
;B[de]C[RIGHT])
');
INSERT INTO problems VALUES ('3a98ac890ef513a5', 'mine', 1, 'basic', 1, 'capture', 1, NULL, NULL, '{"width":13,"height":13,"black":[8,21,28,31,34,47,55,56,57,58,59,60,67,80,81,82,83,84,85,98,111,119,124,137,150,163],"white":[9,22,35,48,61,68,69,70,71,72,74,86,87,99,112,125,138,151,164],"ko":null,"toPlay":1,"targets":[68],"answers":[73],"line":[73],"tags":[]}', NULL);
INSERT INTO scans VALUES (1, 1, 1, 1);
INSERT INTO findings VALUES (1, 1, 1, 1, 12, 'Mina', '3a98ac890ef513a5', '{"miss":"capture","played":0,"answers":[73],"line":[73],"stones":[68,69,70,71,72]}', '{"id":"3a98ac890ef513a5","position":{"width":13,"height":13,"cells":[0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,1,0,0,1,0,0,1,-1,0,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,0,1,1,1,1,1,1,-1,0,0,0,0,0,1,-1,-1,-1,-1,-1,0,-1,0,0,0,0,0,1,1,1,1,1,1,-1,-1,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,0,1,0,0,0,0,1,-1,0,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0,0,0,0,0,0,0,0,1,-1,0,0,0,0],"ko":null},"toPlay":1,"targets":[68],"goal":"capture","category":"basic","tags":[],"answers":[73],"line":[73],"level":1}');
INSERT INTO scan_state VALUES (0, 0);
INSERT INTO attempts VALUES (1, 'showing-1', 1, 1, 'sitting', 'today', 'c8c431f35f49afa8', 'basic', 1, 0, 0, 0, 0, 0, 'solved', 'D5', 0, 15000, 1728043200000, 0, 20000);
INSERT INTO study_results VALUES (1, 'c8c431f35f49afa8', 'new', 20000, 1, 1, 2.3065, 2.11810397, 20008);
INSERT INTO study_ratings VALUES ('basic', 1, 20000, 1174.7051652729736, 255.54014116697701, 0.059999274099876598);
INSERT INTO study_ratings VALUES ('overall', 1, 20000, 1174.7051652729736, 255.54014116697701, 0.059999274099876598);
INSERT INTO plan_clock VALUES (20000, 0);
INSERT INTO suspensions VALUES ('3a98ac890ef513a5');

COMMIT;
