/** A new key, shown as a QR code until its phone is in. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Grant } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Copyable } from '../shell/copyable.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { Icon } from '../shell/icon.tsx';
import { rich, say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import './invitation.css';

export interface Invited {
  readonly id: string;
  readonly key?: string;
  /** The whole heading over the code, like "Scan this to watch". */
  readonly purpose: Text;
}

/** The people of a new key are taken from any phone that had them. */
export async function issueKey(grant: Grant, purpose: Text): Promise<Invited> {
  return { ...(await call('POST /keys', { body: { ...grant, replace: true } })), purpose };
}

/** The button that was pressed is gone, so the keyboard goes on from here. */
export const focus = (element: HTMLElement | null): void => element?.focus();

export function Invitation({
  invited,
  onDone,
}: {
  readonly invited: Invited;
  readonly onDone: () => void;
}): JSX.Element {
  const { id, key = '', purpose } = invited;
  const arrived = useList('keys')?.some((one) => one.id === id && one.online);
  return (
    <>
      <h3 aria-live="polite">{arrived ? t('phones.in') : say(purpose)}</h3>
      {!arrived && <QrCode secret={key} />}
      <button class="primary" ref={focus} onClick={onDone}>
        {t('phones.done')}
      </button>
    </>
  );
}

interface PersonProps {
  /** Their id. */
  readonly person: string;
  readonly name: string;
}

/** Invites a phone for one person, outside any game. */
export function InvitePhone({ person, name }: PersonProps): JSX.Element {
  return (
    <DialogButton
      title={t('phones.person.title', { name })}
      name={t('phones.person.name', { name })}
      label={[<Icon name="phone" />, ' ', t('phones.person')]}
    >
      {(close) => <InviteOne person={person} name={name} onDone={close} />}
    </DialogButton>
  );
}

function InviteOne({ person, name, onDone }: PersonProps & { readonly onDone: () => void }): JSX.Element {
  const [invited, setInvited] = useState<Invited>();
  const once = useOnce();
  if (invited) return <Invitation invited={invited} onDone={onDone} />;
  const invite = async () =>
    setInvited(await issueKey({ role: 'seat', people: [person] }, phrase('phones.scan.play', { names: name })));
  return (
    <>
      <p>{t('phones.person.note', { name })}</p>
      <button class="primary" onClick={() => once(invite)}>
        {t('phones.qr.show')}
      </button>
    </>
  );
}

/** Where other devices reach the table: an IP address where there is one, since names often fail on phones. */
export function useOrigin(): string {
  const { lanAddresses } = useTable();
  const address = lanAddresses.includes(location.hostname) ? location.hostname : lanAddresses[0];
  return address && location.protocol === 'http:' ? `http://${address}:${location.port || 80}` : location.origin;
}

export function OutOfReach(): JSX.Element | null {
  return useTable().lanAddresses.length > 0 ? null : (
    <p class="problem">{rich('phones.out-of-reach', { code: (flag) => <code>{flag}</code> })}</p>
  );
}

export function QrPicture({ link }: { readonly link: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(link, { border: 4, ecc: 'M' }), [link]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('phones.qr')} shape-rendering="crispEdges">
      <path d={modules} />
    </svg>
  );
}

/** A key as a QR code and a link. */
export function QrCode({ secret }: { readonly secret: string }): JSX.Element {
  const link = `${useOrigin()}/#key=${secret}`;
  return (
    <div class="invitation stack">
      <OutOfReach />
      <QrPicture link={link} />
      <details>
        <summary>{t('phones.qr.no-camera')}</summary>
        <Copyable label={t('phones.qr.link')} text={link} />
      </details>
    </div>
  );
}
