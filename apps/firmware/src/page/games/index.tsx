import type { Status } from '@tablelit/chip/client';
import type { Text } from '@tablelit/core';
import { FileButton, t, useStore } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLost } from '../board/line.ts';
import { Card } from '../card.tsx';
import { seatsIn } from '../seats.ts';
import { useWork, type Report } from '../work.tsx';
import { GameList } from './list.tsx';
import { loadRecord } from './load.ts';
import { Totals } from './totals.tsx';

export function Games({
  settings,
  playing,
  latest,
  isHosted,
  isShown,
}: Status & { readonly isShown: boolean }): JSX.Element {
  const { run, outcome } = useWork();
  const [changes, setChanges] = useState(0);
  const isBoardLost = useStore(isLost);
  const seats = seatsIn(settings.colors);
  const onChange = () => setChanges((count) => count + 1);
  const news = isShown && !isBoardLost ? [changes, playing === null, latest, isHosted].join() : undefined;

  async function load(file: File, report: Report): Promise<readonly Text[]> {
    const notes = await loadRecord(file, report);
    onChange();
    return notes;
  }

  return (
    <>
      <Card title={t('chip.load')}>
        <p class="soft">{t(isHosted ? 'chip.refused.hosted' : 'chip.load.hint')}</p>
        {!isHosted && <FileButton label={t('chip.load.pick')} onFile={(file) => run((report) => load(file, report))} />}
        {outcome}
      </Card>
      <GameList seats={seats} isHosted={isHosted} news={news} onChange={onChange} />
      <Totals seats={seats} />
    </>
  );
}
