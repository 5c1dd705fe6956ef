import type { HardwareStatus } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { DialogButton } from './dialog.tsx';
import { say } from './say.ts';
import { useTable } from './table-context.ts';

function useHardware(): readonly HardwareStatus[] {
  const all = Object.values(useTable().boards).flatMap((board) => board.hardware);
  // One camera may serve several games.
  return all.filter((one) => !one.readsDice || one === all.find(({ readsDice }) => readsDice));
}

export function HardwareButton(): JSX.Element {
  const hardware = useHardware();
  const isReady = hardware.every(({ state }) => state === 'ready');
  const [mood, label] =
    useTable().state === 'away'
      ? ['bad', 'Offline']
      : hardware.length === 0
        ? ['none', 'No hardware']
        : isReady
          ? ['good', 'Connected']
          : ['bad', 'Needs a look'];
  return (
    <DialogButton title="Hardware" label={label} class={`health ${mood}`}>
      {() =>
        hardware.length === 0 ? (
          <p>
            Nothing is attached, and the pages need nothing. Start Tablelit with <code>ludo --serial auto</code> for an
            LED board, with <code>catan --wiring FILE</code> for a peg board on a Pi, or with <code>molkky --ble</code>{' '}
            for beacons.
          </p>
        ) : (
          hardware.map((status) => (
            <p key={status.name}>
              <strong>{status.name}:</strong> {say(status)}
            </p>
          ))
        )
      }
    </DialogButton>
  );
}

/** What is wrong, with its fix, stays in sight until it is put right. So does the reason why a sound board does not play. */
export function HardwareFaults(): JSX.Element {
  const faults = useHardware().filter(({ state, isLent }) => state !== 'ready' || isLent);
  return (
    <>
      {faults.map((status) => (
        <p key={status.name} class={status.isLent ? 'card lent' : 'problem'}>
          {say(status)}
        </p>
      ))}
    </>
  );
}
