/** The set-up form of a game that brings none. */
import type { NewPlayer } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { isTaken, SeatFields, SeatPicker, useSeating } from '../people/seats.tsx';
import type { SetupProps } from '../screens.ts';
import { choicesOf, Select } from '../shell/fields.tsx';
import { ColorAdvice } from '../shell/player-fields.tsx';
import { useKept } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { useTable } from '../table/connection.ts';

export function Setup({ game, settings, children, onStart }: SetupProps): JSX.Element {
  const { setups = [], title = game } = useTable().modules.find(({ id }) => id === game) ?? {};
  const [count, setCount] = useKept('count', 2);
  const [chosen, setChosen] = useKept<Readonly<Record<number, Partial<NewPlayer>>>>('players', {});
  const counts = setups.map(({ seats }) => seats.length);
  const place = Math.max(0, counts.indexOf(count));
  const [setup, larger] = [setups[place], setups[place + 1]];
  const drafts = setup?.seats.map((seat) => ({ ...chosen[seat], seat })) ?? [];
  const seating = useSeating(drafts, settings);
  if (!setup) return <p class="problem">{t('general.no-setup', { title })}</p>;

  const free =
    drafts.find((draft) => !isTaken(draft))?.seat ?? larger?.seats.find((seat) => !setup.seats.includes(seat));

  /** Someone who is seated past the last player makes the game larger. */
  function change(seat: number, changes: Partial<NewPlayer>): void {
    if (larger && !setup?.seats.includes(seat)) setCount(larger.seats.length);
    setChosen((before) => ({ ...before, [seat]: { ...before[seat], ...changes } }));
  }

  function start(event: Event): void {
    event.preventDefault();
    onStart({ options: setup?.options ?? {}, players: seating.players });
  }

  return (
    <form class="stack" onSubmit={start}>
      <section class="card group">
        <h2>{t('general.who')}</h2>
        {setups.length > 1 && (
          <Select label={t('general.players')} value={drafts.length} choices={choicesOf(counts)} onChange={setCount} />
        )}
        <SeatPicker
          seating={seating}
          free={free}
          onChange={(seat, changes) => change(seat, { ...changes, bot: undefined })}
        />
        {drafts.map((draft) => (
          <SeatFields
            key={draft.seat}
            seating={seating}
            draft={draft}
            settings={settings}
            botsOf={game}
            onChange={(changes) => change(draft.seat, changes)}
          />
        ))}
        <ColorAdvice players={seating.shown} />
      </section>
      {children}
    </form>
  );
}
