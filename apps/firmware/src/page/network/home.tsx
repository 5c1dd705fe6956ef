import type { Status } from '@tablelit/chip/client';
import { t, TextField } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change } from '../board/changes.ts';
import { Card } from '../card.tsx';
import { useWork } from '../work.tsx';
import { checkNetwork } from './checks.ts';
import { Form, PasswordField, VERBATIM } from './form.tsx';

export function HomeNetwork({ network }: Status): JSX.Element {
  const { run, isBusy, outcome } = useWork();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const join = () => change('join', () => ({ network: checkNetwork({ name, password }) }));
  const forget = () => change('join', () => ({ network: null }));
  const link = network?.address && `http://${network.address}/`;
  return (
    <Card title={t('chip.network')}>
      <div role="status">
        <p>
          {network
            ? t(link ? 'chip.network.joined' : 'chip.network.joining', { name: network.name })
            : t('chip.network.none')}
        </p>
        {link && (
          <a class="lead" href={link}>
            {link}
          </a>
        )}
      </div>
      <Form onSubmit={() => run(join)}>
        <TextField label={t('chip.network.name')} value={name} onChange={setName} {...VERBATIM} />
        <PasswordField label={t('chip.network.password')} value={password} onChange={setPassword} />
        <small>{t('chip.network.hint')}</small>
        <button class="primary" aria-disabled={isBusy}>
          {t('chip.network.join')}
        </button>
      </Form>
      {outcome}
      {network && (
        <>
          <button aria-disabled={isBusy} onClick={() => void run(forget)}>
            {t('chip.network.forget')}
          </button>
          <small>{t('chip.network.forget.hint')}</small>
        </>
      )}
    </Card>
  );
}
