export const ludo = {};
