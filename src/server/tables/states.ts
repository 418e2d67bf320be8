export const STATE_TABLES = `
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
`;
