/** Everyone whom the table knows, for the host. */
import { phrase } from '@tablelit/messages';
import { findPerson } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InvitePhone } from '../phones/invitation.tsx';
import { TextField } from '../shell/fields.tsx';
import { Dot } from '../shell/icon.tsx';
import { locale } from '../shell/language.ts';
import { Page } from '../shell/page.tsx';
import { useKept } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { oneLine } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { line } from '../table/line.ts';
import { bearersOf, searchKnown, titleOfKnown, type Known } from './known.ts';
import { PersonDialog } from './person-dialog.tsx';
import { aboutKnown, useKnown } from './use-known.ts';
import './people.css';

const SHORT_LIST = 8;
const LISTED = 50;

export function PeoplePage(): JSX.Element {
  const known = useKnown();
  return (
    <Page title={t('people.title')}>
      <div class="column stack people">
        <h1>{t('people.title')}</h1>
        <p class="soft">{t(line.isLocal ? 'people.intro.local' : 'people.intro')}</p>
        {known?.some(({ ofHost }) => ofHost) && <p class="soft">{t('people.hosts-note')}</p>}
        {known && <Everyone known={known} />}
      </div>
    </Page>
  );
}

function Everyone({ known }: { readonly known: readonly Known[] }): JSX.Element {
  const [words, setWords] = useKept('words', '');
  const [most, setMost] = useState(LISTED);
  const [openId, setOpenId] = useState<string>();
  const own = known.filter(({ ofHost }) => !ofHost);
  const open = findPerson(own, openId);
  const byName = known.toSorted(
    (a, b) => Number(!a.name) - Number(!b.name) || a.label.localeCompare(b.label, locale(), { numeric: true }),
  );
  const found = searchKnown(byName, words);
  return (
    <>
      <AddPerson known={own} />
      <Namesakes known={own} />
      <section class="card group">
        {(known.length > SHORT_LIST || words) && (
          <TextField type="search" label={t('people.find')} value={words} onChange={setWords} />
        )}
        <p class="soft" role="status">
          {found.length === 0 && t(words ? 'people.not-found' : 'people.none')}
        </p>
        <ul class="list">
          {found.slice(0, most).map((person) => (
            <li key={person.id}>
              <Dot color={person.color} />
              <span class="what">
                <bdi>{titleOfKnown(person)}</bdi> {person.team && <span class="badge">{t('people.badge.team')}</span>}{' '}
                {!person.name && <span class="badge">{t('people.badge.no-name')}</span>}{' '}
                {person.ofHost && <span class="badge">{t('people.badge.hosts')}</span>}
                <small>{aboutKnown(person)}</small>
              </span>
              {person.ofHost === 'invited' && <InvitePhone person={person.id} name={person.label} />}
              {!person.ofHost && (
                <button
                  aria-label={t('people.edit.name', { name: titleOfKnown(person) })}
                  aria-haspopup="dialog"
                  onClick={() => setOpenId(person.id)}
                >
                  {t('people.edit')}
                </button>
              )}
            </li>
          ))}
        </ul>
        {found.length > most && (
          <button onClick={() => setMost(most + LISTED)}>{t('people.show-more', { count: found.length })}</button>
        )}
      </section>
      {open && <PersonDialog person={open} known={own} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function AddPerson({ known }: { readonly known: readonly Known[] }): JSX.Element {
  const [typed, setTyped] = useState('');
  const once = useOnce();
  const name = typed.trim();
  const isKnown = bearersOf(known, name).length > 0;

  async function add(): Promise<void> {
    await call('POST /people', { body: { name } });
    setTyped('');
    toast(phrase('people.added', { name }));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (name) once(add);
  }

  return (
    <form class="card group" onSubmit={submit}>
      <div class="row add-person">
        <TextField
          label={t('people.new')}
          required
          maxLength={40}
          autocomplete="off"
          value={typed}
          onChange={(text) => setTyped(oneLine(text))}
        />
        <button class="primary">{t('people.add')}</button>
      </div>
      <div class="advice" role="status">
        {isKnown && <p>{t('people.add.namesake', { name })}</p>}
      </div>
    </form>
  );
}

const NAMED = 5;

function Namesakes({ known }: { readonly known: readonly Known[] }): JSX.Element | null {
  const shared = known.filter(({ hasNamesake }) => hasNamesake);
  const names = shared.flatMap((person) =>
    bearersOf(shared, person.name ?? '')[0] === person ? (person.name ?? []) : [],
  );
  if (names.length === 0) return null;
  const some =
    names.length > NAMED ? [...names.slice(0, NAMED), t('common.more-names', { count: names.length - NAMED })] : names;
  return (
    <div class="advice">
      <p>{t('people.shared-names', { names: some })}</p>
    </div>
  );
}
