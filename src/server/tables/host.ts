export const HOST_TABLES = ``;
