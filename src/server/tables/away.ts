export const AWAY_TABLES = ``;
