export const catan = {};
