/** What it may mean when the host types another name over a seat's. */
import type { PlayerChanges } from '@tablelit/protocol';
import { capitalised } from '../shell/words.ts';
import { bearersOf, titleOfKnown, type Known } from './known.ts';

export interface Sitting {
  readonly sitter: Known | undefined;
  readonly known: readonly Known[];
  /** Whether the seat is for a team or for a person, if it is not for either. */
  readonly team: boolean | undefined;
  /** The ids of all who sit in the game. */
  readonly seated: readonly string[];
  readonly about: (person: Known) => string;
}

export interface Answer {
  readonly text: string;
  readonly outcome: string;
  /** The sitter's new name. */
  readonly rename?: string;
  /** The id of the person that the sitter turns out to be. */
  readonly merge?: string;
  /** The same as a change to the seat, which is all that a linked board can send. */
  readonly changes: PlayerChanges;
}

function lossOf({ sitter }: Sitting): string {
  return sitter?.device ? ` ${sitter.label}'s ${sitter.device} loses the seat.` : '';
}

export function seating(person: Known, sitting: Sitting): Answer {
  const twice = sitting.seated.includes(person.id) ? ' They keep the seat that they have, and play both.' : '';
  return {
    text: `${titleOfKnown(person)} takes the seat`,
    outcome: `${capitalised(sitting.about(person))}.${twice} This game counts for them.${lossOf(sitting)}`,
    changes: { person: person.id },
  };
}

export function answersTo(name: string, sitting: Sitting): readonly Answer[] {
  const { sitter, known, team } = sitting;
  if (name === '') {
    const outcome = `A team goes back to the name that it began with. Any other seat becomes nobody's.${lossOf(sitting)}`;
    return [{ text: 'Take the name away', outcome, changes: { name } }];
  }
  const bearers = bearersOf(known, name, team);
  const others = [
    ...bearers.map((person) => seating(person, sitting)),
    {
      text: `Someone new called ${name} takes the seat`,
      outcome: `This game counts for them.${lossOf(sitting)}`,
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
