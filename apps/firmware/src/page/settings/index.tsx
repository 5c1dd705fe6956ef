/** The colours, and how the board plays. */
import type { PlaySettings, Status } from '@tablelit/chip/client';
import type { Player } from '@tablelit/protocol';
import { fieldsOf, Percent, Select, Switch, t, useDraft } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { Card } from '../card.tsx';
import { seatsIn } from '../seats.ts';
import { configure } from './configure.ts';
import { HouseRules } from './rules.tsx';

const paces = () => ({
  [t('chip.play.pace.gentle')]: 0.5,
  [t('chip.play.pace.normal')]: 1,
  [t('chip.play.pace.brisk')]: 2,
});

const set = (changes: Partial<PlaySettings>) => configure(() => changes);

export function Settings({ settings, playing }: Status): JSX.Element {
  const field = fieldsOf(settings, set);
  return (
    <>
      <Card title={t('chip.play.colors')}>
        <div class="colors">
          {seatsIn(settings.colors).map((player) => (
            <SeatColor key={player.seat} {...player} />
          ))}
        </div>
      </Card>
      <Card title={t('chip.play.board')}>
        <Switch label={t('chip.play.assisted')} hint={t('chip.play.assisted.hint')} {...field('assisted')} />
        <Switch label={t('chip.play.auto-move')} hint={t('chip.play.auto-move.hint')} {...field('autoMove')} />
        <Switch label={t('chip.play.sound')} value={!settings.mute} onChange={(on) => set({ mute: !on })} />
        <Select label={t('chip.play.pace')} choices={paces()} {...field('pace')} />
        <Percent label={t('chip.play.brightness')} {...field('brightness')} />
      </Card>
      <HouseRules chosen={settings.rules} playing={playing} />
    </>
  );
}

function SeatColor({ seat, color }: Player): JSX.Element {
  const { shown, edit, commit } = useDraft(color, (picked) =>
    configure(({ colors }) => ({
      colors: seatsIn(colors).map((player) => (player.seat === seat ? picked : player.color)),
    })),
  );
  return (
    <label>
      <input
        type="color"
        aria-label={t('chip.play.color', { number: seat + 1 })}
        value={shown}
        onInput={(event) => edit(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
      />
      {seat + 1}
    </label>
  );
}
