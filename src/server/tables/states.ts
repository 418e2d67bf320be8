export const STATE_TABLES = ``;
