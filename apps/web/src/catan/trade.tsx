import type { JSX } from 'preact';
import { Dialog, DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { closing, type PlayerProps } from './hand.tsx';
import type { OfferProps } from './trade-forms.tsx';

const BankForm = lazy(async () => (await import('./trade-forms.tsx')).BankForm);
const OfferForm = lazy(async () => (await import('./trade-forms.tsx')).OfferForm);

export function BankButton({ act, ...props }: PlayerProps): JSX.Element {
  return (
    <DialogButton title="Trade with the bank" label="Bank">
      {(close) => <BankForm {...props} act={closing(act, close)} />}
    </DialogButton>
  );
}

/** It closes only once the table has taken the offer, so a refusal loses nothing. */
export function OfferDialog({ act, ...props }: OfferProps): JSX.Element {
  return (
    <Dialog title={props.draft.counters ? 'Counter-offer' : 'Offer a trade'} onClose={() => props.onChange(undefined)}>
      {(close) => <OfferForm {...props} act={(action) => act(action, { onDone: close })} />}
    </Dialog>
  );
}
