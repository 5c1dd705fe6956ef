import type { PinPanel } from '@tablelit/controls';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useOrigin } from '../phones/invitation.tsx';
import { Switch } from '../shell/fields.tsx';
import { rich, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { line } from '../table/line.ts';
import { PINS, simulate, sendToPins, useIsSimulated, usePins } from './pins.ts';
import './molkky.css';

const code = (words: ComponentChildren) => <code>{words}</code>;

export function PinsPage(): JSX.Element | null {
  const panel = usePins();
  const isSimulated = useIsSimulated();
  if (!panel) return null;
  const { pairing, pins, automatic, isLearning } = panel;
  return (
    <>
      <section class={pairing === null ? 'card stack' : 'card stack pairing'} data-question={String(pairing)}>
        <div role="status">
          {pairing !== null ? (
            <>
              <h2>{t('pins.pair.tip', { pin: pairing })}</h2>
              <p>{t('pins.pair.how')}</p>
            </>
          ) : isLearning ? (
            <p>{t('pins.learning')}</p>
          ) : pins.length === 0 ? (
            <p>
              {t('pins.none')}{' '}
              {line.isLocal ? t('pins.none.browser') : rich('pins.none.table', { code }, { command: 'molkky --ble' })}
            </p>
          ) : (
            <p>{t(pins.every(({ knowsUpright }) => knowsUpright) ? 'pins.learn.again' : 'pins.learn')}</p>
          )}
        </div>
        <div class="row">
          <button
            class={pins.length === 0 ? 'primary' : ''}
            onClick={() => sendToPins({ type: 'pair', pins: pairing === null ? PINS : [] })}
          >
            {t(pairing === null ? 'pins.pair.all' : 'pins.pair.stop')}
          </button>
          {pairing !== null && isSimulated && (
            <button onClick={() => simulate({ type: 'tip', pin: pairing })}>{t('pins.pair.simulated')}</button>
          )}
          {pairing === null && pins.length > 0 && (
            <button class="primary" onClick={() => sendToPins({ type: 'allStand' })}>
              {t('pins.all-stand')}
            </button>
          )}
        </div>
      </section>
      <section class="card">
        <Switch
          label={t('pins.automatic')}
          hint={t('pins.automatic.hint')}
          value={automatic}
          onChange={(on) => sendToPins({ type: 'automatic', on })}
        />
      </section>
      <ul class="card list" aria-label={t('pins.all')}>
        {PINS.map((number) => {
          const pin = pins.find((candidate) => candidate.pin === number);
          return (
            <li key={number}>
              <span class="pin" data-posture={pin?.posture ?? 'unheard'}>
                {number}
              </span>
              <span class="what">
                {!pin
                  ? t('pins.no-beacon')
                  : pin.knowsUpright
                    ? t('pins.posture', { posture: pin.posture })
                    : t('pins.paired')}
                {pin && <small class="pin-details">{detailsOf(pin)}</small>}
              </span>
              <button
                aria-label={t('pins.pair.pin', { pin: number })}
                onClick={() => sendToPins({ type: 'pair', pins: [number] })}
              >
                {t('pins.pair')}
              </button>
            </li>
          );
        })}
      </ul>
      {!line.isLocal && <GatewayKey />}
    </>
  );
}

function detailsOf({ battery, batteryMv, rssi, secondsSinceHeard: seconds, sends, periodMs }: PinPanel): string {
  if (seconds === null) return t('pins.not-heard');
  const details = [
    battery !== null
      ? t('pins.battery', { share: battery / 100 })
      : batteryMv !== null && t('pins.battery.volts', { volts: batteryMv / 1000 }),
    rssi !== null && t('pins.signal', { strength: rssi > -70 ? 'strong' : rssi > -85 ? 'fair' : 'weak' }),
    seconds < 120
      ? t('pins.heard.seconds', { seconds: seconds < 2 ? 0 : seconds })
      : t('pins.heard.minutes', { minutes: Math.floor(seconds / 60) }),
    sends === 'on-motion' ? t('pins.sends.on-motion') : periodMs && t('pins.sends.every', { seconds: periodMs / 1000 }),
  ];
  return details.filter(Boolean).join(' · ');
}

function GatewayKey(): JSX.Element {
  const [key, setKey] = useState<string>();
  const origin = useOrigin();
  const once = useOnce();
  const make = async () => setKey((await call('POST /keys', { body: { role: 'gateway' } })).key);
  return (
    <section class="card stack">
      <h2>{t('pins.gateway')}</h2>
      <p class="soft">{rich('pins.gateway.about', { code }, { flag: '--lan' })}</p>
      {key === undefined && <button onClick={() => once(make)}>{t('pins.gateway.make')}</button>}
      {key !== undefined &&
        ['Minew', 'Ruuvi'].map((maker) => (
          <label key={maker} class="field">
            {t('pins.gateway.url', { maker })}
            <input
              readOnly
              value={`${origin}/api/${maker.toLowerCase()}?key=${key}`}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        ))}
    </section>
  );
}
