/** Drawing a tournament from a pasted list. */
import { readEntrants } from '@tablelit/files/entrants';
import { phrase } from '@tablelit/messages';
import { nameKey } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { WithScreens } from '../games.tsx';
import { blameField, choicesOf, finishField, Select, Switch, TextField } from '../shell/fields.tsx';
import { Page } from '../shell/page.tsx';
import { Problem } from '../shell/problem.ts';
import { tournamentLink, useKept } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { oneLine } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { titleOf } from '../table/modules.ts';
import './tournament.css';

/** What is left out follows from the number of teams. */
interface Chosen {
  readonly format?: 'both' | 'round-robin' | 'knockout';
  readonly pools?: number;
  readonly advance?: number;
  readonly courts?: number;
  readonly third?: boolean;
  readonly isSeeded?: boolean;
}

const from = (least: number, most: number) =>
  choicesOf(Array.from({ length: most - least + 1 }, (_, index) => least + index));

/** Each choice is kept within what this many teams allow, since the list may change after it was made. */
function formatFor(teams: number, chosen: Chosen) {
  const { format = teams < 6 ? 'round-robin' : 'both', third = true } = chosen;
  const mostPools = Math.floor(teams / 2);
  const pools = {
    both: Math.min(chosen.pools ?? Math.max(1, Math.floor(teams / 4)), mostPools),
    'round-robin': 1,
    knockout: 0,
  }[format];
  const [least, smallest] = [pools === 1 ? 2 : 1, Math.floor(teams / Math.max(pools, 1))];
  const advance = format === 'both' ? Math.min(Math.max(chosen.advance ?? 2, least), smallest) : 0;
  const courts = chosen.courts ?? Math.min(4, mostPools);

  const larger = pools === 0 ? 0 : teams % pools;
  const inPools = pools === 0 ? 0 : (pools * smallest * (smallest - 1)) / 2 + larger * smallest;
  const going = pools === 0 ? teams : pools * advance;
  const matches = inPools + Math.max(0, going - 1) + Number(third && going >= 4);
  const uneven = String(larger > 0);
  const largest = smallest + 1;
  const summary =
    pools === 0
      ? phrase('tournament.plan.knockout', { matches, going })
      : going === 0
        ? phrase('tournament.plan.round-robin', { matches, teams })
        : phrase('tournament.plan.both', { matches, pools, uneven, smallest, largest, going });
  return {
    format,
    pools,
    advance,
    courts,
    third,
    going,
    summary,
    poolChoices: from(1, mostPools),
    advanceChoices: from(least, smallest),
  };
}

