import type { JSX } from 'preact';
import { Dialog, DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { t } from '../shell/say.ts';
import { closing, type PlayerProps } from './hand.tsx';
import type { OfferProps } from './trade-forms.tsx';

const BankForm = lazy(async () => (await import('./trade-forms.tsx')).BankForm);
const OfferForm = lazy(async () => (await import('./trade-forms.tsx')).OfferForm);

export function BankButton({ act, ...props }: PlayerProps): JSX.Element {
  return (
    <DialogButton title={t('catan.bank.title')} label={t('catan.bank')}>
      {(close) => <BankForm {...props} act={closing(act, close)} />}
    </DialogButton>
  );
}

/** It closes only once the table has taken the offer, so a refusal loses nothing. */
export function OfferDialog({ act, ...props }: OfferProps): JSX.Element {
  return (
    <Dialog
      title={t(props.draft.counters ? 'catan.offer.counter-title' : 'catan.offer.title')}
      onClose={() => props.onChange(undefined)}
    >
      {(close) => <OfferForm {...props} act={(action) => act(action, { onDone: close })} />}
    </Dialog>
  );
}
