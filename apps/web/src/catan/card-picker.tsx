import { catanWords } from '@tablelit/controls';
import { catanResources, type CatanCards, type CatanResource } from '@tablelit/core';
import type { JSX } from 'preact';
import { say, t } from '../shell/say.ts';
import { Glyph } from './glyph.tsx';

export function sizeOf(cards: CatanCards): number {
  return Object.values(cards).reduce((sum, count) => sum + count, 0);
}

interface Props {
  readonly purpose: 'give' | 'get' | 'take' | 'discard';
  readonly value: CatanCards;
  /** How many of a resource may be picked. */
  readonly most: (resource: CatanResource) => number;
  /** The hand that they come from, to be shown beside the counts. */
  readonly of?: CatanCards | undefined;
  readonly onChange: (cards: CatanCards) => void;
}

/** Tapping a card adds one, and the button under it takes one back. */
export function CardPicker({ purpose, value, most, of, onChange }: Props): JSX.Element {
  return (
    <div class="cards" role="group" aria-label={t('catan.pick', { purpose })}>
      {catanResources.map((resource) => {
        const count = value[resource] ?? 0;
        const named = catanWords.resourceName(resource);
        const set = (to: number) =>
          to >= 0 && (to < count || to <= most(resource)) && onChange({ ...value, [resource]: to });
        return (
          <div key={resource}>
            <button
              class={`resource ${resource}${count > 0 ? '' : ' none'}`}
              data-repeats
              aria-disabled={count >= most(resource)}
              onClick={() => set(count + 1)}
            >
              <Glyph of={resource} />
              <i class="unseen">{t('catan.pick.more', { purpose, resource: named })} </i>
              <b>{count || '+'}</b>
              {of && <span> {t('catan.pick.held', { count: of[resource] ?? 0 })}</span>}
            </button>
            <button
              aria-label={t('catan.pick.less', { purpose, resource: named })}
              data-repeats
              aria-disabled={count === 0}
              onClick={() => set(count - 1)}
            >
              −
            </button>
          </div>
        );
      })}
    </div>
  );
}

interface OneProps {
  readonly label: string;
  readonly value?: CatanResource | undefined;
  readonly note?: (resource: CatanResource) => string;
  readonly allows?: (resource: CatanResource) => boolean;
  readonly onChange: (resource: CatanResource) => void;
}

export function ResourcePicker({ label, value, note, allows = () => true, onChange }: OneProps): JSX.Element {
  return (
    <div class="cards" role="group" aria-label={label}>
      {catanResources.map((resource) => (
        <button
          key={resource}
          class={`resource ${resource}`}
          aria-pressed={resource === value}
          disabled={!allows(resource)}
          onClick={() => onChange(resource)}
        >
          <Glyph of={resource} />
          {note && <b>{note(resource)}</b>}
          <span>{say(catanWords.resourceName(resource))}</span>
        </button>
      ))}
    </div>
  );
}
