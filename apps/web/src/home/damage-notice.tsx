import type { JSX } from 'preact';
import { useOnce } from '../shell/use-once.ts';
import { call, useList } from '../table/api.ts';

export function DamageNotice(): JSX.Element | null {
  const notices = useList('damage') ?? [];
  const once = useOnce();
  if (notices.length === 0) return null;
  return (
    <section class="problem stack damage" role="status">
      <h2>The disk has damaged some data</h2>
      {notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
      <p>
        Make a backup now, with <code>tablelit backup FILE</code>. A card that does this again needs replacing.
      </p>
      <div class="row">
        <button onClick={() => once(() => call('DELETE /damage', {}))}>Accept, and play on</button>
      </div>
    </section>
  );
}
