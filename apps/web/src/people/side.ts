import { createContext, type Context } from 'preact';

/** On a guest, the table that will keep the game that is being set up. */
export type Side = 'host' | 'own';

export const GameSide: Context<Side | undefined> = createContext<Side | undefined>(undefined);
