import type { CatanTypes, LudoTypes, MolkkyTypes } from '@tablelit/core';
import { catanSubject } from './catan/subject.ts';
import { ludoSubject } from './ludo/subject.ts';
import { molkkySubject } from './molkky/subject.ts';
import type { FullSubject } from './subject.ts';

export { illegalActions, legalActions, reachableStates } from './arbitraries.ts';
export { SubjectError, type Step, type Subject } from './subject.ts';
export type { Failure } from './shrink.ts';
export { assertConforms, fuzz, type FuzzOptions, type FuzzReport } from './fuzz.ts';
export { ludoPositions } from './ludo/options.ts';
export { playOut } from './playout.ts';

/** Our games, by id. */
export const subjects: {
  readonly ludo: FullSubject<LudoTypes>;
  readonly catan: FullSubject<CatanTypes>;
  readonly molkky: FullSubject<MolkkyTypes>;
} = { ludo: ludoSubject, catan: catanSubject, molkky: molkkySubject };
