import { AWAY_TABLES } from './tables/away.ts';
import { HOST_TABLES } from './tables/host.ts';
import { PUSH_TABLES } from './tables/push.ts';
import { STATE_TABLES } from './tables/states.ts';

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
  // Release 0.1 left no mark, but it kept its database in WAL mode, and its backups are not.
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
  // A change of schema would hide that the file is a copy, so that is noted first.
  `
  UPDATE folder SET is_copy = 1 WHERE schema_version != (SELECT * FROM pragma_schema_version);
  ALTER TABLE games DROP COLUMN rules_version;
  `,
  // The same, unless the last step has just changed the schema. An earlier game gets no row: its players agreed to none.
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
  ${PUSH_TABLES}${AWAY_TABLES}${STATE_TABLES}${HOST_TABLES}
  `,
];
