export const missed = {};
