/** Asking the table for history and statistics: the search field, the answer, and why it may be incomplete. */
import type { Text } from '@tablelit/core';
import type { AnswerOf, RequestOf, Route } from '@tablelit/protocol';
import type { ComponentProps, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TextField } from '../shell/fields.tsx';
import { textOf } from '../shell/problem.ts';
import { say, t } from '../shell/say.ts';
import { call } from '../table/api.ts';
import { events } from '../table/line.ts';
import { LONGEST_SEARCH } from './search.ts';

/** Typing is waited out, and moves in quick succession are asked about together. */
const PAUSE_MS = 200;
const RECOUNT_MS = 1000;

interface Asked<Answer> {
  readonly answer?: Answer;
  readonly problem?: Text;
}

const uncountedIn = (answer: unknown = {}) => (answer as { uncounted?: number }).uncounted ?? 0;

/** What the table answers to a GET. It is asked again when the games, the people or `revision` change, and while it is counting. */
export function useAnswer<R extends Route>(route: R, request: RequestOf<R>, revision = 0): Asked<AnswerOf<R>> {
  const [state, setState] = useState<Asked<AnswerOf<R>> & { readonly revision?: number }>({});
  const [round, setRound] = useState(0);
  const again = () => setRound((last) => last + 1);

  useEffect(() => {
    const onChange = (list: string) => (list === 'games' || list === 'people') && again();
    events.on('changed', onChange).on('welcome', again);
    return () => void events.off('changed', onChange).off('welcome', again);
  }, []);

  useEffect(() => {
    let isWanted = true;
    let timer = setTimeout(() => void ask(), state.answer ? PAUSE_MS : 0);
    async function ask(): Promise<void> {
      const next = await call(route, request).then(
        (answer) => ({ answer }),
        (error: unknown) => ({ problem: textOf(error) }),
      );
      if (!isWanted) return;
      setState({ ...next, revision });
      if ('answer' in next && uncountedIn(next.answer) > 0) timer = setTimeout(again, RECOUNT_MS);
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(request), round]);

  // A move lets the question that is under way finish, or a quick game would never get an answer.
  const isBehind = (state.revision ?? revision) !== revision;
  useEffect(() => {
    if (isBehind) again();
  }, [isBehind, state]);

  return state;
}

export function SearchField(props: ComponentProps<typeof TextField>): JSX.Element {
  return <TextField type="search" maxLength={LONGEST_SEARCH} {...props} />;
}

/** Why what is shown is missing, or is not all there yet. */
export function Caveats({ answer, problem }: Asked<object>): JSX.Element {
  const uncounted = uncountedIn(answer);
  return (
    <>
      <div role="alert">{problem && <p class="problem">{say(problem)}</p>}</div>
      {uncounted > 0 && <p class="soft">{t('stats.counting', { count: uncounted })}</p>}
    </>
  );
}
