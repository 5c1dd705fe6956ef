import type { NameOf } from '@tablelit/controls';
import type { MolkkyTeamView, MolkkyView } from '@tablelit/core';
import type { JSX } from 'preact';
import './scoreboard.css';

interface Props {
  readonly view: MolkkyView;
  readonly name: NameOf;
}

/** Every team in throwing order, in whatever room there is. Between games it shows how the last one ended. */
export function Scoreboard({ view, name }: Props): JSX.Element {
  const { order, teams, turn, lastGame } = view;
  const columns = {
    '--wide': order.length <= 4 ? 1 : Math.max(2, Math.ceil(order.length / 6)),
    '--tall': Math.ceil(order.length / 12),
  };
  return (
    <section class="scoreboard" style={columns}>
      <Caption view={view} name={name} />
      <ol aria-label={lastGame ? `Scores of game ${lastGame.game}` : 'Scores'}>
        {order
          .flatMap((seat) => teams[seat] ?? [])
          .map((team) => {
            const score = lastGame ? (lastGame.scores[team.seat] ?? '–') : (team.molkkout ?? team.score);
            return (
              <li
                key={team.seat}
                aria-current={team.seat === turn || undefined}
                class={team.seat === lastGame?.winner ? 'won' : team.out || team.left ? 'gone' : ''}
              >
                <div>
                  <span class="team">
                    <bdi>{name(team.seat)}</bdi>
                    <small>{noteOn(team, view)}</small>
                  </span>
                  {team.misses > 0 && (
                    <span class="misses" role="img" aria-label={`${team.misses} missed in a row`}>
                      {team.misses > 3 ? `×${team.misses}` : '×'.repeat(team.misses)}
                    </span>
                  )}
                  <strong key={score}>{score}</strong>
                </div>
              </li>
            );
          })}
      </ol>
    </section>
  );
}

function Caption({ view: { rules, teams, game, lastGame }, name }: Props): JSX.Element | null {
  if (lastGame) {
    return (
      <p class="won">
        <bdi>{name(lastGame.winner)}</bdi> <span>won game {lastGame.game}, which ended:</span>
      </p>
    );
  }
  if (rules.games === 1) return null;
  const stage = teams.some(({ molkkout }) => molkkout !== null)
    ? 'Mölkkout, after a tie'
    : `Game ${game} of ${rules.games},`;
  return (
    <p class="soft">
      {stage} {rules.match === 'points' ? 'on total points' : 'on games won'}
    </p>
  );
}

function stateOf({ left, molkkout, out, needs }: MolkkyTeamView, { phase, lastGame }: MolkkyView): string | false {
  if (left) return 'left';
  if (molkkout !== null) return 'Mölkkout';
  return out ? 'out' : phase === 'game' && !lastGame && `needs ${needs}`;
}

function noteOn(team: MolkkyTeamView, view: MolkkyView): string {
  const match = view.rules.match === 'points' ? `${team.total} in all` : `${team.wins} won`;
  return [view.rules.games > 1 && match, stateOf(team, view)].filter(Boolean).join(' · ');
}
