/** The Hardware dialog of the app: what this browser can attach, or why it cannot. */
import { rich, Switch, t, useOnce, useStore, useTable } from '@tablelit/web';
import type { JSX } from 'preact';
import { canScan, scan, startScan, stopScan } from './scan.ts';
import { hasRoom, isSimulated, simulatePins, table } from './worker.ts';

export function Devices(): JSX.Element {
  return (
    <>
      <section class="stack">
        <h3>{t('app.board')}</h3>
        <Board />
      </section>
      <section class="stack">
        <h3>{t('app.beacons')}</h3>
        <Beacons />
        <Switch
          label={t('app.simulated')}
          hint={t('app.simulated.hint')}
          value={useStore(isSimulated)}
          onChange={(isOn) => (stopScan(), simulatePins(isOn))}
        />
      </section>
    </>
  );
}

/** The browser remembers which ports were chosen, and the worker takes the only one. */
async function keepOnly(chosen?: SerialPort): Promise<void> {
  for (const port of await navigator.serial.getPorts()) if (port !== chosen) await port.forget();
  await table?.useChosenPort();
}

async function choosePort(): Promise<void> {
  // It rejects when the list is closed with nothing chosen.
  const port = await navigator.serial.requestPort().catch(() => undefined);
  if (port) await keepOnly(port);
}

function Board(): JSX.Element {
  const isAttached = Boolean(useTable().boards.ludo?.hardware.length);
  const once = useOnce();
  if (!('serial' in navigator)) return <p class="soft">{t('app.board.no-serial')}</p>;
  return (
    <div class="row">
      <button onClick={() => once(choosePort)}>{t(isAttached ? 'app.board.other-port' : 'app.board.connect')}</button>
      {isAttached && <button onClick={() => once(() => keepOnly())}>{t('app.board.disconnect')}</button>}
    </div>
  );
}

async function listen(): Promise<void> {
  await startScan();
  if (isSimulated.get()) await simulatePins(false);
}

function Beacons(): JSX.Element {
  const now = useStore(scan);
  const once = useOnce();
  if (!canScan())
    return (
      <p class="soft">
        {t('bluetooth' in navigator ? 'app.beacons.switched-off' : 'app.beacons.no-bluetooth')}{' '}
        {rich('app.beacons.how', { code: (address) => <code class="long">{address}</code> })}
      </p>
    );
  return (
    <div class="row" data-question={now}>
      {now !== 'listening' && <button onClick={() => once(listen)}>{t('app.beacons.listen')}</button>}
      {now !== 'off' && <button onClick={() => stopScan()}>{t('app.beacons.stop')}</button>}
    </div>
  );
}

export function Banner(): JSX.Element {
  const once = useOnce();
  return (
    <>
      {!useStore(hasRoom) && <p class="problem">{t('app.no-room')}</p>}
      {useStore(scan) === 'stopped' && (
        <p class="row">
          <button onClick={() => once(listen)}>{t('app.beacons.again')}</button>
          <button onClick={() => stopScan()}>{t('app.beacons.taps')}</button>
        </p>
      )}
    </>
  );
}
