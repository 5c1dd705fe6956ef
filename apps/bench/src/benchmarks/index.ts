import type { Benchmark } from '../benchmark.ts';
import { adverts } from './adverts.ts';
import { app } from './app.ts';
import { bots } from './bots.ts';
import { browsers } from './browsers.ts';
import { bytes } from './bytes.ts';
import { chip } from './chip.ts';
import { cpu } from './cpu.ts';
import { crowd } from './crowd.ts';
import { damage } from './damage.ts';
import { dice } from './dice.ts';
import { faults } from './faults.ts';
import { fuzz } from './fuzz.ts';
import { history } from './history.ts';
import { islands } from './islands.ts';
import { kills } from './kills.ts';
import { latency } from './latency.ts';
import { limits } from './limits.ts';
import { link } from './link.ts';
import { memory } from './memory.ts';
import { parsers } from './parsers.ts';
import { pegs } from './pegs.ts';
import { presses } from './presses.ts';
import { release } from './release.ts';
import { replugs } from './replugs.ts';
import { rolls } from './rolls.ts';
import { scan } from './scan.ts';
import { sizes } from './sizes.ts';
import { soak } from './soak.ts';
import { spectators } from './spectators.ts';
import { speed } from './speed.ts';
import { stalls } from './stalls.ts';
import { start } from './start.ts';
import { stops } from './stops.ts';
import { syncs } from './syncs.ts';
import { throws } from './throws.ts';
import { token } from './token.ts';
import { tournament } from './tournament.ts';

export const benchmarks: readonly Benchmark[] = [
  latency,
  cpu,
  memory,
  start,
  history,
  kills,
  syncs,
  damage,
  bytes,
  stalls,
  stops,
  replugs,
  soak,
  spectators,
  tournament,
  limits,
  throws,
  adverts,
  speed,
  release,
  sizes,
  app,
  browsers,
  chip,
  parsers,
  islands,
  scan,
  presses,
  pegs,
  token,
  link,
  crowd,
  faults,
  rolls,
  dice,
  bots,
  fuzz,
];
