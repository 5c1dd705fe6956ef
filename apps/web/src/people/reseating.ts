/** What it may mean when the host types another name over a seat's. */
import { sentences } from '@tablelit/controls';
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { PlayerChanges } from '@tablelit/protocol';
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
  readonly text: Text;
  readonly outcome: Text;
  /** What tells the one who takes the seat from a namesake. */
  readonly about?: string;
  /** The sitter's new name. */
  readonly rename?: string;
  /** The id of the person that the sitter turns out to be. */
  readonly merge?: string;
  /** The same as a change to the seat, which is all that a linked board can send. */
  readonly changes: PlayerChanges;
}

function lossOf({ sitter }: Sitting): Text | undefined {
  return sitter?.device && phrase('people.reseat.loss', { name: sitter.label, device: sitter.device });
}

export function seating(person: Known, sitting: Sitting): Answer {
  const twice = sitting.seated.includes(person.id) && phrase('people.reseat.twice');
  return {
    text: phrase('people.reseat.known', { name: titleOfKnown(person) }),
    about: sitting.about(person),
    outcome: sentences(twice, phrase('people.reseat.counts'), lossOf(sitting)),
    changes: { person: person.id },
  };
}

export function answersTo(name: string, sitting: Sitting): readonly Answer[] {
  const { sitter, known, team } = sitting;
  if (name === '') {
    const outcome = sentences(phrase('people.reseat.unname.outcome'), lossOf(sitting));
    return [{ text: phrase('people.reseat.unname'), outcome, changes: { name } }];
  }
  const bearers = bearersOf(known, name, team);
  const others = [
    ...bearers.map((person) => seating(person, sitting)),
    {
      text: phrase('people.reseat.new', { name }),
      outcome: sentences(phrase('people.reseat.counts'), lossOf(sitting)),
      changes: { person: null, name },
    },
  ];
  if (!sitter) return others;

  const device = sitter.device ?? 'none';
  const merges = (sitter.name === undefined ? bearers : []).map((person) => ({
    text: phrase('people.reseat.merge', { sitter: sitter.label, name: person.label, device }),
    outcome: phrase('people.reseat.merge.outcome', { name: person.label, device }),
    merge: person.id,
    changes: { name },
  }));
  const rename = {
    text: phrase('people.reseat.rename', { name: sitter.label }),
    outcome: sentences(
      phrase('people.reseat.rename.outcome', { device }),
      bearers.length > 0 && phrase('people.reseat.rename.shared', { name }),
    ),
    rename: name,
    changes: { name },
  };
  return [...merges, rename, ...others];
}
