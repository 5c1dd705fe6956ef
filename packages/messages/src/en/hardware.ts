export const hardware = {};
