import type { JSX } from 'preact';
import { Dialog, DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import type { BankProps, OfferProps } from './trade-forms.tsx';

const BankForm = lazy(async () => (await import('./trade-forms.tsx')).BankForm);
const OfferForm = lazy(async () => (await import('./trade-forms.tsx')).OfferForm);

export function BankButton({ act, ...props }: BankProps): JSX.Element {
  return (
    <DialogButton title="Trade with the bank" label="Bank">
      {(close) => (
        <BankForm
          {...props}
          act={(action) => {
            close();
            act(action);
          }}
        />
      )}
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
