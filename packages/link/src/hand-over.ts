/** The host changes whom an invite is for, and its board needs no new one. */
import { fail, findPerson, idsOf } from '@tablelit/protocol';
import type { Answer, BoardLinks, Failure, Holder, RightsStore, Table } from '@tablelit/protocol';
import type { StoredInvite, StoredLinks } from './invite.ts';
import { termsOf } from './seating.ts';

export const NO_SUCH_INVITE: Failure = fail('missing', 'link.no-such-invite');

/** `ids` are all that the person goes by, their present one first. */
type Change = (id: string, ids: readonly [string, ...string[]]) => Promise<Answer<object>>;

function withHolder(id: string, holderOf: (invite: StoredInvite) => Holder | undefined) {
  return (links: StoredLinks): StoredLinks => ({
    ...links,
    invites: links.invites.map((one) => (one.id === id ? { ...one, holder: holderOf(one) } : one)),
  });
}

function without(ids: readonly string[], { people, except, ...rest }: Holder = { people: [] }): Holder {
  const others = (list: readonly string[]) => list.filter((id) => !ids.includes(id));
  return { ...rest, people: others(people), ...(except && { except: others(except) }) };
}

export function handOver(
  table: Table,
  store: RightsStore<StoredLinks>,
  refresh: (id: string) => void,
): Pick<BoardLinks, 'addPerson' | 'takePerson'> {
  // Adding waits for the disk and taking does not, so an earlier add must not undo a later take.
  const takenLast = new Set<string>();

  const add: Change = async (id, ids) => {
    const mark = `${id} ${ids[0]}`;
    takenLast.delete(mark);
    const written = await store.change(
      withHolder(id, ({ holder }) => {
        const others = without(ids, holder);
        return takenLast.has(mark) ? holder : { ...others, people: [...others.people, ids[0]] };
      }),
    );
    refresh(id);
    return written;
  };

  const take: Change = async (id, ids) => {
    takenLast.add(`${id} ${ids[0]}`);
    const writing = store.force(
      withHolder(id, (invite) => {
        const others = without(ids, invite.holder);
        return termsOf(invite).everySeat ? { ...others, except: [...(others.except ?? []), ...ids] } : others;
      }),
      { revokes: true },
    );
    refresh(id);
    return (await writing).ok ? { ok: true } : fail('storage', 'link.not-saved.taken');
  };

  const checked = (change: Change) => async (id: string, given: string) => {
    const person = findPerson(await table.people.list(), given);
    if (!store.get().invites.some((invite) => invite.id === id)) return NO_SUCH_INVITE;
    return person ? change(id, idsOf(person)) : fail('missing', 'table.no-such-person');
  };
  return { addPerson: checked(add), takePerson: checked(take) };
}
