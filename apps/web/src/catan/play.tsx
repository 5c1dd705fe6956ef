/** A game of Catan on a page. */
import { catanWords, type CatanPanel } from '@tablelit/controls';
import type { CatanAction, CatanDice, CatanTypes } from '@tablelit/core';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CameraRoll } from '../camera/index.tsx';
import type { Narration, PlayProps } from '../screens.ts';
import { Face, FACES } from '../shell/face.tsx';
import { Choice } from '../shell/fields.tsx';
import { Dot } from '../shell/icon.tsx';
import { t } from '../shell/say.ts';
import { Stage } from '../shell/stage.tsx';
import { useScoped } from '../shell/state.ts';
import { toast } from '../shell/toast.tsx';
import { colorOf, playerName } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { usePanel } from '../table/live.ts';
import { advise } from './advice.ts';
import { dueTool, GameBoard, type Tool } from './game-board.tsx';
import { Developments, Discard, Hand, Shop } from './hand.tsx';
import { byUrgency, Offer, useClosingNotice, useOfferDraft } from './offer.tsx';
import { prompt, secretNews } from './prompt.ts';
import { Standings } from './standings.tsx';
import { BankButton, OfferDialog } from './trade.tsx';
import { logLine } from './words.ts';
import './play.css';
import './trade.css';

export const narration: Narration<CatanTypes> = { tell: logLine, explain: catanWords.explain, advise };

