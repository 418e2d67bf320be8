/** Step n takes the schema from version n to n + 1. A released step is never changed: add another. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE battles (hash TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    public_id TEXT NOT NULL UNIQUE,
    battle TEXT NOT NULL REFERENCES battles,
    scenario TEXT NOT NULL,
    seed TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    opening TEXT NOT NULL,
    rematch INTEGER REFERENCES games
  ) STRICT;
  CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games,
    side INTEGER NOT NULL,
    name TEXT NOT NULL,
    standing_orders TEXT NOT NULL,
    looked_entries INTEGER NOT NULL DEFAULT 0,
    looked_chat INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, side)
  ) STRICT;
  CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('seat', 'invitation')),
    game INTEGER NOT NULL REFERENCES games,
    side INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE ledgers (game INTEGER PRIMARY KEY REFERENCES games, ledger TEXT NOT NULL) STRICT;
  CREATE TABLE states (game INTEGER PRIMARY KEY REFERENCES games, state BLOB NOT NULL) STRICT;
  CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games,
    place INTEGER NOT NULL,
    at INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, place)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE checkpoints (
    game INTEGER NOT NULL REFERENCES games,
    after INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, after)
  ) STRICT;
  CREATE TABLE chat (
    game INTEGER NOT NULL REFERENCES games,
    place INTEGER NOT NULL,
    id TEXT NOT NULL,
    side INTEGER NOT NULL,
    text TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, place),
    UNIQUE (game, side, id)
  ) STRICT;
  `,
  // Release 0.1 had no mark file, but its backups can be recognised: unlike its live database, they are not in WAL
  // mode.
  `
  CREATE TABLE folder (
    mark TEXT,
    is_copy INTEGER NOT NULL,
    schema_version INTEGER,
    user_version INTEGER,
    restored_at INTEGER NOT NULL DEFAULT 0,
    secret TEXT
  ) STRICT;
  INSERT INTO folder (is_copy) SELECT journal_mode != 'wal' FROM pragma_journal_mode;
  CREATE TABLE restores (
    game INTEGER NOT NULL REFERENCES games,
    at INTEGER NOT NULL,
    after INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (game, at)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE gestures (
    game INTEGER NOT NULL REFERENCES games,
    side INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (game, side, seq)
  ) STRICT, WITHOUT ROWID;
  `,
  // A backup is recognised by its `schema_version` (see `store/folder.ts`), which a migration changes. So each step
  // from here on first records in `is_copy` whether the file is a backup.
  `
  UPDATE folder SET is_copy = 1 WHERE schema_version != (SELECT * FROM pragma_schema_version);
  ALTER TABLE games DROP COLUMN rules_version;
  `,
  // A game that already exists gets no row in `aids`, since its players agreed to none.
  `
  UPDATE folder SET is_copy = 1
    WHERE user_version = 3 AND schema_version != (SELECT * FROM pragma_schema_version);
  CREATE TABLE aids (
    game INTEGER NOT NULL REFERENCES games,
    aid TEXT NOT NULL,
    PRIMARY KEY (game, aid)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  UPDATE folder SET is_copy = 1
    WHERE user_version = 4 AND schema_version != (SELECT * FROM pragma_schema_version);
  CREATE TABLE push_keys (public_key TEXT NOT NULL, private_key TEXT NOT NULL) STRICT;
  -- AUTOINCREMENT, since the answer to a post may come after its row has gone, and must not touch a later one.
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
  CREATE TABLE absences (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    absence TEXT NOT NULL,
    due INTEGER,
    is_deferred INTEGER NOT NULL DEFAULT 0,
    begun TEXT,
    question TEXT,
    PRIMARY KEY (game, side)
  ) STRICT;
  CREATE INDEX absences_due ON absences (due) WHERE due IS NOT NULL;
  -- A resignation is a game's last entry. A row that cannot be read is left as it is.
  UPDATE ledgers SET ledger = json_set(ledger, '$.summary.resigned', (
      SELECT iif(json_valid(entry), iif(entry ->> '$.action.type' = 'resign', entry ->> '$.side', NULL), NULL)
      FROM entries WHERE entries.game = ledgers.game ORDER BY place DESC LIMIT 1
    ))
    WHERE iif(json_valid(ledger), ledger ->> '$.summary.result', NULL) IS NOT NULL;
  -- Only a rematch is made without an invitation. A withdrawn one may no longer be named by the game before it.
  CREATE TABLE rematches (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    previous INTEGER REFERENCES games ON DELETE SET NULL
  ) STRICT;
  INSERT OR IGNORE INTO rematches
    SELECT games.id, previous.id FROM games LEFT JOIN games AS previous ON previous.rematch = games.id
    WHERE games.id NOT IN (SELECT game FROM keys WHERE kind = 'invitation');
  -- deletions and ended_keys outlive their games: they keep a row from being used again, and say why a key is dead.
  -- The trigger stops a key that is derived from another, as a rematch's is, from opening a relinked seat.
  CREATE TABLE relinks (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    at INTEGER NOT NULL,
    side INTEGER NOT NULL,
    hash TEXT NOT NULL,
    is_told INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, at)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX relinks_untold ON relinks (at) WHERE NOT is_told;
  CREATE TRIGGER relinked_seat_has_one_key BEFORE INSERT ON keys
    WHEN NEW.kind = 'seat'
      AND NEW.hash != (SELECT hash FROM relinks WHERE game = NEW.game AND side = NEW.side ORDER BY at DESC LIMIT 1)
    BEGIN SELECT RAISE(ABORT, 'relinked'); END;
  CREATE TABLE deletions (game INTEGER PRIMARY KEY, rematch_of INTEGER) STRICT;
  CREATE TABLE ended_keys (place INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, game INTEGER NOT NULL) STRICT;
  ALTER TABLE folder ADD COLUMN url TEXT;
  `,
];
