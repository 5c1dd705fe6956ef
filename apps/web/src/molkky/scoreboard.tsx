import type { NameOf } from '@tablelit/controls';
import type { MolkkyTeamView, MolkkyView } from '@tablelit/core';
import type { JSX } from 'preact';
import { say, t } from '../shell/say.ts';
import { Named } from './named.tsx';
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
      <ol aria-label={lastGame ? t('molkky.scores.of-game', { game: lastGame.game }) : t('molkky.scores')}>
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
                    <bdi>{say(name(team.seat))}</bdi>
                    <small>{noteOn(team, view)}</small>
                  </span>
                  {team.misses > 0 && (
                    <span class="misses" role="img" aria-label={t('molkky.scores.misses', { count: team.misses })}>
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

function Caption({ view, name }: Props): JSX.Element | null {
  const { lastGame } = view;
  if (lastGame && lastGame.winner !== null) {
    return (
      <p class="won">
        <Named message="molkky.scores.won" values={{ name: name(lastGame.winner), game: lastGame.game }} />
      </p>
    );
  }
  const words = lastGame
    ? t('molkky.scores.ended', { game: lastGame.game })
    : [roundOf(view), stageOf(view)].filter(Boolean).join(' · ');
  return words ? <p class="soft">{words}</p> : null;
}

/** The round matters under a limit, and to someone who practises to finish in few. */
function roundOf({ rules: { rounds }, teams, round, throwingOn }: MolkkyView): string | false {
  if (teams.some(({ molkkout }) => molkkout !== null)) return false;
  if (!rounds) return teams.length === 1 && t('molkky.stage.round', { round });
  if (round <= rounds) return t('molkky.stage.round-of', { round, rounds });
  return t(throwingOn ? 'molkky.stage.extra' : 'molkky.stage.after-extra');
}

function stageOf({ rules: { games, rounds, match }, teams, game }: MolkkyView): string | false {
  if (teams.length === 1)
    return games > 1 ? t('molkky.stage.practice-of', { game, games }) : t('molkky.stage.practice');
  if (games === 1) return false;
  if (teams.some(({ molkkout }) => molkkout !== null)) return t('molkky.stage.molkkout', { match });
  // A phone's line has room for the round or for how the match is won, and not for both.
  return rounds ? t('molkky.stage.game-of', { game, games }) : t('molkky.stage.game-won-on', { game, games, match });
}

function stateOf({ seat, left, molkkout, out, needs }: MolkkyTeamView, view: MolkkyView): string | false {
  if (left) return t('molkky.note.left');
  if (molkkout !== null) return t('molkky.molkkout');
  if (out) return t('molkky.note.out');
  if (view.throwingOn?.includes(seat) === false) return t('molkky.note.sits-out');
  return view.phase === 'game' && !view.lastGame && t('molkky.note.needs', { points: needs });
}

function noteOn(team: MolkkyTeamView, view: MolkkyView): string {
  const { games } = view.rules;
  const match = view.teams.length === 1 ? 'points' : view.rules.match;
  const notes = [
    match !== 'points' && t('molkky.note.won', { count: team.wins }),
    match !== 'bestOf' && t('molkky.note.total', { points: team.total }),
  ];
  return [...(games > 1 ? notes : []), stateOf(team, view)].filter(Boolean).join(' · ');
}