export function Play({ snapshot, seats, act, cover, hint, ending, children }: PlayProps<CatanTypes>): JSX.Element {
  const { view, actions, players, settings, revision } = snapshot;
  const { turn, phase } = view;
  // For a moment after a seat goes to a linked board, the snapshot still has its hand.
  const me = view.players.find(({ seat }) => seat === snapshot.seat && seats.includes(seat));
  const isFull = view.mode === 'full';
  const isMyTurn = turn !== null && seats.includes(turn);
  const listed = (type: CatanAction['type']) => actions.find((action) => action.type === type);

  const covered = cover?.isOn ?? false;
  const question = [turn, phase, view.freeRoads, me?.seat].join();
  const [chosenTool, chooseTool] = useScoped<Tool>(String(turn), 'build');
  const [raid, setRaid] = useScoped<string | undefined>(question, undefined);
  useClosingNotice(snapshot, seats);
  // A draft shows what the hand can pay, so it goes when the hand is covered.
  const draft = useOfferDraft(question, `${seats.join()} ${covered}`);
  const tool = isMyTurn ? (dueTool(view) ?? (listed('endTurn') && !covered ? chosenTool : undefined)) : undefined;

  const raidsOn = (tile: string | undefined) =>
    actions.flatMap((action) => (action.type === 'moveRobber' && action.to === tile ? action : []));
  function pick(action: CatanAction): void {
    const raids = action.type === 'moveRobber' ? raidsOn(action.to) : [];
    if (raids.length > 1) setRaid(raids[0]?.to);
    else act(raids[0] ?? action, { onDone: () => chooseTool('build') });
  }

  // What had the keyboard is often gone after a move, and the next thing to do takes it over.
  const area = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    if (!byKeyboard.current || (document.activeElement !== document.body && !raid)) return;
    const next = ['.victims button', dueTool(view) ? '.site[tabindex="0"]' : '.turn-bar button'].map((one) =>
      area.current?.querySelector<HTMLElement>(one),
    );
    next.find(Boolean)?.focus({ preventScroll: true });
  }, [revision, raid, covered, draft.open === undefined]);

  const { access, link } = useTable();
  const mayTellDice = settings.realDice || (access.role === 'host' && !link.host && !isFull);
  // Why a press on the pegs was refused.
  const panel = usePanel('catan') as CatanPanel | undefined;
  const problem = panel?.gameId === snapshot.id ? panel.problem : null;
  // Each panel brings a new copy of it, and the camera's card shows the refusal of a roll itself.
  const refused = JSON.stringify(problem);
  const isNews = refused !== JSON.stringify(panel?.dice.refusal);
  useEffect(() => {
    if (problem && isNews) toast(problem);
  }, [refused, isNews]);

  const words = prompt(snapshot, seats);
  const [roll, endTurn] = [listed('roll'), listed('endTurn')];
  const board = (
    <>
      <GameBoard snapshot={snapshot} tool={tool} chosen={raid} hint={hint} onPick={pick} />
      {view.dice && <Dice dice={view.dice} />}
    </>
  );

  const offers = byUrgency(view.offers, seats).map((offer) => (
    <Offer key={offer.id} open={offer} snapshot={snapshot} seats={seats} act={act} onCounter={draft.write} />
  ));
  // On a shared page, each seat has its own line of answers.
  const offersInView = seats.length > 1 ? 1 : 2;

  const answers = (
    <>
      {ending}
      {raid && (
        <div class="victims" role="group" aria-label={t('catan.rob.whom')} data-question={raid}>
          {raidsOn(raid).map((action) => (
            <button key={action.victim} class="primary" onClick={() => act(action)}>
              <Dot color={colorOf(players, action.victim)} />
              {t('catan.rob', {
                name: playerName(players, action.victim ?? 0),
                count: view.players[action.victim ?? 0]?.handSize ?? 0,
              })}
            </button>
          ))}
        </div>
      )}
      {offers.slice(0, offersInView)}
      {me?.hand && me.owes === 0 && <Hand hand={me.hand} />}
      {me && me.owes > 0 && !covered && <Discard key={`${me.seat} ${me.owes}`} player={me} act={act} />}
      <div class="row turn-bar">
        {me && cover && turn !== null && (
          <button class={covered && !roll && !dueTool(view) ? 'cover primary' : 'cover'} onClick={cover.toggle}>
            {covered ? t('catan.hand.show', { name: playerName(players, me.seat) }) : t('catan.hand.hide')}
          </button>
        )}
        {me && isFull && phase === 'build' && !covered && (
          <>
            {!view.paired && (
              <button aria-haspopup="dialog" onClick={() => draft.begin(me.seat)}>
                {t('catan.offer')}
              </button>
            )}
            {me.seat === turn && <BankButton view={view} player={me} act={act} />}
          </>
        )}
        {roll && (
          <button class="primary" onClick={() => act(roll)}>
            {t('catan.dice.roll')}
          </button>
        )}
        {/* It keeps its place from before the roll, so that it never comes up under the finger that rolled. */}
        {(roll ?? endTurn) && (
          <button
            class={roll || covered ? 'end-turn' : 'end-turn primary'}
            aria-disabled={!endTurn}
            onClick={() => endTurn && act(endTurn)}
          >
            {t('catan.end-turn')}
          </button>
        )}
      </div>
      {roll && mayTellDice && (
        <RealDice key={question} onRoll={(dice) => act({ type: 'roll', seat: roll.seat, dice })} />
      )}
      {!isFull && endTurn && (
        <Choice
          label={t('catan.tool')}
          value={chosenTool}
          choices={{
            [t('catan.build')]: 'build',
            [t('catan.tool.robber')]: 'moveRobber',
            [t('catan.tool.remove')]: 'removePiece',
          }}
          onChange={chooseTool}
        />
      )}
      {me?.hand && turn !== null && (
        <p class="soft secret" role="status">
          {secretNews(snapshot)}
        </p>
      )}
    </>
  );

  return (
    <div
      ref={area}
      class="catan-game"
      onKeyDown={() => (byKeyboard.current = true)}
      onPointerDown={() => (byKeyboard.current = false)}
    >
      <Stage
        board={board}
        headline={words.headline}
        hint={
          offers.length > offersInView ? `${words.hint} ${t('catan.offer.open', { count: offers.length })}` : words.hint
        }
        color={colorOf(players, words.seat)}
        answers={answers}
        question={question}
      >
        {draft.open && <OfferDialog snapshot={snapshot} draft={draft.open} onChange={draft.write} act={act} />}
        {offers.slice(offersInView)}
        <CameraRoll game="catan" id={snapshot.id} seats={seats} />
        {me?.hand && turn !== null && (
          <div class="stack" data-question={question}>
            <Developments view={view} player={me} actions={actions} act={act} />
            <Shop player={me} actions={actions} tool={chosenTool} onTool={chooseTool} act={act} />
          </div>
        )}
        <Standings snapshot={snapshot} seats={seats} act={act} />
        {children}
      </Stage>
    </div>
  );
}

/** This turn's roll, in a corner of the sea. */
function Dice({ dice }: { readonly dice: CatanDice }): JSX.Element {
  return (
    <div class="pair" role="img" aria-label={t('catan.dice', { first: dice[0], second: dice[1] })}>
      <Face value={dice[0]} tumbles />
      <Face value={dice[1]} tumbles />
    </div>
  );
}

/** One tap for each die. */
function RealDice({ onRoll }: { readonly onRoll: (dice: CatanDice) => void }): JSX.Element {
  const [first, setFirst] = useState<number>();
  const die = first === undefined ? 'first' : 'second';
  return (
    <div class="real-dice">
      <p role="status">{first === undefined ? t('catan.dice.first') : t('catan.dice.second', { first })}</p>
      {first !== undefined && <button onClick={() => setFirst(undefined)}>{t('catan.dice.again')}</button>}
      <div class="faces" role="group" aria-label={t('catan.dice.which', { die })}>
        {FACES.map((face) => (
          <button
            key={face}
            aria-label={t('catan.dice.face', { face })}
            onClick={() => (first === undefined ? setFirst(face) : onRoll([first, face]))}
          >
            <Face value={face} />
          </button>
        ))}
      </div>
    </div>
  );
}
