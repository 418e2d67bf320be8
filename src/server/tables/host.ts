// `deletions` and `ended_keys` outlive their games: they keep a row from being used again, and say why a key is dead.
// The trigger stops a key that is derived from another, as a rematch's is, from opening a relinked seat.
export const HOST_TABLES = `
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
`;
