/** The frame around every page, with the status of the hardware and of the connection. */
import type { HardwareStatus, Snapshot } from '@tablelit/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import { TableContext, useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { inQuestion, lastSeen, outbox } from '../table/outbox.ts';
import { DialogButton } from './dialog.tsx';
import { LanguageSwitch } from './language-switch.tsx';
import { gameLink } from './route.ts';
import { say, t } from './say.ts';
import { useStore } from './state.ts';
import './shell.css';
import './page.css';

interface Props {
  readonly title?: string;
  readonly tools?: ComponentChildren;
  /** The game that the page shows. */
  readonly game?: Pick<Snapshot, 'id' | 'revision'>;
  /** It goes with the other banners, above the page. */
  readonly banner?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({ title, tools, game, banner, children }: Props): JSX.Element {
  const table = useContext(TableContext);
  const main = useRef<HTMLElement>(null);
  useEffect(() => void (document.title = title ? `${title} · Tablelit` : 'Tablelit'), [title]);
  // The link that led here is gone, so keyboards and screen readers start from the new page.
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" />
          <span>Tablelit</span>
        </a>
        {table && <HardwareButton />}
        <LanguageSwitch />
        {tools}
      </header>
      <main ref={main} tabIndex={-1} data-game={game?.id} data-revision={game?.revision}>
        <div class="banners" role="status">
          {table && <Banners />}
          {table && <line.Banner />}
          {table?.state === 'online' && <Unsent />}
          {table && !game && <WayBack />}
          {banner}
        </div>
        {children}
      </main>
    </>
  );
}

/** A page of one column. */
export function Notice({ title, children }: Pick<Props, 'title' | 'children'>): JSX.Element {
  return (
    <Page title={title}>
      <div class="column stack">
        <h1>{title}</h1>
        <div class="stack">{children}</div>
      </div>
    </Page>
  );
}

/** A line above the page that says where it stands, with any ways on. */
export function Signpost({ children }: Pick<Props, 'children'>): JSX.Element {
  return <p class="card signpost">{children}</p>;
}

/** Moves that the table has refused stay in sight, on every page, until someone says what becomes of them. */
function Unsent(): readonly JSX.Element[] {
  const refused = Object.entries(useStore(outbox)).filter(([, waiting]) => waiting?.refusal);
  return refused.map(([id]) => (
    <Signpost key={id}>
      <span>{t('shell.unsent')}</span>
      <button class="primary" onClick={() => inQuestion.set(id)}>
        {t('shell.unsent.settle')}
      </button>
    </Signpost>
  ));
}

/** With the table away there is no list of games, and a scorer must still find the match. */
function WayBack(): JSX.Element | null {
  const { state, access } = useTable();
  const [waitingIn] = Object.entries(useStore(outbox)).findLast(([, waiting]) => !waiting?.refusal) ?? [];
  const seen = state === 'away' && access.role !== 'spectator' ? [...lastSeen.values()].at(-1) : undefined;
  const id = seen && !seen.result ? seen.id : waitingIn;
  return id === undefined ? null : (
    <Signpost>
      <span>{t('shell.go-on')}</span>
      <a class="button primary" href={gameLink(id)}>
        {t('shell.go-on.back')}
      </a>
    </Signpost>
  );
}

function useHardware(): readonly HardwareStatus[] {
  const all = Object.values(useTable().boards).flatMap((board) => board.hardware);
  // One camera may serve several games.
  return all.filter((one) => !one.readsDice || one === all.find(({ readsDice }) => readsDice));
}

function HardwareButton(): JSX.Element {
  const hardware = useHardware();
  const isReady = hardware.every(({ state }) => state === 'ready');
  const [mood, label] =
    useTable().state === 'away'
      ? ['bad', t('shell.health.offline')]
      : hardware.length === 0
        ? ['none', t('shell.health.none')]
        : isReady
          ? ['good', t('shell.health.good')]
          : ['bad', t('shell.health.bad')];
  return (
    <DialogButton title={t('shell.hardware')} label={label} class={`health ${mood}`}>
      {() => (
        <>
          {hardware.map((status) => (
            <p key={status.name}>
              <strong>{t('shell.hardware.name', { name: { ...status.label, message: status.name } })}</strong>{' '}
              {say(status)}
            </p>
          ))}
          <line.Devices isEmpty={hardware.length === 0} />
        </>
      )}
    </DialogButton>
  );
}

/** What is wrong, with its fix, stays in sight until it is put right. So does the reason why a sound board does not play. */
function Banners(): JSX.Element {
  const { state, link } = useTable();
  const faults = useHardware().filter((status) => status.state !== 'ready' || status.isLent);
  if (state === 'away') return <p class="problem">{t('shell.away')}</p>;
  return (
    <>
      {link.noticeTexts?.map(say).map((notice) => (
        <p key={notice} class="problem">
          {notice}
        </p>
      ))}
      {faults.map((status) => (
        <p key={status.name} class={status.isLent ? 'card lent' : 'problem'}>
          {say(status)}
        </p>
      ))}
    </>
  );
}
