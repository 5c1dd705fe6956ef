export const molkky = {};
