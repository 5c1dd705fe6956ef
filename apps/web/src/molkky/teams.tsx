/** Teams that join or leave during a match. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyAction, MolkkyTypes } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';

// Only the host needs it.
const Teams = lazy(async () => (await import('./teams-dialog.tsx')).Teams);

export interface TeamsProps {
  readonly snapshot: Snapshot<MolkkyTypes>;
  readonly name: NameOf;
  readonly act: (action: MolkkyAction) => void;
}

export function TeamsButton(props: TeamsProps): JSX.Element | null {
  // No team joins or leaves a practice.
  if (props.snapshot.view.teams.length === 1) return null;
  return (
    <DialogButton title="Teams" label="A team joins or leaves">
      {/* A team that joins empties the form. */}
      {() => <Teams key={props.snapshot.view.teams.length} {...props} />}
    </DialogButton>
  );
}
