-- Times are seconds on the service clock (see uptime.py) unless marked as Unix time.
-- Lists and mappings are JSON.

CREATE TABLE service (
    downtime INTEGER NOT NULL,
    last_seen INTEGER,  -- Unix time
    chores_at INTEGER NOT NULL  -- Unix time
);
INSERT INTO service VALUES (0, NULL, 0);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL,
    threads INTEGER NOT NULL,
    forum_id INTEGER,
    pace TEXT,
    barred TEXT NOT NULL,
    left_at INTEGER  -- Unix time
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    buzz_by_dm INTEGER NOT NULL,
    confirms INTEGER NOT NULL,
    text_only INTEGER NOT NULL,
    time_zone TEXT,
    quiet_from INTEGER NOT NULL,
    quiet_to INTEGER NOT NULL,
    offered_time_zone INTEGER NOT NULL,
    away_until INTEGER NOT NULL,  -- Unix time
    away_covered INTEGER NOT NULL,
    away_year INTEGER NOT NULL,
    away_days INTEGER NOT NULL,
    dm_channel_id INTEGER,
    dms_closed INTEGER NOT NULL,
    told_about_dms INTEGER NOT NULL
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id TEXT NOT NULL,
    name TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    capacity INTEGER NOT NULL,
    pace TEXT NOT NULL,
    private INTEGER NOT NULL,
    options TEXT NOT NULL,
    rematch_of INTEGER,
    invited TEXT NOT NULL,
    excluded TEXT NOT NULL,
    status TEXT NOT NULL,
    ending TEXT,
    pause TEXT,
    votes TEXT NOT NULL,
    voted_at INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    asleep_since INTEGER,
    warned INTEGER NOT NULL,
    seed BLOB,
    pledge_id INTEGER,
    pledge_channel_id INTEGER,
    rolls INTEGER NOT NULL,
    state BLOB,
    state_version INTEGER,
    log_length INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    due_at INTEGER
);
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_server ON tables (guild_id, status);
CREATE INDEX tables_by_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    name TEXT NOT NULL,
    counter INTEGER NOT NULL,
    draft TEXT NOT NULL,
    orders TEXT NOT NULL,
    recap_from INTEGER NOT NULL,
    strong INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    waits INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    buzzed INTEGER NOT NULL,
    reminders INTEGER NOT NULL,
    clock_from INTEGER NOT NULL,
    stopped_at INTEGER,
    deadline INTEGER,
    answered INTEGER NOT NULL,
    reply_times TEXT NOT NULL,
    timed_out INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    lapsed INTEGER NOT NULL,
    away TEXT,
    opened_by INTEGER,
    changed_hands INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    place INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX seats_on_the_clock ON seats (table_id) WHERE deadline IS NOT NULL;
CREATE INDEX seats_on_unix_time ON seats (table_id)
    WHERE (waiting AND buzzed < calls) OR away IS NOT NULL;

CREATE TABLE outbox (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    destination INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    told_through INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    due_at INTEGER,
    PRIMARY KEY (table_id, destination)
) WITHOUT ROWID;
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    muted_text TEXT,
    audience INTEGER,
    minor INTEGER NOT NULL,
    PRIMARY KEY (table_id, position)
) WITHOUT ROWID;

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,
    choice TEXT,
    rolls TEXT NOT NULL,
    log_from INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
