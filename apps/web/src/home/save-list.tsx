import type { SaveSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bringPhones } from '../phones/keys.ts';
import { Cluster } from '../shell/cluster.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { offer } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { gameLink } from '../shell/route.ts';
import { useTable } from '../shell/table-context.ts';
import { attempt, toast } from '../shell/toast.tsx';
import { useOnce } from '../shell/use-once.ts';
import { someNamesOf, when } from '../shell/words.ts';
import { call, callForFile, useList } from '../table/api.ts';

const LARGEST_UPLOAD = 8_000_000;

export function SaveList(): JSX.Element {
  const saves = useList('saves');
  const [refusal, setRefusal] = useState<string>();

  async function upload(file: File): Promise<void> {
    const name =
      file.name
        .replace(/\.json$/i, '')
        .trim()
        .slice(0, 40) || 'Uploaded game';
    try {
      // The table would hang up halfway through such a file, before it could say why.
      if (file.size > LARGEST_UPLOAD) throw new Error('It is over 8 MB, which no save is.');
      await call('POST /saves/upload', { query: { name }, body: file });
      setRefusal(undefined);
      toast(`“${name}” is ready to load.`);
    } catch (error) {
      setRefusal(`“${file.name}” was not added. ${(error as Error).message}`);
    }
  }

  return (
    <section class="card stack">
      <h2>Saves</h2>
      <p class="soft">
        {saves?.length
          ? 'Loading starts a new game from a save. The game on the board is kept.'
          : 'Tap Save in a game to keep that moment under a name.'}
      </p>
      <ul class="list">
        {saves?.map((save) => (
          <Save key={save.id} {...save} />
        ))}
      </ul>
      <div role="alert">{refusal && <p class="problem">{refusal}</p>}</div>
      <div class="row">
        <label class="button">
          <Icon name="upload" /> Upload a save
          <input
            class="unseen"
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) void upload(file).then(() => (currentTarget.value = ''));
            }}
          />
        </label>
      </div>
    </section>
  );
}

function Save({ id, name, game, players, savedAt }: SaveSummary): JSX.Element {
  const replaced = useTable().boards[game]?.gameId;
  const once = useOnce();
  const download = async () => offer(await callForFile('GET /saves/:id', { id }), `${name}.json`);
  async function load(): Promise<void> {
    const loaded = await call('POST /saves/:id/load', { id });
    if (replaced) await bringPhones(replaced, loaded.id);
    location.hash = gameLink(loaded.id);
  }
  return (
    <li>
      <Cluster players={players} />
      <span class="what">
        {name}
        <small>
          {someNamesOf(players)} · {when(savedAt)}
        </small>
      </span>
      <div class="row">
        <button aria-label={`Load ${name}`} onClick={() => once(load)}>
          Load
        </button>
        <button class="round" aria-label={`Download ${name}`} onClick={() => attempt(download())}>
          <Icon name="download" />
        </button>
        <DialogButton title="Delete this save?" name={`Delete ${name}`} label={<Icon name="remove" />} class="round">
          {() => (
            <>
              <p>“{name}” will be gone for good. Games that were started from it stay.</p>
              <button onClick={() => attempt(call('DELETE /saves/:id', { id }))}>Delete it</button>
            </>
          )}
        </DialogButton>
      </div>
    </li>
  );
}
