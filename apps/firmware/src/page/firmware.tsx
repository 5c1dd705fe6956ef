import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { FileButton, Problem, t } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getPermission } from './board/changes.ts';
import { upload } from './board/line.ts';
import { Card } from './card.tsx';
import { useWork, type Report } from './work.tsx';

/** A slot of partitions.csv. */
const MOST_BYTES = 0x1b0000;
/** How every ESP32 image begins. */
const MAGIC = 0xe9;

export function Firmware(): JSX.Element {
  const { run, isBusy, outcome } = useWork();
  const [image, setImage] = useState<Blob>();

  async function choose(file: File): Promise<readonly Text[]> {
    setImage(undefined);
    if (file.size > MOST_BYTES) throw new Problem(phrase('chip.firmware.large'));
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (bytes[0] !== MAGIC) throw new Problem(phrase('chip.firmware.other'));
    // This is a copy, because a browser will not send a file that has been built again since it was chosen.
    setImage(new Blob([bytes]));
    return [phrase('chip.firmware.chosen', { file: file.name })];
  }

  async function install(chosen: Blob, report: Report): Promise<readonly Text[]> {
    // A refusal would come only after the whole image had been sent.
    await getPermission();
    const onSent = (part: number) => report(phrase('chip.firmware.sending'), part);
    onSent(0);
    await upload(chosen, onSent);
    setImage(undefined);
    return [phrase('chip.firmware.done')];
  }

  return (
    <Card title={t('chip.firmware')}>
      <p class="soft">{t('chip.firmware.hint')}</p>
      <FileButton label={t('chip.firmware.pick')} onFile={(file) => run(() => choose(file))} />
      {outcome}
      {image && (
        <button class="primary" aria-disabled={isBusy} onClick={() => void run((report) => install(image, report))}>
          {t('chip.firmware.install')}
        </button>
      )}
    </Card>
  );
}
