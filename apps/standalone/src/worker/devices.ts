/** The devices that a browser can have. Each outlasts a change of host, and is attached to the next. */
import { openSimulatedPins } from '@tablelit/ble/lawn';
import { readWebAdvertisement } from '@tablelit/ble/web-advertisement';
import { attendBoard } from '@tablelit/chip/computer';
import { named, ready, waiting, type Device, type DeviceStatus, type Reading } from '@tablelit/devices';
import type { FirmataBoard } from '@tablelit/firmata/board';
import type { Host } from '@tablelit/host';
import { createChannel, createGauge, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import type { WorkerCalls } from '../calls.ts';

export interface Devices extends Pick<WorkerCalls, 'useChosenPort' | 'setScan' | 'hearAdvertisement'> {
  attachTo(host: Host, isSimulated: boolean): void;
}

export function createDevices(): Devices {
  const inTurn = pLimit(1);
  const [readings, scanHealth] = [
    createChannel<readonly Reading[]>(),
    createGauge<DeviceStatus>(ready('bluetooth.listening')),
  ];
  const scanner: Device = { ...named('device.name.bluetooth'), beacons: readings, health: scanHealth };
  const attached = new Map<Device, { readonly game: string; readonly detach: Stop | undefined }>();
  let host: Host | undefined;
  let board: FirmataBoard | undefined;
  let lawn: ReturnType<typeof openSimulatedPins> | undefined;

  function attach(device: Device, game: string): void {
    attached.set(device, { game, detach: host?.attach({ ...device, game }) });
  }

  function detach(device: Device | undefined): void {
    if (!device) return;
    attached.get(device)?.detach?.();
    attached.delete(device);
  }

  async function useChosenPort(): Promise<void> {
    detach(board);
    await board?.close();
    const isChosen = (await navigator.serial.getPorts()).length > 0;
    board = isChosen ? (await import('./serial.ts')).openSerialBoard() : undefined;
    if (board) attach(board, 'ludo');
    // Every host here has the same table.
    board?.watchScript((line) => host && void attendBoard(host.table, line));
  }

  /** A board that was chosen before is played on as soon as it is there. */
  function watchPorts(): void {
    const look = () => void inTurn(() => (board ? undefined : useChosenPort()));
    navigator.serial.addEventListener('connect', look);
    look();
  }

  return {
    attachTo(next, isSimulated) {
      detach(lawn);
      lawn?.close();
      if (!host && 'serial' in navigator) watchPorts();
      host = next;
      for (const [device, { game }] of attached) attach(device, game);
      lawn = isSimulated ? openSimulatedPins() : undefined;
      if (!lawn) return;
      host.stations.get('molkky')?.send({ type: 'usePins', pins: lawn.pins }, 'host');
      attach(lawn, 'molkky');
    },
    useChosenPort: () => inTurn(useChosenPort),
    setScan(scan) {
      scanHealth.send(scan === 'stopped' ? waiting('bluetooth.stopped') : ready('bluetooth.listening'));
      if (scan === 'off') detach(scanner);
      else if (!attached.has(scanner)) attach(scanner, 'molkky');
    },
    hearAdvertisement(advertisement) {
      const reading = readWebAdvertisement(advertisement);
      if (reading) readings.send([reading]);
    },
  };
}
