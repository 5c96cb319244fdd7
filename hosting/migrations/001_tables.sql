-- Times are Unix seconds. Lists and mappings are JSON.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id TEXT NOT NULL,
    name TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    access_channel_id INTEGER,
    host_id INTEGER NOT NULL,
    capacity INTEGER NOT NULL,
    pace TEXT NOT NULL,
    options TEXT NOT NULL,
    rematch_of INTEGER,
    status TEXT NOT NULL,
    ending TEXT,
    seed BLOB,
    rolls INTEGER NOT NULL,
    state BLOB,
    state_version INTEGER,
    log_length INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    due_at INTEGER
);
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id) WHERE status != 'over';
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    buzz_by_dm INTEGER NOT NULL,
    confirms INTEGER NOT NULL,
    text_only INTEGER NOT NULL,
    dm_channel_id INTEGER,
    dms_closed INTEGER NOT NULL,
    told_about_dms INTEGER NOT NULL
);

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    name TEXT NOT NULL,
    counter INTEGER NOT NULL,
    draft TEXT NOT NULL,
    orders TEXT NOT NULL,
    recap_from INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    waits INTEGER NOT NULL,
    buzzed INTEGER NOT NULL,
    deadline INTEGER,
    timed_out INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    wants_end INTEGER NOT NULL,
    place INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id) WHERE player_id IS NOT NULL;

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
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
