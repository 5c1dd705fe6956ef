/** `tablelit dice`: reads the dice in photos. */
import { sightDice, type PipColor } from '@tablelit/camera';
import { loadPhoto } from '@tablelit/files/photo';
import { Problem } from '@tablelit/runtime';

export interface DiceFlags {
  readonly count?: number;
  readonly pips?: PipColor;
  readonly json?: boolean;
}

type Verdict =
  | { readonly ok: true; readonly dice: readonly number[]; readonly pips: PipColor }
  | { readonly ok: false; readonly code: string; readonly message: string };

/** The exit code is 1 unless every photo was read. */
export async function readPhotos(files: readonly string[], flags: DiceFlags): Promise<void> {
  const verdicts = [];
  for (const file of files) {
    const verdict = await judge(file, flags);
    verdicts.push({ file, ...verdict });
    if (!verdict.ok) process.exitCode = 1;
    if (flags.json) continue;
    if (verdict.ok) console.log(`${file}: ${verdict.dice.join(' ')}`);
    else if (verdict.code === 'bad-file') console.error(`${file}: ${verdict.message}`);
    else console.log(`${file}: refused. ${verdict.message}`);
  }
  if (flags.json) console.log(JSON.stringify(verdicts, null, 2));
}

async function judge(file: string, { count, pips }: DiceFlags): Promise<Verdict> {
  try {
    const { reading, pips: color } = sightDice(await loadPhoto(file), { count, pips });
    return reading.ok ? { ...reading, pips: color } : reading;
  } catch (error) {
    if (error instanceof Problem) return { ok: false, code: 'bad-file', message: error.message };
    throw error;
  }
}
