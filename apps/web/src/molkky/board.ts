import type { MolkkyMessage, MolkkyPanel } from '@tablelit/controls';
import { useTable } from '../shell/table-context.ts';
import { tellBoard, usePanel } from '../table/use-panel.ts';

export function usePins(): MolkkyPanel | undefined {
  return usePanel('molkky') as MolkkyPanel | undefined;
}

export function sendToPins(message: MolkkyMessage): void {
  tellBoard('message', 'molkky', message);
}

export function simulate(message: object): void {
  tellBoard('simulate', 'molkky', message);
}

export function useIsSimulated(): boolean {
  const { access, boards } = useTable();
  return access.role === 'host' && (boards.molkky?.hardware.some(({ simulated }) => simulated) ?? false);
}
