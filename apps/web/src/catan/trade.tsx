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

/** It outlives the button that opened it and the offer that it counters, so nothing that was entered is lost with them. */
export function OfferDialog({ act, onClose, ...props }: OfferProps & { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={props.counters ? 'Counter-offer' : 'Offer a trade'} onClose={onClose}>
      {(close) => <OfferForm {...props} act={(action) => act(action, { onDone: close })} />}
    </Dialog>
  );
}
