import { useState } from 'preact/hooks';

/** State that goes back to its start whenever `scope` changes. */
export function useScoped<Value>(scope: string, start: Value): readonly [Value, (value: Value) => void] {
  const [held, hold] = useState({ scope, value: start });
  if (held.scope !== scope) hold({ scope, value: start });
  return [held.scope === scope ? held.value : start, (value) => hold({ scope, value })];
}
