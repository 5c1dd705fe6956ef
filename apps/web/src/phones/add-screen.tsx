/** Lets in a screen that shows a code. */
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Select, TextField } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { OutOfReach, useOrigin } from './invitation.tsx';
import { useTargets, WHOLE_TABLE } from './keys.tsx';

interface Props {
  /** The id of the game that it is opened from, if any. */
  readonly game?: string;
  /** The id of the tournament that it is opened from, which the screen then shows. */
  readonly tournament?: string;
  readonly onDone: () => void;
}

export function AddScreen({ game, tournament, onDone }: Props): JSX.Element {
  const [code, setCode] = useState('');
  const [target, setTarget] = useState(WHOLE_TABLE);
  const { choices, targets } = useTargets(game);
  const address = useOrigin().replace(/^http:\/\//, '');
  const once = useOnce();

  async function add(): Promise<void> {
    await call('POST /keys', { body: { role: 'spectator', ...(tournament ? { tournament } : targets[target]), code } });
    onDone();
    toast(phrase('phones.screen.in'));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        once(add);
      }}
    >
      <OutOfReach />
      <p>{t('phones.screen.address')}</p>
      <p class="address">{address}</p>
      <TextField
        label={t('phones.screen.code')}
        required
        inputMode="numeric"
        autocomplete="off"
        maxLength={20}
        value={code}
        onChange={setCode}
      />
      {!tournament && <Select label={t('phones.follows')} value={target} choices={choices} onChange={setTarget} />}
      <button class="primary">{t('phones.screen.submit')}</button>
    </form>
  );
}