export function NewTournamentPage(): JSX.Element {
  const { modules, settings } = useTable();
  const [name, setName] = useKept('name', '');
  const [text, setText] = useKept('text', '');
  const [game, setGame] = useKept('game', (modules.find(({ id }) => id === 'molkky') ?? modules[0])?.id ?? '');
  const [rulesByGame, setRules] = useKept('rulesByGame', settings.houseRules);
  const [chosen, setChosen] = useKept<Chosen>('format', {});
  const once = useOnce();
  const { entrants, notes, problems } = useMemo(() => readEntrants(text), [text]);
  const { format, pools, advance, courts, third, ...plan } = formatFor(Math.max(entrants.length, 3), chosen);
  const { isSeeded = true } = chosen;
  const rules = rulesByGame[game] ?? {};
  const known = new Set(useList('people')?.map((person) => nameKey(person.name ?? '')));
  const met = [...new Set(entrants.flatMap(({ name, players }) => [name, ...players]))].filter((one) =>
    known.has(nameKey(one)),
  );
  const choose = (changes: Chosen) => setChosen({ ...chosen, ...changes });

  async function draw(): Promise<void> {
    const [problem] = problems;
    if (problem) throw new Problem(problem);
    if (entrants.length < 3) throw new Problem(phrase('tournament.new.too-few'));
    const drawn = entrants.map((team) => ({ team, lot: isSeeded ? 0 : Math.random() })).sort((a, b) => a.lot - b.lot);
    const options = Object.keys(rules).length > 0 ? { rules } : {};
    const body = {
      name: oneLine(name),
      game,
      options,
      entrants: drawn.map(({ team }) => team),
      pools,
      advance,
      courts,
      third,
    };
    location.replace(tournamentLink((await call('POST /tournaments', { body }).catch(blameField)).id));
  }

  function submit(event: Event): void {
    event.preventDefault();
    once(draw);
  }

  return (
    <Page title={t('tournament.new')}>
      <form class="column stack" onKeyDown={finishField} onSubmit={submit}>
        <h1>{t('tournament.new')}</h1>
        <section class="card group">
          <TextField
            label={t('tournament.name')}
            required
            pattern=".*\S.*"
            maxLength={80}
            value={name}
            onChange={setName}
          />
          <label class="field">
            {t('tournament.new.paste')}
            <textarea
              class="pasted"
              rows={6}
              wrap="off"
              placeholder={t('tournament.new.example')}
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
          </label>
          <div class="group" role="status">
            {text.trim() && <h2>{t('tournament.new.teams', { count: entrants.length })}</h2>}
            {[...problems, ...notes].map((note, index) => (
              <p key={index} class={index < problems.length ? 'problem' : 'soft'}>
                {say(note)}
              </p>
            ))}
          </div>
          <ol class="list understood" aria-label={t('tournament.new.understood')}>
            {entrants.map(({ name, players }, seed) => (
              <li key={seed}>
                {isSeeded && <span class="badge">{seed + 1}</span>}
                <span class="what">
                  <bdi>{name}</bdi>
                  <small>
                    {players.length > 0 && t('tournament.new.players', { count: players.length, names: players })}
                  </small>
                </span>
              </li>
            ))}
          </ol>
          {met.length > 0 && <p class="soft">{t('tournament.new.known', { names: met })}</p>}
          <Switch
            label={t('tournament.new.seed')}
            hint={t('tournament.new.seed.hint')}
            value={isSeeded}
            onChange={(isSeeded) => choose({ isSeeded })}
          />
        </section>
        <section class="card group">
          <Select
            label={t('tournament.new.format')}
            value={format}
            choices={{
              [t('tournament.new.both')]: 'both',
              [t('tournament.new.round-robin')]: 'round-robin',
              [t('tournament.knockout')]: 'knockout',
            }}
            onChange={(format) => choose({ format })}
          />
          {format === 'both' && (
            <>
              <Select
                label={t('tournament.new.pools')}
                value={pools}
                choices={plan.poolChoices}
                onChange={(pools) => choose({ pools })}
              />
              <Select
                label={t('tournament.new.advance')}
                value={advance}
                choices={plan.advanceChoices}
                onChange={(advance) => choose({ advance })}
              />
            </>
          )}
          {plan.going >= 4 && (
            <Switch label={t('match.name.third')} value={third} onChange={(third) => choose({ third })} />
          )}
          <Select
            label={t('tournament.new.courts')}
            value={courts}
            choices={from(1, 64)}
            onChange={(courts) => choose({ courts })}
          />
          {entrants.length >= 3 && <p class="soft">{say(plan.summary)}</p>}
        </section>
        <section class="card group">
          <Select
            label={t('tournament.new.game')}
            value={game}
            choices={Object.fromEntries(modules.map(({ id }) => [titleOf(id), id]))}
            onChange={setGame}
          />
          <WithScreens key={game} game={game}>
            {(screens) =>
              screens.Rules && (
                <screens.Rules rules={rules} onChange={(next) => setRules({ ...rulesByGame, [game]: next })} />
              )
            }
          </WithScreens>
        </section>
        <button class="primary">{t('tournament.new.draw')}</button>
      </form>
    </Page>
  );
}
