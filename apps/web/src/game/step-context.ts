import { createContext } from 'preact';

/** While a game is stepped through, how many of its actions are shown. In play it is null. */
export const StepContext = createContext<number | null>(null);
