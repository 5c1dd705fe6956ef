import { catanWords } from '@tablelit/controls';
import type { JSX } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { rich, say, t } from '../shell/say.ts';
import { colorOf, playerName } from '../shell/words.ts';
import type { ActingProps } from './hand.tsx';
import { awardName } from './words.ts';

export function Standings({ snapshot: { view, players }, seats, act }: ActingProps): JSX.Element {
  const { mode, rules, turn, lowStock, deckSize } = view;
  const scarce = Object.entries(lowStock).map(([resource, count]) => catanWords.describeCount(resource, count));
  return (
    <section class="card standings" aria-label={t('catan.players')}>
      <ul>
        {view.players.map((player) => {
          const { seat, handSize, developmentCount, roadLength, knights, pointCards } = player;
          const name = playerName(players, seat);
          const facts = [
            mode === 'full' && t('catan.count.cards', { count: handSize }),
            mode === 'full' && developmentCount > 0 && t('catan.count.developments', { count: developmentCount }),
            t('catan.count.road', { count: roadLength }),
            knights > 0 && t('catan.count.knights', { count: knights }),
            pointCards > 0 && t('catan.count.point-cards', { count: pointCards }),
          ];
          const counter = (type: 'setKnights' | 'setPointCards', count: number) => (
            <span class="counter">
              <button
                aria-label={t('catan.counter.less', { type, name })}
                aria-disabled={count === 0}
                onClick={() => count > 0 && act({ type, seat, count: count - 1 })}
              >
                −
              </button>
              <button
                aria-label={t('catan.counter.more', { type, name })}
                onClick={() => act({ type, seat, count: count + 1 })}
              >
                {t('catan.counter', { type })}
              </button>
            </span>
          );
          return (
            <li key={seat} class={seat === turn ? 'on-turn' : ''}>
              <Dot color={colorOf(players, seat)} />
              <div>
                <bdi>{name}</bdi>{' '}
                {seats.length === 1 && seats.includes(seat) && <span class="badge">{t('catan.players.you')}</span>}{' '}
                {players[seat]?.name && players[seat].bot && <span class="badge">{t('catan.players.bot')}</span>}{' '}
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
                    {counter('setKnights', knights)}
                    {counter('setPointCards', pointCards)}
                  </div>
                )}
              </div>
              <b class="tally">
                {rich(
                  'catan.count.points',
                  { unseen: (unit) => <span class="unseen">{unit}</span> },
                  { count: player.points },
                )}
              </b>
            </li>
          );
        })}
      </ul>
      <small>
        {t('catan.left.target', { count: rules.pointsToWin })}{' '}
        {mode === 'full' && t('catan.left.deck', { count: deckSize })}{' '}
        {scarce.length > 0 && t('catan.left.bank', { cards: scarce })}
      </small>
    </section>
  );
}
