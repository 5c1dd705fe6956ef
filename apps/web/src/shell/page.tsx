import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import { HardwareButton, HardwareFaults } from './hardware.tsx';
import { say } from './say.ts';
import { TableContext } from './table-context.ts';
import './shell.css';

interface Props {
  readonly title?: string;
  readonly tools?: ComponentChildren;
  /** That of the game which the page shows. */
  readonly revision?: number;
  readonly children: ComponentChildren;
}

/** The frame around every page. */
export function Page({ title, tools, revision, children }: Props): JSX.Element {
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
          <img src="/icon.svg" alt="" />
          <span>Tablelit</span>
        </a>
        {table && <HardwareButton />}
        {tools}
      </header>
      <main ref={main} tabIndex={-1} data-revision={revision}>
        <div class="banners" role="status">
          {table?.state === 'away' ? (
            <p class="problem">The table is out of reach. Trying again…</p>
          ) : (
            table && (
              <>
                {table.link.notices.map(say).map((notice) => (
                  <p key={notice} class="problem">
                    {notice}
                  </p>
                ))}
                <HardwareFaults />
              </>
            )
          )}
        </div>
        {children}
      </main>
    </>
  );
}

/** A page of one column. */
export function Notice({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <Page title={title}>
      <div class="column stack">
        <h1>{title}</h1>
        <div class="stack">{children}</div>
      </div>
    </Page>
  );
}
