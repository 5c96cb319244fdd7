-- Times are seconds on the service clock (see service_clock.py) unless marked as Unix time.
-- Lists, mappings and nested records are JSON.

-- The first release's clock never ran ahead of Unix time.
UPDATE service SET downtime = last_seen - unix_time()
    WHERE version IS NULL AND last_seen - downtime > unix_time();
-- A backup now says so by its beats. Until now it was a file that is not in WAL mode.
UPDATE service SET beats = -1 WHERE restored OR (SELECT * FROM pragma_journal_mode) != 'wal';
ALTER TABLE service DROP restored;
CREATE TEMP VIEW clock AS SELECT coalesce(last_seen - downtime, 0) AS now FROM service;

CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    game_id TEXT NOT NULL,  -- or 'all'
    player_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    replies TEXT NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX careers_by_player ON careers (player_id);

CREATE TABLE new_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    game_id TEXT NOT NULL,
    name TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER NOT NULL,
    private INTEGER NOT NULL,
    awaits_thread INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    pace TEXT NOT NULL,
    options TEXT NOT NULL,
    rematch_of INTEGER,
    tournament_id INTEGER,
    status TEXT NOT NULL,
    lobby TEXT,
    excluded TEXT NOT NULL,
    proposals TEXT NOT NULL,
    pause TEXT,
    ending TEXT,
    active_at INTEGER NOT NULL,
    asleep_since INTEGER,
    due_at INTEGER,
    dice TEXT,
    spent_dice TEXT NOT NULL,
    restored INTEGER NOT NULL,
    state_version INTEGER,
    first_version INTEGER,
    log_length INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    posts TEXT NOT NULL,
    state BLOB
);
INSERT INTO new_tables
SELECT id,
    CASE WHEN guild_id = 0 THEN 'practice' WHEN tournament_id THEN 'tournament' ELSE 'ordinary' END,
    game_id, name, guild_id, channel_id, parent_id, private, 0, host_id, pace, options,
    rematch_of, tournament_id, status,
    iif(status = 'lobby', json_object(
        'capacity', capacity, 'closed', closed, 'starts_itself', starts_itself,
        'invited', json((SELECT json_group_array(value) FROM json_each(invited) WHERE value)),
        'joined_at', joined_at, 'start_by', start_by, 'found', found, 'warned', warned
    ), NULL),
    excluded,
    json_object('votes', json(votes), 'voted_at', voted_at, 'expire_at', votes_expire_at),
    pause, ending, iif(pause = 'fault', now, active_at), asleep_since,
    iif(status = 'playing', now, tables.due_at),
    iif(seed IS NULL OR (status = 'over' AND state IS NULL), NULL, json_object(
        'seed', lower(hex(seed)), 'sealed', status != 'lobby' AND NOT resealing,
        'message_id', coalesce(hash_message_id, 0), 'channel_id', coalesce(hash_channel_id, 0),
        'rolls', rolls
    )),
    (SELECT json_group_array(json_object(
        'seed', json_extract(value, '$[0]'), 'sealed', 1, 'message_id', json_extract(value, '$[1]'),
        'channel_id', json_extract(value, '$[2]'), 'rolls', json_extract(value, '$[3]')
    )) FROM json_each(spent_seeds)),
    restored, state_version, first_version, log_length, move_count,
    json_object(
        'told_through', coalesce(told.told_through, 0), 'refused', coalesce(told.refused, 0),
        'watched', json((SELECT json_group_array(json_remove(value, '$[3]')) FROM json_each(posted)))
    ),
    state
FROM clock, tables LEFT JOIN outbox AS told ON table_id = id AND destination = -1;

CREATE TABLE new_seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    earlier TEXT NOT NULL,
    wait TEXT,
    waits INTEGER NOT NULL,
    counter INTEGER NOT NULL,
    opened_by INTEGER,
    knocked_out INTEGER NOT NULL,
    entrant INTEGER,
    place INTEGER,
    forfeit INTEGER NOT NULL,
    -- The holder
    player_id INTEGER,
    holder_name TEXT NOT NULL,
    strong INTEGER NOT NULL,
    erased INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    lapsed INTEGER NOT NULL,
    awaited_until INTEGER NOT NULL,
    away TEXT,
    draft TEXT NOT NULL,
    orders TEXT NOT NULL,
    note TEXT NOT NULL,
    recap_from INTEGER NOT NULL,
    covered_from INTEGER,
    last_answer TEXT,
    answered_kinds TEXT NOT NULL,
    moved INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    missed_in_all INTEGER NOT NULL,
    reply_times TEXT NOT NULL,
    -- Worked out at each change, for a player's lists
    live INTEGER NOT NULL,
    to_move INTEGER NOT NULL,
    deadline INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
