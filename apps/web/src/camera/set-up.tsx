/** The page on which the host sets the dice camera up. */
import type { CameraSetUp, CameraSight, CameraStatus, Tray } from '@tablelit/protocol';
import pLimit from 'p-limit';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Choice, choicesOf, fieldsOf, Select } from '../shell/fields.tsx';
import { Notice, Page } from '../shell/page.tsx';
import { rich, say, t } from '../shell/say.ts';
import { attempt } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { Picture, TrayEdges } from './picture.tsx';
import './camera.css';

const WHOLE: Tray = { left: 0, top: 0, right: 1, bottom: 1 };
const COUNTS = choicesOf([1, 2, 3, 4, 5, 6, 7, 8]);

export function SetUp(): JSX.Element {
  const games = Object.entries(useTable().boards).flatMap(([game, { hardware }]) =>
    hardware.some(({ readsDice }) => readsDice) ? game : [],
  );
  if (games.length > 0) return <CameraSettings usualCount={games.includes('catan') ? 2 : 1} />;
  return (
    <Notice title={t('camera.title')}>
      <p>{rich('camera.absent', { code: (flag) => <code>{flag}</code> })}</p>
    </Notice>
  );
}

function describe(sight: CameraSight | null): string {
  if (!sight) return t('camera.no-picture');
  return sight.reading.ok ? t('camera.reads', { dice: sight.reading.dice.map(String) }) : say(sight.reading);
}

function CameraSettings({ usualCount }: { readonly usualCount: number }): JSX.Element {
  const [count, setCount] = useState(usualCount);
  const { status, sight, change } = useSight(count);
  const configure = (changes: Partial<CameraSetUp>) => change(changes, () => call('PATCH /camera', { body: changes }));
  const mark = (tray: Tray) => configure({ tray });
  const learn = (learning: boolean) =>
    change({ learning }, () =>
      learning ? call('PUT /camera/learning', { body: { count } }) : call('DELETE /camera/learning', {}),
    );

  return (
    <Page title={t('camera.title')}>
      <div class="camera">
        <div class="stack">
          <h1>{t('camera.title')}</h1>
          {sight && status ? (
            <Picture sight={sight} tray={status.tray} onMark={mark} />
          ) : (
            <div class="camera-picture blank" />
          )}
          <p class="verdict" role="status">
            {describe(sight)}
          </p>
        </div>
        {status && (
          <div class="stack">
            <section class="card stack">
              <h2>{t('camera.tray')}</h2>
              <p class="soft">{t('camera.tray.hint')}</p>
              <TrayEdges tray={status.tray} onMark={mark} />
              <div class="row">
                <button onClick={() => mark(WHOLE)}>{t('camera.tray.whole')}</button>
              </div>
            </section>
            <section class="card stack">
              <h2>{t('camera.dice')}</h2>
              <Select label={t('camera.dice.count')} value={count} choices={COUNTS} onChange={setCount} />
              <Choice
                label={t('camera.pips')}
                choices={{ [t('camera.pips.dark')]: 'dark', [t('camera.pips.light')]: 'light' }}
                {...fieldsOf(status, configure)('pips')}
              />
              <div class="row">
                <button class={status.learning ? '' : 'primary'} onClick={() => learn(!status.learning)}>
                  {t(status.learning ? 'camera.learn.stop' : 'camera.learn')}
                </button>
              </div>
              <p class="soft" role="status">
                {status.learning ? t('camera.learn.roll', { count }) : t('camera.pips.sought', { pips: status.pips })}
              </p>
            </section>
          </div>
        )}
      </div>
    </Page>
  );
}

const PAUSE_MS = 200;

/** Each picture is asked for once the last has come, so a slow network only lowers the rate. */
function useSight(count: number) {
  const [status, setStatus] = useState<CameraStatus>();
  const [sight, setSight] = useState<CameraSight | null>(null);
  const changes = useRef({ sent: 0, answered: 0, inTurn: pLimit(1) }).current;

  useEffect(() => {
    const gone = new AbortController();
    let timer: number | undefined;
    async function look(): Promise<void> {
      const { answered } = changes;
      // The frame of the page already says when the table is away.
      const seen = document.hidden
        ? undefined
        : await call('GET /camera/picture', { query: { count } }).catch(() => undefined);
      if (gone.signal.aborted) return;
      setSight(seen?.sight ?? null);
      // An answer that set out before a change would put the old settings back.
      if (seen && answered === changes.sent) setStatus(seen);
      timer = window.setTimeout(() => void look(), PAUSE_MS);
    }
    void look();
    return () => {
      gone.abort();
      clearTimeout(timer);
    };
  }, [count]);

  /** Shows the change at once, and sends it. */
  function change(shown: Partial<CameraStatus>, send: () => Promise<unknown>): void {
    setStatus((before) => before && { ...before, ...shown });
    changes.sent++;
    // In order, so that the last one made is the one that is kept.
    attempt(changes.inTurn(send).finally(() => changes.answered++));
  }

  return { status, sight, change };
}
