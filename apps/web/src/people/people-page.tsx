/** Everyone whom the table knows, for the host. */
import { findPerson } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InvitePhone } from '../phones/invitation.tsx';
import { TextField } from '../shell/fields.tsx';
import { Dot } from '../shell/icon.tsx';
import { Page } from '../shell/page.tsx';
import { useKept } from '../shell/route.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { capitalised, listOf, oneLine } from '../shell/words.ts';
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
    <Page title="People">
      <div class="column stack people">
        <h1>People</h1>
        <p class="soft">
          {line.isLocal ? 'Statistics' : 'Phones and statistics'} follow these people from game to game, whatever they
          are called.
        </p>
        {known?.some(({ ofHost }) => ofHost) && (
          <p class="soft">Those marked "host's" belong to the host's table, and only its board can change them.</p>
        )}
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
    (a, b) => Number(!a.name) - Number(!b.name) || a.label.localeCompare(b.label, undefined, { numeric: true }),
  );
  const found = searchKnown(byName, words);
  return (
    <>
      <AddPerson known={own} />
      <Namesakes known={own} />
      <section class="card group">
        {(known.length > SHORT_LIST || words) && (
          <TextField type="search" label="Find someone" value={words} onChange={setWords} />
        )}
        <p class="soft" role="status">
          {found.length === 0 &&
            (words ? 'Nobody here has that name.' : 'Nobody yet. Anyone who is named in a game is added here.')}
        </p>
        <ul class="list">
          {found.slice(0, most).map((person) => (
            <li key={person.id}>
              <Dot color={person.color} />
              <span class="what">
                <bdi>{titleOfKnown(person)}</bdi> {person.team && <span class="badge">team</span>}{' '}
                {!person.name && <span class="badge">no name</span>}{' '}
                {person.ofHost && <span class="badge">host's</span>}
                <small>{capitalised(aboutKnown(person))}</small>
              </span>
              {person.ofHost === 'invited' && <InvitePhone person={person.id} name={person.label} />}
              {!person.ofHost && (
                <button
                  aria-label={`Edit ${titleOfKnown(person)}`}
                  aria-haspopup="dialog"
                  onClick={() => setOpenId(person.id)}
                >
                  Edit
                </button>
              )}
            </li>
          ))}
        </ul>
        {found.length > most && <button onClick={() => setMost(most + LISTED)}>Show more, of {found.length}</button>}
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
    toast(`${name} was added.`);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (name) once(add);
  }

  return (
    <form class="card group" onSubmit={submit}>
      <div class="row add-person">
        <TextField
          label="Someone new"
          required
          maxLength={40}
          autocomplete="off"
          value={typed}
          onChange={(text) => setTyped(oneLine(text))}
        />
        <button class="primary">Add</button>
      </div>
      <div class="advice" role="status">
        {isKnown && <p>The table knows someone called {name} already. This adds another person of that name.</p>}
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
  const some = names.length > NAMED ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names;
  return (
    <div class="advice">
      <p>Names that several have: {listOf(some)}. If two are really one person, edit either and merge them.</p>
    </div>
  );
}
