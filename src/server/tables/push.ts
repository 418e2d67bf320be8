// AUTOINCREMENT, since the answer to a post may come after its row has gone, and must not touch a later one.
export const PUSH_TABLES = `
  CREATE TABLE push_keys (public_key TEXT NOT NULL, private_key TEXT NOT NULL) STRICT;
  CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    language TEXT NOT NULL,
    site TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    paused_until INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TABLE device_seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
    handle TEXT NOT NULL,
    taken_back_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, side, device)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX device_seats_by_device ON device_seats (device);
  CREATE TABLE alerts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
    kind TEXT NOT NULL,
    handle TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    UNIQUE (game, side, device, kind)
  ) STRICT;
  CREATE INDEX alerts_by_time ON alerts (due_at);
`;
