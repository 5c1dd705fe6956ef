import { useLayoutEffect, useState } from 'preact/hooks';

/** State that outlasts a reload. It lives in the page's entry in the browser's history, so a new visit starts afresh. */
export function useKept<Value>(name: string, start: Value): readonly [Value, (changes: Partial<Value>) => void] {
  const kept = () => history.state as Readonly<Record<string, Value | undefined>> | null;
  const [value, setValue] = useState<Value>({ ...start, ...kept()?.[name] });
  useLayoutEffect(() => history.replaceState({ ...kept(), [name]: value }, ''), [value]);
  return [value, (changes) => setValue((before) => ({ ...before, ...changes }))];
}
