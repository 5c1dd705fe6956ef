/** The dialog in which the host lets a team go, or adds a late one. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyAction, MolkkyTypes, MolkkyView, Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../shell/say.ts';
import { LateTeam } from './late-team.tsx';

interface Props {
  readonly snapshot: Snapshot<MolkkyTypes>;
  readonly name: NameOf;
  readonly act: (action: MolkkyAction) => void;
}

export function Teams({ snapshot, name, act }: Props): JSX.Element {
  const { view } = snapshot;
  const [leaving, setLeaving] = useState<Seat>();
  const { teams } = view;
  if (leaving !== undefined && teams[leaving]?.left === false) {
    return (
      <div class="stack" data-question={leaving}>
        <p role="alert">
          {t('molkky.leave.question', { name: name(leaving) })} {costOfLeaving(view, leaving, name)}
        </p>
        <div class="row">
          <button ref={focus} onClick={() => setLeaving(undefined)}>
            {t('molkky.leave.no')}
          </button>
          <button class="primary" onClick={() => act({ type: 'leave', seat: leaving })}>
            {t('molkky.leave.yes')}
          </button>
        </div>
      </div>
    );
  }
  return (
    <>
      <ul class="list">
        {teams.map((team) => (
          <li key={team.seat}>
            <span class="what">{say(name(team.seat))}</span>
            <button
              aria-label={t('molkky.leave.named', { name: name(team.seat) })}
              disabled={team.left}
              onClick={() => setLeaving(team.seat)}
            >
              {t(team.left ? 'molkky.leave.done' : 'molkky.leave')}
            </button>
          </li>
        ))}
      </ul>
      <LateTeam snapshot={snapshot} />
    </>
  );
}

/** The button that had the focus has gone, and the safe answer takes it. */
function focus(button: HTMLElement | null): void {
  button?.focus();
}

function costOfLeaving({ teams, phase, game, turn, round, rules }: MolkkyView, seat: Seat, name: NameOf): string {
  const others = teams.filter((team) => team.seat !== seat && !team.left);
  const [last, ...rest] = others.filter(({ out }) => !out);
  if (others.length === 1 && others[0]) return t('molkky.leave.ends-match', { name: name(others[0].seat) });
  if (phase === 'game' && last && rest.length === 0)
    return t('molkky.leave.ends-game', { game, name: name(last.seat) });
  // The turn moves on from a team that leaves, and its turn may be the last of the game.
  if (phase === 'game' && seat === turn && round >= (rules.rounds ?? Infinity)) {
    return t('molkky.leave.may-end-game', { game });
  }
  return t('molkky.leave.ranks-last');
}
