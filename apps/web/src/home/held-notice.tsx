import type { JSX } from 'preact';
import { useTable } from '../shell/table-context.ts';
import { useList } from '../table/api.ts';

/** The lists of keys and links are at the foot of a long page. */
function showFirst(): void {
  const first = document.querySelector<HTMLElement>('[data-held]');
  first?.closest('section')?.scrollIntoView();
  first?.focus();
}

export function HeldNotice(): JSX.Element | null {
  const { guests } = useTable().link;
  const count = [...(useList('keys') ?? []), ...guests].filter(({ held }) => held).length;
  if (count === 0) return null;
  return (
    <div class="problem row" role="status">
      <p>
        A backup was restored. {count > 1 ? `${count} keys or invites wait` : 'One key or invite waits'} for you to let{' '}
        {count > 1 ? 'them' : 'it'} back in.
      </p>
      <button onClick={showFirst}>Show who is waiting</button>
    </div>
  );
}
