-- Times are seconds on the service clock (see service_clock.py) unless marked as Unix time.

ALTER TABLE service ADD version TEXT;  -- of the Slowplay that ran last
ALTER TABLE service ADD connected INTEGER NOT NULL DEFAULT 0;
ALTER TABLE service ADD connected_at INTEGER;  -- Unix time
ALTER TABLE service ADD beats INTEGER NOT NULL DEFAULT 0;  -- see ledger.py
ALTER TABLE service ADD erasures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE service ADD restored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE service ADD padding BLOB;
ALTER TABLE service DROP chores_at;

CREATE TABLE chores (
    name TEXT PRIMARY KEY,
    due_at INTEGER NOT NULL
);

CREATE TABLE troubles (
    name TEXT PRIMARY KEY,
    told_at INTEGER NOT NULL,
    sentence TEXT NOT NULL
);

ALTER TABLE servers ADD results_id INTEGER;
ALTER TABLE servers ADD unavailable INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET left_at = left_at - (SELECT downtime FROM service);

ALTER TABLE players ADD dms_retry_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD touched_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD absent_since INTEGER;
ALTER TABLE players ADD told_of_lobby_at INTEGER;
UPDATE players SET touched_at = (SELECT coalesce(last_seen - downtime, 0) FROM service);

-- What an erased player had spent of this year's away days, under a hash of their id.
CREATE TABLE spent_away_days (
    mark TEXT PRIMARY KEY,
    away_year INTEGER NOT NULL,
    away_days INTEGER NOT NULL
);

CREATE TABLE subscriptions (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game_id TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX subscriptions_by_player ON subscriptions (player_id);

ALTER TABLE tables RENAME pledge_id TO hash_message_id;
ALTER TABLE tables RENAME pledge_channel_id TO hash_channel_id;
ALTER TABLE tables ADD closed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD starts_itself INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD joined_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD start_by INTEGER;
ALTER TABLE tables ADD found INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD votes_expire_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD spent_seeds TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD restored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD resealing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD first_version INTEGER;
ALTER TABLE tables ADD posted TEXT NOT NULL DEFAULT '[]';
UPDATE tables SET closed = invited != '[]', joined_at = active_at, first_version = state_version;
UPDATE tables SET votes_expire_at = (SELECT last_seen - downtime + 7 * 86400 FROM service)
    WHERE votes != '{}';

-- A practice table has no server and no channel.
DROP INDEX one_live_table_per_channel;
UPDATE tables SET channel_id = 0 WHERE guild_id = 0;
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing') AND guild_id != 0;
CREATE UNIQUE INDEX one_practice_table_each ON tables (host_id)
    WHERE status IN ('lobby', 'playing') AND guild_id = 0;
CREATE INDEX lobbies ON tables (id) WHERE status = 'lobby';

ALTER TABLE seats ADD note TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD news TEXT;
ALTER TABLE seats ADD held INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD answered_kinds TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD last_answer TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD lent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD restarted_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD untold_since INTEGER;
ALTER TABLE seats ADD moved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD missed_in_all INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD covered_from INTEGER;
ALTER TABLE seats ADD knocked_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD earlier TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD alias INTEGER;
UPDATE seats SET moved = reply_times != '[]', missed_in_all = missed;
DROP INDEX seats_on_the_clock;
DROP INDEX seats_on_unix_time;
CREATE INDEX seats_away ON seats (table_id) WHERE away IS NOT NULL;

-- A deadline is now clock_from + the pace + lent. One that was stopped on lent time gets an hour.
UPDATE seats SET lent = max(0, coalesce(deadline, stopped_at + 3600) - clock_from - hours * 3600)
FROM (
    SELECT id, CASE pace WHEN '12h' THEN 12 WHEN '1d' THEN 24 WHEN '3d' THEN 72 ELSE 168 END AS hours
    FROM tables WHERE pace != 'none'
)
WHERE id = table_id AND waiting
    AND (deadline IS NOT NULL OR stopped_at - clock_from >= hours * 3600);

-- A seat that had lapsed at the end places last, as it was always rated.
UPDATE seats SET place = ranked.place
FROM (
    SELECT table_id, seat, rank() OVER (
        PARTITION BY table_id ORDER BY resigned OR lapsed, iif(resigned OR lapsed, 0, place)
    ) AS place
    FROM seats WHERE place IS NOT NULL
        AND table_id IN (SELECT table_id FROM seats WHERE lapsed AND place IS NOT NULL)
) AS ranked
WHERE ranked.table_id = seats.table_id AND ranked.seat = seats.seat;

ALTER TABLE outbox ADD owed_since INTEGER;
UPDATE outbox SET owed_since = due_at;

CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    audience TEXT NOT NULL,
    recipient_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    detail TEXT NOT NULL,
    owed_since INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    failures INTEGER NOT NULL
);
CREATE INDEX notices_due ON notices (due_at);
CREATE INDEX notices_by_recipient ON notices (recipient_id);
CREATE INDEX notices_by_table ON notices (table_id);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    game_id TEXT NOT NULL,
    format TEXT NOT NULL,
    seats INTEGER NOT NULL,
    pace TEXT NOT NULL,
    seed BLOB NOT NULL,
    starts_at INTEGER,
    time_to_enter INTEGER NOT NULL,
    reopens_at INTEGER,
    progress TEXT NOT NULL,
    last_day INTEGER,
    ended_at INTEGER,
    entrants TEXT NOT NULL,
    fixtures TEXT NOT NULL,
    champion_id INTEGER,
    post_id INTEGER,
    post_is_stale INTEGER NOT NULL,
    news TEXT NOT NULL,
    news_due_at INTEGER,
    posts INTEGER NOT NULL,
    posted_at INTEGER NOT NULL,
    stuck INTEGER NOT NULL,
    restored INTEGER NOT NULL,
    due_at INTEGER
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, progress);
CREATE INDEX tournaments_live ON tournaments (id) WHERE progress IN ('open', 'playing');
CREATE INDEX tournaments_by_champion ON tournaments (champion_id) WHERE champion_id IS NOT NULL;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

ALTER TABLE tables ADD tournament_id INTEGER;
ALTER TABLE tables ADD last_day INTEGER;
ALTER TABLE seats ADD entrant INTEGER;
ALTER TABLE seats ADD waiting_since INTEGER;
ALTER TABLE seats ADD time_used INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD slowest INTEGER NOT NULL DEFAULT 0;

CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    review TEXT NOT NULL
);
