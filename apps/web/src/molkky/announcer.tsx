/** Reads each throw aloud, on the one device that asks for it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Switch } from '../shell/fields.tsx';
import { locale } from '../shell/language.ts';
import { t } from '../shell/say.ts';
import { speak, voiceFor } from './voice.ts';

interface Props {
  readonly revision: number;
  readonly words: string;
  /** What the pins have to say to people who are not looking at a screen. */
  readonly cue: string;
}

export function Announcer(props: Props): JSX.Element | null {
  return 'speechSynthesis' in window ? <Speaker {...props} /> : null;
}

function Speaker({ revision, words, cue }: Props): JSX.Element {
  const [on, setOn] = useState(false);
  const found = voiceFor(useVoices(), locale());
  const voice = on ? found : undefined;
  // Some browsers give new objects for the same voices.
  const voiceId = voice && `${voice.lang} ${voice.name}`;
  useEffect(() => {
    if (!voice) return undefined;
    speak(words, voice);
    return () => speechSynthesis.cancel();
  }, [voiceId, revision]);
  // A new revision cuts off whatever was being said, so the cue is said again after it.
  useEffect(() => {
    if (voice && cue) speak(cue, voice);
  }, [voiceId, revision, cue]);
  return (
    <>
      <Switch label={t('molkky.speech')} hint={t('molkky.speech.hint')} value={on} onChange={setOn} />
      {on && !voice && (
        <p class="problem" role="alert">
          {t('molkky.speech.no-voice')}
        </p>
      )}
    </>
  );
}

/** A browser lists none until it has been asked once, and not every one says when they have come. */
function useVoices(): readonly SpeechSynthesisVoice[] {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const redraw = () => setChanges((count) => count + 1);
    speechSynthesis.addEventListener('voiceschanged', redraw);
    return () => speechSynthesis.removeEventListener('voiceschanged', redraw);
  }, []);
  return speechSynthesis.getVoices();
}
