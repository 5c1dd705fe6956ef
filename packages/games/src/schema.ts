/** Ties a game's schemas to its types in core, so that neither can change without the other. */
import type { GameTypes } from '@tablelit/core';
import type { Schema } from '@tablelit/protocol';
import { z } from 'zod';

/** The keys and words of a type. Which of them may be missing, and how long a list is, are for the rules to judge. */
type Spelling<T> = T extends readonly (infer Item)[]
  ? Spelling<Item>[]
  : T extends object
    ? { [Key in keyof T as T[Key] extends undefined ? never : Key]-?: Spelling<NonNullable<T[Key]>> }
    : T;

/** No schema has `spells`. It takes and gives the spelling, so that the compiler compares in both directions. */
type SchemaOf<Spelled> = Schema & { readonly spells?: (spelled: Spelled) => Spelled };

export interface Schemas<T extends GameTypes> {
  readonly options: SchemaOf<Spelling<T['options']>>;
  readonly action: SchemaOf<Spelling<T['action']>>;
}

/** The schema is built on first use, which spares start-up. */
export function lazySchema<Built extends z.ZodType>(build: () => Built): SchemaOf<Spelling<z.output<Built>>> {
  return z.lazy(build);
}
