import { Fragment, type ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { TableContext } from '../table/connection.ts';
import { wordsArrived } from './language.ts';
import { t } from './say.ts';

type Component<Props> = (props: Props) => ComponentChildren;

/**
 * A component whose code is fetched when it is first shown, which keeps the first page small. `Frame` goes around
 * the word that it did not arrive.
 */
export function lazy<Props extends object>(
  load: () => Promise<Component<Props>>,
  Frame: Component<{ children: ComponentChildren }> = Fragment,
): Component<Props> {
  let Loaded: Component<Props> | undefined;
  return function Lazy(props) {
    const table = useContext(TableContext);
    const [failed, setFailed] = useState<boolean>();
    useLayoutEffect(() => {
      // The code asks for its words as it loads.
      load()
        .then(async (component) => (await wordsArrived(() => setFailed(true)), component))
        .then(
          (component) => {
            Loaded = component;
            setFailed(false);
          },
          (error: unknown) => {
            console.error(error);
            setFailed(true);
          },
        );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // A browser remembers a failed import, so only a reload tries again. That fails while the table is away.
    return (
      failed && (
        <Frame>
          <p class="row problem" role="alert">
            {table?.state === 'away' ? (
              t('shell.part.away')
            ) : (
              <>
                {t('shell.part.failed')} <button onClick={() => location.reload()}>{t('shell.reload')}</button>
              </>
            )}
          </p>
        </Frame>
      )
    );
  };
}
