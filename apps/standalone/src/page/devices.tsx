/** The Hardware dialog of the app: what this browser can attach, or why it cannot. */
import { Switch, useOnce, useStore, useTable } from '@tablelit/web';
import type { JSX } from 'preact';
import { canScan, scan, startScan, stopScan } from './scan.ts';
import { hasRoom, isSimulated, simulatePins, table } from './worker.ts';

export function Devices(): JSX.Element {
  return (
    <>
      <section class="stack">
        <h3>The Ludo board</h3>
        <Board />
      </section>
      <section class="stack">
        <h3>Beacons in the Mölkky pins</h3>
        <Beacons />
        <Switch
          label="Simulated pins"
          hint="Throw them from a panel in the match."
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
  if (!('serial' in navigator))
    return (
      <p class="soft">
        This browser has no Web Serial, so it cannot reach a board. Chrome and Edge on a computer can. The drawn board
        and taps work here.
      </p>
    );
  return (
    <div class="row">
      <button onClick={() => once(choosePort)}>{isAttached ? 'Choose another port' : 'Connect a board by USB'}</button>
      {isAttached && <button onClick={() => once(() => keepOnly())}>Disconnect</button>}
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
        {'bluetooth' in navigator ? 'Scanning is switched off in this browser.' : 'This browser has no Web Bluetooth.'}{' '}
        Today only Chrome on Android and macOS can hear beacons, and only after you enable{' '}
        <code class="long">chrome://flags/#enable-experimental-web-platform-features</code> and restart it. Taps work
        without them.
      </p>
    );
  return (
    <div class="row" data-question={now}>
      {now !== 'listening' && <button onClick={() => once(listen)}>Listen for beacons</button>}
      {now !== 'off' && <button onClick={() => stopScan()}>Stop listening</button>}
    </div>
  );
}

export function Banner(): JSX.Element {
  const once = useOnce();
  return (
    <>
      {!useStore(hasRoom) && (
        <p class="problem">
          This device's storage is full, or nearly. Free some space before you play: a move that cannot be saved is
          refused.
        </p>
      )}
      {useStore(scan) === 'stopped' && (
        <p class="row">
          <button onClick={() => once(listen)}>Listen again</button>
          <button onClick={() => stopScan()}>Go on by taps</button>
        </p>
      )}
    </>
  );
}
