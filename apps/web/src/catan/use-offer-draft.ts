import type { CatanCards, CatanOffer, Seat } from '@tablelit/core';
import { useEffect } from 'preact/hooks';
import { toast } from '../shell/toast.tsx';
import { useScoped } from '../shell/use-scoped.ts';

/** An offer that is being written. A side that nobody has touched yet starts from the offer that it counters. */
export interface Draft {
  readonly seat: Seat;
  readonly counters?: CatanOffer;
  readonly give?: CatanCards;
  readonly get?: CatanCards;
}

interface Drafting {
  /** The draft, while its dialog is open. */
  readonly open: Draft | undefined;
  /** Opens a new offer, or the one that the seat was writing when trading closed. */
  readonly begin: (seat: Seat) => void;
  readonly write: (draft: Draft | undefined) => void;
}

/** The dialog closes when the `question` changes, so that it hides nothing that is asked. The draft lasts until the `reader` changes. */
export function useOfferDraft(question: string, reader: string): Drafting {
  const [draft, setDraft] = useScoped<Draft | undefined>(reader, undefined);
  const [isOpen, setOpen] = useScoped(question, false);
  const isPutAside = draft !== undefined && !isOpen;
  useEffect(() => {
    if (isPutAside) toast('Trading has closed for now. What you entered is kept, under Offer.');
  }, [isPutAside]);

  function write(next: Draft | undefined): void {
    setDraft(next);
    setOpen(next !== undefined);
  }
  return { open: isOpen ? draft : undefined, begin: (seat) => write(draft?.seat === seat ? draft : { seat }), write };
}
