import { createContext, type Context } from 'preact';

/** Whether the rules on show are those of a game that has begun, where some can no longer change. */
export const UnderWay: Context<boolean> = createContext(false);
