import type { PinPanel } from '@tablelit/controls';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useOrigin } from '../phones/invitation.tsx';
import { Switch } from '../shell/fields.tsx';
import { useOnce } from '../shell/toast.tsx';
import { capitalised } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { line } from '../table/line.ts';
import { PINS, simulate, sendToPins, useIsSimulated, usePins } from './pins.ts';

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
              <h2>Tip pin {pairing} over</h2>
              <p>
                Lay it flat until the page goes on, or for five seconds, and stand it up again. Keep the others still.
              </p>
            </>
          ) : isLearning ? (
            <p>Keep the pins standing until each has been heard again…</p>
          ) : pins.length === 0 ? (
            <p>
              No pin has a beacon yet, and tapping needs none.{' '}
              {line.isLocal ? (
                'With beacons, open Hardware at the top, listen for them, and pair them.'
              ) : (
                <>
                  With beacons, start Tablelit with <code>molkky --ble</code> or set up a gateway, and pair them.
                </>
              )}
            </p>
          ) : (
            <p>
              {pins.every(({ knowsUpright }) => knowsUpright)
                ? 'If a standing pin shows as fallen or leaning, stand them all up and say so.'
                : 'Stand every pin up and say so. Each then learns which way is up.'}
            </p>
          )}
        </div>
        <div class="row">
          <button
            class={pins.length === 0 ? 'primary' : ''}
            onClick={() => sendToPins({ type: 'pair', pins: pairing === null ? PINS : [] })}
          >
            {pairing === null ? 'Pair all twelve' : 'Stop pairing'}
          </button>
          {pairing !== null && isSimulated && (
            <button onClick={() => simulate({ type: 'tip', pin: pairing })}>Tip the simulated pin</button>
          )}
          {pairing === null && pins.length > 0 && (
            <button class="primary" onClick={() => sendToPins({ type: 'allStand' })}>
              They all stand
            </button>
          )}
        </div>
      </section>
      <section class="card">
        <Switch
          label="Score by itself"
          hint="Only when every pin is accounted for, and it can be undone."
          value={automatic}
          onChange={(on) => sendToPins({ type: 'automatic', on })}
        />
      </section>
      <ul class="card list" aria-label="The pins">
        {PINS.map((number) => {
          const pin = pins.find((candidate) => candidate.pin === number);
          return (
            <li key={number}>
              <span class="pin" data-posture={pin?.posture ?? 'unheard'}>
                {number}
              </span>
              <span class="what">
                {!pin ? 'No beacon' : pin.knowsUpright ? capitalised(pin.posture) : 'Paired'}
                {pin && <small>{detailsOf(pin)}</small>}
              </span>
              <button aria-label={`Pair pin ${number}`} onClick={() => sendToPins({ type: 'pair', pins: [number] })}>
                Pair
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
  if (seconds === null) return 'Not heard yet';
  const ago = seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`;
  const details = [
    battery !== null ? `Battery ${battery}%` : batteryMv !== null && `Battery ${(batteryMv / 1000).toFixed(1)} V`,
    rssi !== null && `${rssi > -70 ? 'strong' : rssi > -85 ? 'fair' : 'weak'} signal`,
    seconds < 2 ? 'heard just now' : `heard ${ago} ago`,
    sends === 'on-motion' ? 'sends on motion' : periodMs && `every ${(periodMs / 1000).toFixed(1)} s`,
  ];
  return capitalised(details.filter(Boolean).join(' · '));
}

function GatewayKey(): JSX.Element {
  const [key, setKey] = useState<string>();
  const origin = useOrigin();
  const once = useOnce();
  const make = async () => setKey((await call('POST /keys', { body: { role: 'gateway' } })).key);
  return (
    <section class="card stack">
      <h2>A gateway</h2>
      <p class="soft">
        A gateway's key can only post readings. The gateway can reach Tablelit only if that was started with{' '}
        <code>--lan</code>
      </p>
      {key === undefined && <button onClick={() => once(make)}>Make a key for a gateway</button>}
      {key !== undefined &&
        ['Minew', 'Ruuvi'].map((maker) => (
          <label key={maker} class="field">
            The URL for a {maker} gateway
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
