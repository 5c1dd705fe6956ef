/** What the organiser can do with one match. */
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choicesOf, Select } from '../shell/fields.tsx';
import { gameLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { ConfirmChange, makeChange, type Proposal } from './confirm.tsx';
import { StartButton } from './courts.tsx';
import { MatchCard, ViewerContext, type MatchProps } from './match.tsx';
import { hasGames, hasPoints, nameOf, SIDES, type Side } from './words.ts';

type Two = readonly [number, number];

export function MatchDialog({ tournament, match, close }: MatchProps & { readonly close: () => void }): JSX.Element {
  const [proposal, propose] = useState<Proposal>();
  const { id, state, court, game, result } = match;
  const entrants = match.entrants.includes(null) ? undefined : (match.entrants as Two);
  const isOnCourt = state === 'ready' || state === 'playing';
  const isWithdrawal = result?.by === 'walkover' && entrants?.some((one) => tournament.withdrawn.includes(one));

  return (
    <>
      <ViewerContext.Provider value={{}}>
        <MatchCard tournament={tournament} match={match}>
          {isOnCourt && !proposal && <StartButton tournament={tournament} match={match} />}
        </MatchCard>
      </ViewerContext.Provider>
      {proposal && (
        <ConfirmChange tournament={tournament} {...proposal} onDone={close} onCancel={() => propose(undefined)} />
      )}
      {/* The form keeps what was typed while the question is asked. */}
      <div class={proposal ? 'away' : 'stack'} data-question={`${match.entrants.join()} ${state}`}>
        {game !== undefined && !isOnCourt && (
          <a class="button" href={gameLink(game)}>
            {t('tournament.match.open')}
          </a>
        )}
        {entrants ? (
          <>
            <PaperForm
              key={entrants.join()}
              tournament={tournament}
              match={match}
              entrants={entrants}
              onDoubt={propose}
              onDone={close}
            />
            <h3>{t('tournament.match.walkover')}</h3>
            <div class="row">
              {entrants.map((winner) => (
                <button
                  key={winner}
                  aria-label={t('tournament.match.walkover.label', { name: nameOf(tournament, winner) })}
                  onClick={() =>
                    propose({
                      question: phrase('tournament.ask.walkover', { name: nameOf(tournament, winner) }),
                      change: { type: 'walkover', match: id, winner, entrants },
                    })
                  }
                >
                  <bdi>{nameOf(tournament, winner)}</bdi>
                </button>
              ))}
            </div>
            {!result && (
              <Select
                label={isOnCourt ? t('tournament.match.move') : t('tournament.match.call')}
                value={court ?? '–'}
                choices={choicesOf(tournament.courts)}
                onChange={(to) => makeChange(tournament.id, { type: 'move', match: id, court: Number(to) })}
              />
            )}
          </>
        ) : (
          <p class="soft">{t('tournament.match.unknown')}</p>
        )}
        {result && result.by !== 'game' && !isWithdrawal && (
          <button
            onClick={() =>
              propose({ question: phrase('tournament.ask.retract'), change: { type: 'retract', match: id } })
            }
          >
            {t('tournament.match.retract')}
          </button>
        )}
        {(game !== undefined || result?.by === 'game') && (
          <button
            onClick={() =>
              propose({
                question: phrase('tournament.ask.replay'),
                change: { type: 'replay', match: id },
              })
            }
          >
            {t('tournament.match.replay')}
          </button>
        )}
      </div>
    </>
  );
}

interface FormProps extends MatchProps {
  readonly entrants: Two;
  /** For a result that should be asked about first. */
  readonly onDoubt: (proposal: Proposal) => void;
  readonly onDone: () => void;
}

const DRAW = 'draw';

function PaperForm({ tournament, match, entrants, onDoubt, onDone }: FormProps): JSX.Element {
  const known = match.result?.by === 'walkover' ? undefined : match.result;
  const typedAtFirst = (field: 'games' | 'points') => SIDES.map((side) => String(known?.scores[side][field] ?? ''));
  const [typed, setTyped] = useState({ games: typedAtFirst('games'), points: typedAtFirst('points') });
  const [picked, pick] = useState('');
  const once = useOnce();
  const fields = (['games', 'points'] as const).filter((field) =>
    (field === 'games' ? hasGames : hasPoints)(tournament),
  );
  const mayDraw = match.stage.kind === 'pool';

  // Where games and points disagree, the match's own rules decide, and so the organiser is asked.
  const isFilled = fields.length > 0 && fields.every((field) => !typed[field].includes(''));
  const leads = new Set(fields.map((field) => Math.sign(Number(typed[field][0]) - Number(typed[field][1]))));
  const isClear = isFilled && leads.size === 1;
  const implied = !isClear ? '' : leads.has(0) ? (mayDraw ? DRAW : '') : String(entrants[leads.has(1) ? 0 : 1]);
  const chosen = picked || implied;

  function type(field: 'games' | 'points', side: Side, text: string): void {
    setTyped({ ...typed, [field]: typed[field].with(side, text) });
    pick('');
  }

  function submit(event: Event): void {
    event.preventDefault();
    const winner = chosen === DRAW ? null : Number(chosen);
    const scoreOf = (side: Side) => ({
      games: hasGames(tournament) ? Number(typed.games[side]) : Number(winner === entrants[side]),
      points: Number(typed.points[side]),
    });
    const scores = [scoreOf(0), scoreOf(1)] as const;
    const { walkover } = tournament;
    const most = (walkover.points / walkover.games) * Math.max(1, scores[0].games + scores[1].games);
    const change = { type: 'enter', match: match.id, winner, entrants, scores } as const;
    if (most > 0 && scores.some(({ points }) => points > most))
      onDoubt({ question: phrase('tournament.ask.many-points', { most }), change });
    else if (match.result) onDoubt({ question: phrase('tournament.ask.change'), change });
    else if (match.game) onDoubt({ question: phrase('tournament.ask.overrule'), change });
    else once(() => makeChange(tournament.id, change).then(onDone));
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="paper-side">
        <h3>{t('tournament.paper')}</h3>
        {fields.map((field) => (
          <small key={field}>{t(field === 'games' ? 'tournament.head.games' : 'tournament.head.points')}</small>
        ))}
      </div>
      {fields.length > 0 &&
        SIDES.map((side) => (
          <div key={side} class="paper-side">
            <bdi>{nameOf(tournament, entrants[side])}</bdi>
            {fields.map((field) => (
              <input
                key={field}
                type="number"
                inputMode="numeric"
                required
                min={0}
                max={field === 'games' ? 99 : 99_999}
                aria-label={t(field === 'games' ? 'tournament.paper.games' : 'tournament.paper.points', {
                  name: nameOf(tournament, entrants[side]),
                })}
                value={typed[field][side]}
                onInput={({ currentTarget }) => type(field, side, currentTarget.value)}
              />
            ))}
          </div>
        ))}
      <label class="select">
        {t('tournament.winner')}
        <select required value={chosen} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          <option value="">{t('tournament.choose')}</option>
          {entrants.map((entrant) => (
            <option key={entrant} value={entrant}>
              {nameOf(tournament, entrant)}
            </option>
          ))}
          {mayDraw && <option value={DRAW}>{t('tournament.paper.draw')}</option>}
        </select>
      </label>
      <button>{t('tournament.paper.enter')}</button>
    </form>
  );
}
