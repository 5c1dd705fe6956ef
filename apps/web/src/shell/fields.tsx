/** The fields of forms, and how a refused option is reported by its field's label. */
import type { Phrase, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Refused } from '@tablelit/protocol';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { Problem } from './problem.ts';
import { attempt } from './toast.tsx';

interface Field<Value> {
  readonly label: string;
  /** The game's option that it stands for, like `rules.pointsToWin`, or several with spaces between. */
  readonly option?: string | undefined;
  readonly value: Value;
  /** It may return a promise, which fails if the change is not made. */
  readonly onChange: (value: Value) => unknown;
}

type Option = string | number;
/** The `choices` are by their words. */
type Choosing<Value> = Field<Value> & { readonly choices: Readonly<Record<string, Value>> };

/** For choices that are their own words. */
export function choicesOf<const Value extends Option>(values: readonly Value[]): Readonly<Record<string, Value>> {
  return Object.fromEntries(values.map((value) => [value, value]));
}

/** Gives the `value` and `onChange` of the field for any one member of an object. */
export function fieldsOf<Values>(
  values: Values,
  onChange: (changes: Partial<Values>) => unknown,
): <Name extends keyof Values>(name: Name) => Omit<Field<Values[Name]>, 'label'> {
  return (name) => ({
    value: values[name],
    onChange: (value) => onChange({ [name]: value } as unknown as Partial<Values>),
  });
}

interface Draft<Value> {
  readonly shown: Value;
  /** Shows what is being typed or dragged. */
  readonly edit: (value: Value) => void;
  readonly commit: (value: Value) => void;
}

/** A field shows something other than its value only while it is edited, or while the change is on its way. */
export function useDraft<Value>(value: Value, onChange: Field<Value>['onChange']): Draft<Value> {
  // It is a new object each time, so that the field is redrawn even if its value stays the same.
  const [draft, setDraft] = useState<{ readonly value?: Value }>({});
  useLayoutEffect(() => setDraft((last) => ('value' in last ? {} : last)), [value]);
  return {
    shown: draft.value ?? value,
    edit: (next) => setDraft({ value: next }),
    commit(next) {
      const saving = onChange(next);
      const pending = saving instanceof Promise ? { value: next } : {};
      setDraft(pending);
      if (!(saving instanceof Promise)) return;
      saving.catch(() => setDraft((last) => (last === pending ? {} : last)));
      attempt(saving);
    },
  };
}

export function Switch({
  label,
  option,
  hint,
  value,
  onChange,
}: Field<boolean> & { readonly hint?: string }): JSX.Element {
  const { commit } = useDraft(value, onChange);
  return (
    <label class="switch" data-label={label} data-option={option}>
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      {/* It moves when the value does, so it never shows a change that the table refused. */}
      <button type="button" role="switch" aria-checked={value} onClick={() => commit(!value)} />
    </label>
  );
}

export function Choice<const Value extends Option>({
  label,
  option,
  value,
  choices,
  onChange,
}: Choosing<Value>): JSX.Element {
  const name = useId();
  const { shown, commit } = useDraft(value, onChange);
  return (
    <div class="choice" role="radiogroup" aria-labelledby={name} data-label={label} data-option={option}>
      <span id={name}>{label}</span>
      <div>
        {Object.entries(choices).map(([text, choice]) => (
          <label key={text}>
            <input type="radio" name={name} checked={choice === shown} onChange={() => commit(choice)} />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

type TextProps = Field<string> & Omit<InputHTMLAttributes, keyof Field<string>>;

export function TextField({ label, option, onChange, ...input }: TextProps): JSX.Element {
  return (
    <label class="field" data-label={label} data-option={option}>
      {label}
      <input {...(input as object)} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Percent({ label, value, onChange }: Field<number>): JSX.Element {
  const { shown, edit, commit } = useDraft(value, onChange);
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        min="10"
        max="100"
        step="5"
        value={Math.round(100 * shown)}
        onInput={(event) => edit(event.currentTarget.valueAsNumber / 100)}
        onChange={(event) => commit(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}

export function Select<const Value extends Option>({
  label,
  option,
  value,
  choices,
  onChange,
}: Choosing<Value>): JSX.Element {
  const { shown, commit } = useDraft(value, onChange);
  const listed = Object.entries(choices);
  const options = listed.some(([, choice]) => choice === value) ? listed : [...listed, [String(value), value] as const];
  return (
    <label class="select" data-label={label} data-option={option}>
      <span>{label}</span>
      <select
        value={options.find(([, choice]) => choice === shown)?.[0]}
        onChange={({ currentTarget }) => commit(options[currentTarget.selectedIndex]?.[1] ?? value)}
      >
        {options.map(([text]) => (
          <option key={text} value={text}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Enter finishes a field and goes on to the next one for text. Left to the browser, it would submit the form. */
export function finishField(event: KeyboardEvent): void {
  const { key, isComposing, target } = event;
  if (key !== 'Enter' || isComposing || !(target instanceof HTMLInputElement) || target.type === 'color') return;
  event.preventDefault();
  if (target.type !== 'text') return;
  const fields = [...(target.form?.querySelectorAll('input') ?? [])].filter(
    (field) => field.type === 'text' && !field.closest('details:not([open])'),
  );
  const next = fields[fields.indexOf(target) + 1];
  if (next) next.focus();
  else target.blur();
}

/** Rethrows a request's error, in the player's words if it is about an option. */
export function blameField(error: unknown): never {
  const words = error instanceof Problem && showBadOption(error.text as Refused);
  throw words ? new Problem(words) : error;
}

/** If a refusal is about an option, this shows its field, and returns its sentence with that field's label. */
export function showBadOption(refusal: Refused): Text | undefined {
  const { option } = Object(refusal.details) as { option?: unknown };
  // A house rule's or a late team's sentence is the reason within another.
  const words = (refusal.values?.reason ?? refusal) as Phrase;
  if (typeof option !== 'string' || !words.values?.option) return undefined;
  const fields = [
    ...(document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>('[data-option]'),
  ];
  const path = option.split(/[.[\]]+/).filter(Boolean);
  for (let length = path.length; length > 0; length--) {
    const field = fields.find(({ dataset }) => dataset.option?.split(' ').includes(path.slice(0, length).join('.')));
    if (!field) continue;
    reveal(field);
    const { label = option } = field.dataset;
    const number = Number(path[length]) + 1;
    const named = number > 0 ? phrase('field.numbered', { label, number }) : label;
    return { ...words, values: { ...words.values, option: named } };
  }
  return words;
}

function reveal(field: HTMLElement): void {
  for (let fold = field.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  (field.querySelector<HTMLElement>('input, select, button') ?? field).focus({ preventScroll: true });
  field.scrollIntoView({ block: 'center' });
}