-- Whoever had not been told of their turn is called afresh, with their clock stopped until then.
-- A seat placed last for its time keeps that place, as one that the computer had at the end.
INSERT INTO new_seats
SELECT table_id, seat,
    iif(changed_hands AND earlier = '[]', json_array(json_array('', NULL, 0)), earlier),
    iif(waiting, json_object(
        'began_at', clock_from, 'stopped_at', coalesce(stopped_at, untold_since, iif(told, NULL, now)),
        'called_at', iif(told, now, NULL), 'told', told, 'lent', lent,
        'lent_until', iif(lent, deadline + (SELECT downtime FROM service), NULL),
        'reminders', iif(pace IN ('12h', '1d'), reminders / 2, reminders),
        'answered', answered, 'timed_out', timed_out AND NOT coalesce(last_day <= now, 0)
    ), NULL),
    waits, counter, opened_by, knocked_out, entrant, place,
    place IS NOT NULL AND (resigned OR lapsed OR slowest),
    player_id, old.name, strong, alias IS NOT NULL, resigned,
    lapsed OR (slowest AND status = 'over'), 0, away, draft, orders, note, recap_from, covered_from,
    nullif(last_answer, '[]'), answered_kinds, moved, missed, missed_in_all,
    iif(waiting AND answered AND NOT lapsed, json_remove(reply_times, '$[#-1]'), reply_times),
    status != 'over' AND player_id IS NOT NULL AND NOT resigned,
    waiting AND NOT lapsed AND NOT timed_out AND pause IS NULL AND away IS NOT 'covered',
    deadline
FROM clock, tables JOIN (
    SELECT seats.*, stopped_at IS NULL AND buzzed >= calls AND absent_since IS NULL AS told
    FROM seats LEFT JOIN players ON id = player_id
) AS old ON table_id = id;

-- What the deliveries, the seats, the notices and the tournaments each owed.
CREATE TEMP TABLE owed (audience, recipient_id, via_table, reason, table_id, tournament_id);
INSERT INTO owed
SELECT 'table', id, NULL, json_object('type', 'Seal', 'table', id), id, NULL
FROM tables WHERE status != 'over' AND seed IS NOT NULL AND (status = 'lobby' OR resealing)
UNION ALL
SELECT 'table', table_id, NULL, json_object('type', 'Post', 'table', table_id), table_id, NULL
FROM outbox WHERE destination = -1 AND owed > settled
UNION ALL
SELECT 'player', player_id, NULL, json_object('type', 'Panel', 'table', table_id), table_id, NULL
FROM outbox JOIN new_seats USING (table_id)
WHERE seat = destination AND owed > settled AND player_id
    AND NOT (to_move AND NOT json_extract(wait, '$.told'))  -- a fresh call brings its own
UNION ALL
SELECT 'channel', json_extract(value, '$[0]'), NULL, json_object(
    'type', 'Edit', 'table', table_id, 'posted', json_remove(value, '$[3]')
), table_id, NULL
FROM outbox JOIN tables ON tables.id = table_id, json_each(posted)
WHERE destination = -2 AND owed > settled
UNION ALL
SELECT 'player', player_id, iif(held OR news IN ('lapsed', 'absent'), NULL, table_id), json_object(
    'type', CASE news
        WHEN 'lobby ready' THEN 'LobbyReady' WHEN 'lobby expiring' THEN 'LobbyExpiring'
        WHEN 'proposal' THEN 'Proposal' WHEN 'fault' THEN 'Faulted' WHEN 'ended' THEN 'Ended'
        ELSE 'Lapsed'
    END, 'table', table_id
), table_id, NULL
FROM seats WHERE news IS NOT NULL AND player_id
UNION ALL
SELECT audience, recipient_id, NULL, json_object(
    'type', CASE topic
        WHEN 'invitation' THEN 'Invited' WHEN 'new lobby' THEN 'NewLobby'
        WHEN 'advert' THEN 'Advert' WHEN 'moved' THEN 'Moved'
        ELSE iif(audience = 'player', 'EndedAfterResigning', 'Result')
    END, 'table', table_id
), table_id, NULL
FROM notices WHERE topic IN ('new lobby', 'advert', 'moved', 'result')
    OR (topic = 'invitation' AND audience = 'player')
UNION ALL
SELECT 'player', value, table_id, json_object('type', 'Invited', 'table', table_id), table_id, NULL
FROM (SELECT * FROM notices WHERE topic = 'invitation' AND audience = 'channel'),
    json_each('[' || replace(detail, ' ', ',') || ']')
UNION ALL
SELECT 'player', recipient_id, NULL, json_object(
    'type', 'SeatLost', 'table', table_id, 'how', CASE
        WHEN detail LIKE 'The host%' THEN 'by host' WHEN detail LIKE 'A moderator%' THEN 'barred'
        ELSE 'substituted'
    END
), table_id, NULL
FROM notices WHERE topic = 'seat lost'
UNION ALL
SELECT 'player', recipient_id, NULL, json_object('type', 'Crowned', 'tournament', tournament_id),
    NULL, tournament_id
