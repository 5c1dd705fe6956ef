/** The general game page, and the stage that it shares with the screens that a module brings. */
import type { GameAction, Seat } from '@tablelit/core';
import type { ScreensKit, Snapshot } from '@tablelit/protocol';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { PlayProps, Screens } from '../screens.ts';
import { say, t } from '../shell/say.ts';
import { Stage } from '../shell/stage.tsx';
import { useScoped } from '../shell/state.ts';
import { colorOf, namesOf, playerName, spelt } from '../shell/words.ts';
import { SharingContext } from './secrets.tsx';
import { View } from './view.tsx';
import { describe, inWords, shortened, tellEvent } from './words.ts';

/** With more actions than this, their fields can be chosen from lists. */
const FEW_ACTIONS = 12;
const MOST_BUTTONS = 60;

const PlayContext = createContext<(PlayProps & Pick<Screens, 'tell'> & { readonly question: string }) | undefined>(
  undefined,
);

/** Lets a `GameStage` inside the page know the game, so that the page's author need not pass it on. */
export function makePlay(Page: Screens['Play'] = GeneralPlay, tell: Screens['tell'] = tellEvent): Screens['Play'] {
  return function Play(props) {
    const { revision, parallelSince = revision, seat, actions } = props.snapshot;
    const [movesMade, setMovesMade] = useState(0);
    const act: PlayProps['act'] = (...move) => {
      setMovesMade(movesMade + 1);
      props.act(...move);
    };
    // What others do in parallel asks nothing new of this page, so it must not cost a tap.
    const question = JSON.stringify([parallelSince, movesMade, seat, actions]);
    return (
      <PlayContext.Provider value={{ ...props, tell, question }}>
        <Page {...props} act={act} />
      </PlayContext.Provider>
    );
  };
}

/** A snapshot lists only the page's own actions, so another's turn has to be worked out. */
function seatOnTurn({ actions, players, view }: Snapshot, seats: readonly Seat[]): Seat | undefined {
  const others = players.map(({ seat }) => seat).filter((seat) => !seats.includes(seat));
  const { turn } = Object(view) as { turn?: unknown };
  return actions[0]?.seat ?? others.find((seat) => others.length === 1 || seat === turn);
}

function headlineOf({ result, players }: Snapshot, seats: readonly Seat[], turn: Seat | undefined): string {
  const [winners = []] = result?.ranking ?? [];
  if (result)
    return result.draw
      ? t('general.draw')
      : t('general.won', { names: namesOf(players, winners), count: winners.length });
  if (turn === undefined) return t(seats.length > 0 ? 'general.waiting' : 'general.on');
  return seats.length === 1 && seats[0] === turn
    ? t('general.your-turn')
    : t('general.turn', { name: playerName(players, turn) });
}

type StageProps = Parameters<ScreensKit['Stage']>[0] & { readonly children?: ComponentChildren };

export function GameStage({ board, headline, hint, answers, children }: StageProps): JSX.Element {
  const play = useContext(PlayContext);
  const { acting, buttons } = useContext(SharingContext);
  if (!play) throw new Error('Stage is only for Play.');
  const { snapshot, seats, ending, tell, question } = play;
  const { players, result, log, view } = snapshot;
  const turn = acting ?? seatOnTurn(snapshot, seats);
  const news = log.flatMap((event) => tell(event, (seat) => playerName(players, seat), view) ?? []).at(-1);
  return (
    <Stage
      board={<div class="own-board">{board as ComponentChildren}</div>}
      headline={say(headline ?? headlineOf(snapshot, seats, turn))}
      hint={say(hint ?? news?.text ?? '')}
      color={colorOf(players, result ? (result.draw ? null : result.ranking[0]?.[0]) : turn)}
      answers={[ending, answers as ComponentChildren, buttons]}
      question={question}
    >
      {children}
    </Stage>
  );
}

function GeneralPlay(props: PlayProps): JSX.Element {
  const { view, players, result } = props.snapshot;
  const board = (
    <div class="tabletop" role="group" aria-label={t('general.view')} tabIndex={0}>
      <View value={view} players={players} />
    </div>
  );
  return (
    <GameStage board={board} answers={props.seats.length > 0 && !result && <Actions {...props} />}>
      {props.children}
    </GameStage>
  );
}

function Actions({ snapshot, act, hint }: PlayProps): JSX.Element {
  const { actions, players } = snapshot;
  const question = useContext(PlayContext)?.question ?? '';
  const name = (seat: Seat) => playerName(players, seat);
  const [filters, setFilters] = useScoped<Readonly<Record<string, string>>>(JSON.stringify(actions), {});
  const wordsFor = (action: GameAction, field: string) => {
    const value = (action as unknown as Record<string, unknown>)[field];
    return value === undefined ? '' : field === 'type' ? spelt(action.type) : shortened(inWords(value, field, name));
  };
  const matching = (except?: string) =>
    actions.filter((action) =>
      Object.entries(filters).every(
        ([field, words]) => field === except || !words || wordsFor(action, field) === words,
      ),
    );
  const listed = matching();
  const fields = actions.length > FEW_ACTIONS ? [...new Set(listed.flatMap(Object.keys))] : [];
  const isHinted = (action: GameAction) => hint && describe(hint, name) === describe(action, name);

  return (
    <div class="actions stack" role="group" aria-label={t('general.moves')}>
      <div class="filters">
        {fields.map((field) => {
          const choices = [...new Set(matching(field).map((action) => wordsFor(action, field)))].filter(Boolean);
          const label = spelt(field);
          return (
            (choices.length > 1 || filters[field]) && (
              <select
                key={field}
                aria-label={label}
                value={filters[field] ?? ''}
                onChange={({ currentTarget }) => setFilters({ ...filters, [field]: currentTarget.value })}
              >
                <option value="">{t('general.any', { field: label })}</option>
                {choices.map((words) => (
                  <option key={words} value={words}>
                    {field === 'type' ? words : `${label} ${words}`}
                  </option>
                ))}
              </select>
            )
          );
        })}
      </div>
      <div class="row moves-row" data-question={`${question} ${JSON.stringify(filters)}`}>
        {listed
          .filter((action, index) => index < MOST_BUTTONS || isHinted(action))
          .map((action, index) => (
            <button
              key={index}
              class={isHinted(action) || listed.length === 1 ? 'primary' : ''}
              onClick={() => act(action)}
            >
              {describe(action, name)}
            </button>
          ))}
        {listed.length > MOST_BUTTONS && <small>{t('general.many', { count: listed.length })}</small>}
      </div>
    </div>
  );
}
