/** What it may mean when the host types another name over a seat's. */
import type { PlayerChanges } from '@tablelit/protocol';
import { capitalised } from '../shell/words.ts';
import { bearersOf, titleOfKnown, type Known } from './known.ts';

export interface Sitting {
  readonly sitter: Known | undefined;
  readonly known: readonly Known[];
  /** Whether the seat is for a team or for a person, if it is not for either. */
  readonly team: boolean | undefined;
  readonly about: (person: Known) => string;
}

export interface Answer {
  readonly text: string;
  readonly outcome?: string;
  /** The sitter's new name. */
  readonly rename?: string;
  /** The id of the person that the sitter turns out to be. */
  readonly merge?: string;
  /** The same as a change to the seat, which is all that a linked board can send. */
  readonly changes: PlayerChanges;
}

export function answersTo(name: string, { sitter, known, team, about }: Sitting): readonly Answer[] {
  const loss = sitter?.device ? ` ${sitter.label}'s ${sitter.device} loses the seat.` : '';
  if (name === '')
    return [{ text: 'Nobody in particular', outcome: `This seat then counts for nobody.${loss}`, changes: { name } }];
  const bearers = bearersOf(known, name, team);
  const others = [
    ...bearers.map((person) => ({
      text: `${person.label} takes the seat`,
      outcome: `${capitalised(about(person))}. This game counts for them.${loss}`,
      changes: { person: person.id },
    })),
    {
      text: `Someone new called ${name} takes the seat`,
      outcome: `This game counts for them.${loss}`,
      changes: { person: null, name },
    },
  ];
  if (!sitter) return others;

  const merges = (sitter.name === undefined ? bearers : []).map((person) => ({
    text: `${titleOfKnown(sitter)} is ${person.label}${sitter.device ? "'s" : ''}`,
    outcome: `The two are merged for good${sitter.device ? `, and the ${sitter.device} plays every seat of ${person.label}'s` : ''}.`,
    merge: person.id,
    changes: { name },
  }));
  const kept = `They keep their statistics${sitter.device ? ` and their ${sitter.device}` : ''}, and the name changes in every game.`;
  const rename = {
    text: `A new name for ${sitter.label}`,
    outcome: bearers.length > 0 ? `${kept} Several people are then called ${name}.` : kept,
    rename: name,
    changes: { name },
  };
  return [...merges, rename, ...others];
}
