import { ALWAYS_ON, ON_MOTION, STOCK_RUUVI } from '../../../../packages/ble/src/lawn/index.ts';
import { listenDirectly, listenThroughMinew, listenThroughRuuvi } from '../../../../packages/ble/src/lawn/index.ts';
import type { Setting } from './play.ts';

export const LOSS = 0.3;

const alwaysOn: Setting = { beaconOf: () => ALWAYS_ON, listen: listenThroughMinew, loss: () => LOSS };
const onMotion: Setting = { ...alwaysOn, beaconOf: () => ON_MOTION };
const ruuvi: Setting = { beaconOf: () => STOCK_RUUVI, listen: listenDirectly, loss: () => LOSS, waits: true };

export const SETTINGS = {
  alwaysOn,
  onMotion,
  buried: { ...onMotion, buried: 0.02 },
  weakPin: { ...onMotion, loss: ({ mac }) => (mac.endsWith('07') ? 0.85 : LOSS) },
  ruuvi,
  ruuviGateway: { ...ruuvi, listen: listenThroughRuuvi },
  ruuviEveryTen: { ...ruuvi, listen: (...radio) => listenThroughRuuvi(...radio, 10_000) },
  ruuviFailing: { ...ruuvi, listen: (...radio) => listenThroughRuuvi(...radio, 1000, 0.002) },
  ruuviHurried: { ...ruuvi, waits: false },
} satisfies Record<string, Setting>;
