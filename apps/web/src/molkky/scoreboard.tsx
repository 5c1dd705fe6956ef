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

const WON_ON = { bestOf: 'on games won', points: 'on total points', gamesThenPoints: 'on games, then points' };

function Caption({ view, name }: Props): JSX.Element | null {
  const { lastGame } = view;
  if (lastGame && lastGame.winner !== null) {
    return (
      <p class="won">
        <bdi>{name(lastGame.winner)}</bdi> <span>won game {lastGame.game}, which ended:</span>
      </p>
    );
  }
  const words = lastGame ? `Game ${lastGame.game} ended:` : [roundOf(view), stageOf(view)].filter(Boolean).join(' · ');
  return words ? <p class="soft">{words}</p> : null;
}

/** The round matters under a limit, and to someone who practises to finish in few. */
function roundOf({ rules: { rounds }, teams, round, throwingOn }: MolkkyView): string | false {
  if (teams.some(({ molkkout }) => molkkout !== null)) return false;
  if (!rounds) return teams.length === 1 && `Round ${round}`;
  if (round <= rounds) return `Round ${round} of ${rounds}`;
  return throwingOn ? 'Extra round' : 'After an extra round';
}

function stageOf({ rules, teams, game }: MolkkyView): string | false {
  if (teams.length === 1) return rules.games > 1 ? `Practice game ${game} of ${rules.games}` : 'Practice';
  if (rules.games === 1) return false;
  if (teams.some(({ molkkout }) => molkkout !== null)) return `Mölkkout, after a tie ${WON_ON[rules.match]}`;
  const stage = `Game ${game} of ${rules.games}`;
  // A phone's line has room for the round or for how the match is won, and not for both.
  return rules.rounds ? stage : `${stage}, ${WON_ON[rules.match]}`;
}

function stateOf({ seat, left, molkkout, out, needs }: MolkkyTeamView, view: MolkkyView): string | false {
  if (left) return 'left';
  if (molkkout !== null) return 'Mölkkout';
  if (out) return 'out';
  if (view.throwingOn?.includes(seat) === false) return 'sits out';
  return view.phase === 'game' && !view.lastGame && `needs ${needs}`;
}

function noteOn(team: MolkkyTeamView, view: MolkkyView): string {
  const { games } = view.rules;
  const match = view.teams.length === 1 ? 'points' : view.rules.match;
  const notes = [match !== 'points' && `${team.wins} won`, match !== 'bestOf' && `${team.total} in all`];
  return [...(games > 1 ? notes : []), stateOf(team, view)].filter(Boolean).join(' · ');
}
