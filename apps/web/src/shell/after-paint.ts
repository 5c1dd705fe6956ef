import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** For what is long and lies below the fold. It follows one frame behind, so that a move shows sooner. */
export function AfterPaint({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [children]);
  return shown;
}
