export const PUSH_TABLES = ``;
