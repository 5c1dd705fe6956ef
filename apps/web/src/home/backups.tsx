/** The home page's card for taking a backup, and for adding the games of another device's. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { LARGEST_FILES, type Imported } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { offer } from '../shell/download.ts';
import { FileButton } from '../shell/file-button.tsx';
import { Icon } from '../shell/icon.tsx';
import { Problem, textOf } from '../shell/problem.ts';
import { say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { dayOf } from '../shell/words.ts';
import { call, callForFile } from '../table/api.ts';

interface Outcome {
  readonly file: File;
  /** With neither of these, the file is still being read. */
  readonly imported?: Imported;
  readonly problem?: Text;
}

function describe({ added, continued, branched, known, deleted, saves, tournaments = 0 }: Imported): string {
  const sentences = [
    added + continued + branched + saves + tournaments === 0 ? phrase('backup.nothing') : [],
    added > 0 ? phrase('backup.added', { count: added }) : [],
    continued > 0 ? phrase('backup.continued', { count: continued }) : [],
    branched > 0 ? phrase('backup.branched', { count: branched }) : [],
    saves > 0 ? phrase('backup.saves', { count: saves }) : [],
    tournaments > 0 ? phrase('backup.tournaments', { count: tournaments }) : [],
    known > 0 ? phrase('backup.known', { count: known }) : [],
    deleted > 0 ? phrase('backup.deleted', { count: deleted }) : [],
  ];
  return sentences.flat().map(say).join(' ');
}

export function Backups(): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const once = useOnce();

  async function download(): Promise<void> {
    offer(await callForFile('GET /backup', {}), `tablelit-${dayOf(new Date())}.db`);
  }

  async function add(file: File, deleted = false): Promise<void> {
    setOutcome({ file });
    try {
      if (file.size > LARGEST_FILES['POST /backup']) throw new Problem(phrase('backup.too-large'));
      setOutcome({ file, imported: await call('POST /backup', { query: { deleted }, body: file }) });
    } catch (error) {
      setOutcome({ file, problem: phrase('home.not-added', { file: file.name, reason: textOf(error) }) });
    }
  }

  const { file, imported, problem } = outcome ?? {};
  return (
    <section class="card stack">
      <h2>{t('backup.title')}</h2>
      <p class="soft">{t('backup.help')}</p>
      <div role="status">
        {file && (
          <p class={problem && 'problem'}>
            {problem ? say(problem) : imported ? describe(imported) : t('backup.adding')}
          </p>
        )}
      </div>
      <div class="row">
        {file && Boolean(imported?.deleted) && (
          <button onClick={() => void add(file, true)}>{t('backup.bring-back')}</button>
        )}
        <button onClick={() => once(download)}>
          <Icon name="download" /> {t('backup.download')}
        </button>
        <FileButton label={t('backup.add')} onFile={add} />
      </div>
    </section>
  );
}
