import loglevel from 'loglevel';

/** Where a library tells of a fault that it has no caller to throw to. It prints errors and warnings unless told otherwise. */
export const log: loglevel.Logger = loglevel.getLogger('tablelit');
