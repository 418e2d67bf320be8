export const AWAY_TABLES = `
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
`;
