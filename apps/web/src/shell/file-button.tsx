import type { JSX } from 'preact';
import { Icon } from './icon.tsx';

interface Props {
  readonly label: string;
  readonly onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, onFile }: Props): JSX.Element {
  return (
    <label class="button">
      <Icon name="upload" /> {label}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, so that the same file can be chosen again.
          if (file) void onFile(file).then(() => (currentTarget.value = ''));
        }}
      />
    </label>
  );
}
