-- Times are seconds on the service clock unless marked, and weeks are numbered as in weeks.py.

ALTER TABLE players ADD usual_pace TEXT;
ALTER TABLE players ADD calls_ignored INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD welcome TEXT;
ALTER TABLE servers ADD weekly_moved_to TEXT;
ALTER TABLE servers ADD weekly_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD welcomed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD due_at INTEGER;
CREATE INDEX servers_due ON servers (due_at) WHERE due_at IS NOT NULL;

ALTER TABLE tournaments ADD measured_days TEXT NOT NULL DEFAULT '{}';

ALTER TABLE tables ADD challenge TEXT;
ALTER TABLE tables ADD began_at INTEGER;

-- The id of the message that sealed a table's first dice holds the time at which it was posted.
-- How much of the downtime came before that is unknown, so after much of it there is no telling.
UPDATE tables SET began_at = (
    SELECT (message_id >> 22) / 1000 + 1420070400 - downtime FROM service, (
        SELECT json_extract(coalesce(json_extract(spent_dice, '$[0]'), dice), '$.message_id')
            AS message_id
    ) WHERE message_id >> 22 AND downtime < 43200
) WHERE state IS NOT NULL;
UPDATE tables SET began_at = NULL WHERE began_at > active_at + 60;

-- Everyone in a lobby that /find opened keeps its promise.
UPDATE tables SET lobby = json_set(json_remove(lobby, '$.found', '$.start_by'), '$.promises', json((
    SELECT json_group_object(CAST(player_id AS TEXT), json_extract(lobby, '$.start_by')) FROM seats
    WHERE table_id = id AND player_id AND json_extract(lobby, '$.found')
        AND json_extract(lobby, '$.starts_itself') AND json_extract(lobby, '$.start_by')
))) WHERE lobby IS NOT NULL;

CREATE TABLE keeps (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game_id TEXT NOT NULL,  -- or '' for any, like the pace
    pace TEXT NOT NULL,
    games INTEGER NOT NULL,
    near TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id, game_id)
) WITHOUT ROWID;
CREATE INDEX keeps_due ON keeps (due_at);

CREATE TABLE avoidances (
    player_id INTEGER NOT NULL,
    mark TEXT NOT NULL,  -- stands for the other's id, so that erasing their data does not end it
    name TEXT,
    PRIMARY KEY (player_id, mark)
) WITHOUT ROWID;
CREATE INDEX avoidances_by_mark ON avoidances (mark);

CREATE TABLE challenges (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (guild_id, week)
) WITHOUT ROWID;

CREATE TABLE scores (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    player_id INTEGER,
    table_id INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
    place INTEGER,
    lead REAL,
    turns INTEGER NOT NULL DEFAULT 0,
    in_time INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, week, player_id)
);
CREATE INDEX scores_by_player ON scores (player_id);

-- The next four are kept up as games are played, so that nothing need read every finished table.

CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    moved_at INTEGER,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX members_by_name ON members (guild_id, name);

CREATE TABLE active_weeks (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, week, player_id)
) WITHOUT ROWID;
CREATE INDEX active_weeks_by_player ON active_weeks (player_id);

CREATE TABLE weekly_games (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    pace TEXT NOT NULL,
    finished INTEGER NOT NULL,
    timed INTEGER NOT NULL,  -- those that two or more people played to the end
    seconds INTEGER NOT NULL,  -- that they took together
    PRIMARY KEY (guild_id, week, game_id, pace)
) WITHOUT ROWID;

CREATE TABLE history (
    player_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,  -- Unix time
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, ended_at, table_id)
) WITHOUT ROWID;
CREATE INDEX history_in_server ON history (player_id, guild_id, ended_at);
CREATE INDEX history_by_server ON history (guild_id, ended_at, table_id);
CREATE INDEX history_by_table ON history (table_id);

CREATE TEMP VIEW public_tables AS
SELECT tables.*, downtime,
    (active_at + downtime - 345600 - guild_id % 86399 * 7919 % 86400) / 604800 AS week
FROM tables, service WHERE guild_id;

INSERT OR IGNORE INTO history
SELECT player_id, active_at + downtime, id, guild_id FROM public_tables JOIN seats ON table_id = id
WHERE status = 'over' AND state IS NOT NULL AND player_id;

INSERT INTO members
SELECT guild_id, player_id, holder_name, max(iif(moved, active_at, NULL))
FROM public_tables JOIN seats ON table_id = id WHERE player_id GROUP BY guild_id, player_id;

-- Moves have no times, so an earlier table counts in the week of its last.
INSERT OR IGNORE INTO active_weeks
SELECT guild_id, week, player_id FROM public_tables JOIN seats ON table_id = id
WHERE player_id AND moved;

INSERT INTO weekly_games
SELECT guild_id, week, game_id, pace, count(*), count(seconds), coalesce(sum(seconds), 0) FROM (
    SELECT *, iif(
        ending = 'played out' AND (SELECT count(player_id) FROM seats WHERE table_id = id) > 1,
        max(0, active_at - began_at), NULL
    ) AS seconds
    FROM public_tables WHERE EXISTS (SELECT 1 FROM seats WHERE table_id = id AND place)
) GROUP BY guild_id, week, game_id, pace;

DROP VIEW public_tables;

-- Namesakes are numbered until their next tap tells the bot their usernames.
UPDATE careers SET name = careers.name || ' (' || number || ')' FROM (
    SELECT guild_id, player_id, row_number() OVER (PARTITION BY guild_id, name) AS number
    FROM careers WHERE game_id = 'all'
) AS namesakes
WHERE number > 1 AND namesakes.guild_id = careers.guild_id AND namesakes.player_id = careers.player_id;

ALTER TABLE service ADD games TEXT;  -- the ids of those that were installed at the last start