FROM notices JOIN tables ON tables.id = table_id WHERE topic = 'title' AND tournament_id
UNION ALL
SELECT 'operator', 0, NULL, json_object(
    'type', 'Alert', 'report', detail,
    'trouble', coalesce((SELECT name FROM troubles WHERE sentence = detail), 'fault')
), NULL, NULL
FROM notices WHERE topic = 'alert'
UNION ALL
SELECT 'tournament', id, NULL, json_object(
    'type', iif(post_id IS NULL, 'Opening', 'OpeningEdit'), 'tournament', id
), NULL, id
FROM tournaments WHERE post_is_stale OR progress IN ('open', 'playing')
UNION ALL
SELECT 'tournament', id, NULL, json_object(
    'type', CASE progress WHEN 'over' THEN 'Finished' WHEN 'cancelled' THEN 'Cancelled'
        ELSE 'Standings' END, 'tournament', id
), NULL, id
FROM tournaments WHERE news != '[]' AND progress != 'open';

DROP TABLE outbox;
DROP TABLE notices;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    reason TEXT NOT NULL,
    via TEXT NOT NULL,
    owed_since INTEGER NOT NULL,
    due_at INTEGER,
    refused TEXT NOT NULL,
    failures INTEGER NOT NULL,
    version INTEGER NOT NULL,
    -- From the reason, for the timer and for deleting
    urgent INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    UNIQUE (reason, recipient)
);
CREATE INDEX outbox_due ON outbox (due_at);
CREATE INDEX outbox_by_route ON outbox (via);
CREATE INDEX outbox_by_table ON outbox (table_id);
-- A post waits a minute for the call that its table may be about to owe.
INSERT OR IGNORE INTO outbox
SELECT NULL, json_array(audience, recipient_id), reason,
    iif(via_table, json_array('table', via_table), json_array(audience, recipient_id)),
    now, now + iif(json_extract(reason, '$.type') = 'Post', 60, 0),
    '[]', 0, 0, json_extract(reason, '$.type') = 'Seal', 0, table_id, tournament_id
FROM clock, owed;
DROP TABLE owed;

DELETE FROM sqlite_sequence WHERE name = 'new_tables';
UPDATE sqlite_sequence SET name = 'new_tables' WHERE name = 'tables';
DROP TABLE seats;
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;
ALTER TABLE new_seats RENAME TO seats;
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing') AND channel_id != 0;
CREATE UNIQUE INDEX one_practice_table_each ON tables (host_id)
    WHERE status IN ('lobby', 'playing') AND kind = 'practice';
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_server ON tables (guild_id, status);
CREATE INDEX tables_by_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_by_tournament ON tables (tournament_id)
    WHERE tournament_id IS NOT NULL AND status != 'over';
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX lobbies ON tables (id) WHERE status = 'lobby';
CREATE INDEX seats_by_player ON seats (player_id, live) WHERE player_id IS NOT NULL;
CREATE INDEX seats_away ON seats (table_id) WHERE away IS NOT NULL;

ALTER TABLE players DROP touched_at;
ALTER TABLE players DROP absent_since;
ALTER TABLE players ADD games_finished TEXT NOT NULL DEFAULT '[]';
UPDATE players SET games_finished = (
    SELECT json_group_array(DISTINCT game_id) FROM seats JOIN tables ON tables.id = table_id
    WHERE player_id = players.id AND ending = 'played out' AND moved AND NOT resigned
);

ALTER TABLE tournaments DROP last_day;
ALTER TABLE tournaments DROP post_is_stale;
ALTER TABLE tournaments DROP news;
ALTER TABLE tournaments DROP news_due_at;
ALTER TABLE tournaments DROP posts;
ALTER TABLE tournaments DROP posted_at;
ALTER TABLE tournaments DROP stuck;
ALTER TABLE tournaments ADD stuck_since INTEGER;
ALTER TABLE tournaments ADD season INTEGER;
UPDATE tournaments SET season = 1, reopens_at = reopens_at + (SELECT downtime FROM service)
    WHERE reopens_at;  -- now Unix time
UPDATE tournaments SET fixtures = (
    SELECT json_group_array(json_set(
        value, '$.announced', json_extract(value, '$.places') IS NOT NULL
            OR json_extract(value, '$.table_id') IS NOT NULL,
        '$.is_bye', json_array_length(value, '$.entrants') < 2
    )) FROM json_each(fixtures)
);
UPDATE tournaments SET due_at = (SELECT now FROM clock) WHERE progress IN ('open', 'playing');
DROP VIEW clock;

-- Reviews are worked out again when they are next asked for.
DELETE FROM reviews;
