import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../shell/say.ts';
import { Formation } from './pad.tsx';
import { simulate } from './pins.ts';

/** Throws at the simulated pins. What they make of it comes back as real packets would. */
export function Simulator({ rows }: { readonly rows: readonly (readonly number[])[] }): JSX.Element {
  const [{ fall, lean }, setPlan] = useState<Record<'fall' | 'lean', readonly number[]>>({ fall: [], lean: [] });
  const cycle = (pin: number) =>
    setPlan({
      fall: fall.includes(pin) || lean.includes(pin) ? fall.filter((other) => other !== pin) : [...fall, pin],
      lean: fall.includes(pin) ? [...lean, pin] : lean.filter((other) => other !== pin),
    });
  function toss(): void {
    const atRandom = fall.length + lean.length === 0;
    simulate({ type: 'throw', fall: atRandom ? rows.flat().filter(() => Math.random() < 0.25) : fall, lean });
    setPlan({ fall: [], lean: [] });
  }
  return (
    <section class="card stack simulator">
      <h2>{t('pins.simulator')}</h2>
      <p class="soft">{t('pins.simulator.about')}</p>
      <Formation label={t('pins.simulator.pins')} rows={rows} fallen={fall} doubted={lean} repeats onTap={cycle} />
      <div class="row">
        <button onClick={toss}>{t('pins.simulator.throw')}</button>
        <button onClick={() => simulate({ type: 'standUp' })}>{t('pins.simulator.stand-up')}</button>
      </div>
    </section>
  );
}
