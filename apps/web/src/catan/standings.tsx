import type { JSX } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { say } from '../shell/say.ts';
import { colorOf, counted, listOf, playerName } from '../shell/words.ts';
import type { ActingProps } from './hand.tsx';
import { awardName } from './words.ts';

export function Standings({ snapshot: { view, players }, seats, act }: ActingProps): JSX.Element {
  const { mode, rules, turn, lowStock, deckSize } = view;
  const scarce = Object.entries(lowStock).map(([resource, count]) => `${count || 'no'} ${resource}`);
  return (
    <section class="card standings" aria-label="Players">
      <ul>
        {view.players.map((player) => {
          const { seat, handSize, developmentCount, roadLength, knights, pointCards } = player;
          const name = playerName(players, seat);
          const facts = [
            mode === 'full' && counted(handSize, 'card'),
            mode === 'full' && developmentCount > 0 && `${developmentCount} development`,
            `road of ${roadLength}`,
            knights > 0 && counted(knights, 'knight'),
            pointCards > 0 && counted(pointCards, 'point card'),
          ];
          const counter = (type: 'setKnights' | 'setPointCards', thing: string, count: number) => (
            <span class="counter">
              <button
                aria-label={`One ${thing} less for ${name}`}
                aria-disabled={count === 0}
                onClick={() => count > 0 && act({ type, seat, count: count - 1 })}
              >
                −
              </button>
              <button
                aria-label={`One ${thing} more for ${name}`}
                onClick={() => act({ type, seat, count: count + 1 })}
              >
                + {thing}
              </button>
            </span>
          );
          return (
            <li key={seat} class={seat === turn ? 'on-turn' : ''}>
              <Dot color={colorOf(players, seat)} />
              <div>
                <bdi>{name}</bdi> {seats.length === 1 && seats.includes(seat) && <span class="badge">you</span>}{' '}
                {players[seat]?.name && players[seat].bot && <span class="badge">bot</span>}{' '}
                {(['longestRoad', 'largestArmy'] as const).map(
                  (award) =>
                    view[award] === seat && (
                      <span key={award} class="badge lit">
                        {say(awardName(award))}
                      </span>
                    ),
                )}
                <small>{facts.filter(Boolean).join(' · ')}</small>
                {mode === 'tabletop' && turn !== null && seats.includes(seat) && (
                  <div class="row">
                    {counter('setKnights', 'knight', knights)}
                    {counter('setPointCards', 'point card', pointCards)}
                  </div>
                )}
              </div>
              <b class="tally">
                {player.points}
                <span class="unseen"> points</span>
              </b>
            </li>
          );
        })}
      </ul>
      <small>
        {rules.pointsToWin} points win. {mode === 'full' && `${counted(deckSize, 'development card')} left. `}
        {scarce.length > 0 && `The bank has ${listOf(scarce)} left.`}
      </small>
    </section>
  );
}
