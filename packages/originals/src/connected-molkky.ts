/** The routes and the socket event of the first connected Mölkky scorer, in its own shapes and spelling. */
import { fieldsOf, type MolkkyPanel } from '@tablelit/controls';
import type { MolkkyTypes } from '@tablelit/core';
import type { Change, NewGame, Snapshot } from '@tablelit/protocol';

type Game = Snapshot<MolkkyTypes>;
type Translation =
  { readonly refusal: string } | { readonly start: NewGame } | { readonly change: Change } | { readonly forget: true };

function start(body: unknown, current: Snapshot | undefined): Translation {
  const { teams, playingTeam } = fieldsOf(body);
  if (current) return { refusal: 'A game has been started already. Reset it first.' };
  const names = Array.isArray(teams) ? (teams as readonly unknown[]) : [];
  // The names are the keys of the answer, so they must stay exactly as they are.
  const isName = (name: unknown) => typeof name === 'string' && name === name.trim();
  if (names.length !== 2 || names[0] === names[1] || !names.every(isName)) {
    return { refusal: '"teams" must be two different names, with no spaces around them.' };
  }
  if (!names.includes(playingTeam)) return { refusal: '"playingTeam" must be one of the teams.' };
  const options = { teams: names.map((name) => ({ name })), first: names.indexOf(playingTeam), preset: 'connected' };
  return { start: { game: 'molkky', options, onBoard: true } };
}

function thrown(team: unknown, points: unknown, current: Snapshot | undefined): Translation {
  if (!current) return { refusal: 'No game has been started.' };
  const seat = (current as Game).view.teams.findIndex(({ name }) => name === team);
  if (seat < 0) return { refusal: '"team" must be one of the teams.' };
  const action = { type: 'throw', seat, points };
  return { change: { action } };
}

function score(body: unknown, current: Snapshot | undefined): Translation {
  const { team, points } = fieldsOf(body);
  return points
    ? thrown(team, points, current)
    : { refusal: '"points" must be from 1 to 12. A miss has its own route.' };
}

const miss = (body: unknown, current?: Snapshot): Translation => thrown(fieldsOf(body).team, 0, current);
const reset = (): Translation => ({ forget: true });

function answer(current: Snapshot | undefined): object {
  if (!current) return { scores: null, currentTurn: null };
  const { view, log, result } = current as Game;
  const { teams, turn, rules } = view;
  const throws = log.filter((event) => event.type === 'threw');
  const playing = teams[turn ?? throws.at(-1)?.seat ?? 0];
  // A winning throw does not give back the tries before it.
  const before = throws.slice(0, -1).reverse();
  const tried = [...before, undefined].findIndex((earlier) => earlier?.points !== 0);
  const missed = throws.at(-1)?.consequence === 'finished' ? tried : (playing?.misses ?? 0);
  const [leader, other] = teams.toSorted((a, b) => b.score - a.score);
  const [winner, loser] = result?.ranking.flat().map((seat) => teams[seat]?.name) ?? [];
  // It names no leader until someone has scored.
  const lead = teams.some((team) => team.score > 0) && { wining: leader?.score === other?.score ? null : leader?.name };
  return {
    scores: Object.fromEntries(teams.map(({ name, score, needs }) => [name, { score, left: needs }])),
    currentTurn: {
      isPlaying: playing?.name,
      remain: rules.misses - missed,
      ...(result ? { wining: winner, losing: loser, over: true } : lead),
    },
  };
}

function announce(panel: object): object | undefined {
  const heard = (panel as MolkkyPanel).pins.filter(({ z }) => z !== null);
  const pins = heard.map(({ mac, battery, posture, z, pin }) => {
    const position = posture === 'fallen' ? 'KNOCKED_OVER' : 'UPRIGHT';
    return [mac, { ...(battery !== null && { battery }), position, z, value: pin }] as const;
  });
  return pins.length > 0 ? Object.fromEntries(pins) : undefined;
}

export const connectedMolkky = {
  game: 'molkky',
  routes: { '/molkky/start': start, '/molkky/score': score, '/molkky/miss': miss, '/molkky/reset': reset },
  answer,
  event: 'UPDATE',
  announce,
};
