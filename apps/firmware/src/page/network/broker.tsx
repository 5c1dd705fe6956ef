import type { Status } from '@tablelit/chip/client';
import { t, TextField } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change } from '../board/changes.ts';
import { Card } from '../card.tsx';
import { useWork } from '../work.tsx';
import { checkBroker } from './checks.ts';
import { Form, PasswordField, VERBATIM } from './form.tsx';

const EXAMPLE_URL = 'mqtt://192.168.1.5:1883';

function stateOf({ network, broker }: Status): string {
  if (!broker) return t('chip.broker.none');
  const { url, isConnected } = broker;
  if (isConnected) return t('chip.broker.connected', { url });
  return t(network?.address ? 'chip.broker.connecting' : 'chip.broker.no-network', { url });
}

export function Broker(status: Status): JSX.Element {
  const { broker } = status;
  const { run, isBusy, outcome } = useWork();
  const [url, setUrl] = useState(broker?.url ?? '');
  const [user, setUser] = useState(broker?.user ?? '');
  const [password, setPassword] = useState('');
  const use = () => change('useBroker', () => ({ broker: checkBroker({ url, user, password }) }));
  const remove = () => change('useBroker', () => ({ broker: null }));
  return (
    <Card title={t('chip.broker')}>
      <p role="status">{stateOf(status)}</p>
      <Form onSubmit={() => run(use)}>
        <TextField
          label={t('chip.broker.url')}
          placeholder={EXAMPLE_URL}
          inputMode="url"
          value={url}
          onChange={setUrl}
          {...VERBATIM}
        />
        <TextField label={t('chip.broker.user')} value={user} onChange={setUser} {...VERBATIM} />
        <PasswordField label={t('chip.broker.password')} value={password} onChange={setPassword} />
        <small>{t('chip.broker.hint')}</small>
        <button class="primary" aria-disabled={isBusy}>
          {t('chip.broker.use')}
        </button>
      </Form>
      {outcome}
      {broker && (
        <button aria-disabled={isBusy} onClick={() => void run(remove)}>
          {t('chip.broker.remove')}
        </button>
      )}
    </Card>
  );
}
