/** The page's address, and the state that is kept with it in the browser's history. */
import { useLayoutEffect, useState, type Dispatch, type StateUpdater } from 'preact/hooks';

/** The parts of an address like `#/game/ID`. There are none if the page has no address of its own. */
export function currentRoute(): readonly string[] {
  return location.hash.split('/').slice(1);
}

export function useRoute(): readonly string[] {
  const [, setChange] = useState<Event>();
  useLayoutEffect(() => {
    addEventListener('hashchange', setChange);
    return () => removeEventListener('hashchange', setChange);
  }, []);
  return currentRoute();
}

/** With no address of its own, a phone or a screen shows the game that it follows. */
export function dropRoute(): void {
  history.replaceState(null, '', location.pathname);
}

export function gameLink(id: string): string {
  return `#/game/${id}`;
}

export function tournamentLink(id: string): string {
  return `#/tournament/${id}`;
}

/** Goes to a page with some of its kept state already filled in. */
export function visitWith(hash: string, kept: Readonly<Record<string, unknown>>): void {
  history.pushState(kept, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** State that is kept in the browser's entry for this page, so that Back and a reload bring it back. */
export function useKept<Value>(name: string, initial: Value): readonly [Value, Dispatch<StateUpdater<Value>>] {
  const kept = () => history.state as Partial<Record<string, Value>> | null;
  const [value, setValue] = useState(() => kept()?.[name] ?? initial);
  useLayoutEffect(() => {
    try {
      history.replaceState({ ...kept(), [name]: value }, '');
    } catch {
      // Safari refuses when it is asked too often, as in long and fast typing. The next change is kept again.
    }
  }, [name, value, location.hash]);
  return [value, setValue];
}
