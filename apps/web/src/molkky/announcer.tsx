import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Switch } from '../shell/fields.tsx';

interface Props {
  readonly revision: number;
  readonly words: string;
  /** What the pins have to say to people who are not looking at a screen. */
  readonly cue: string;
}

/** Reads each throw aloud, on the one device that asks for it. */
export function Announcer({ revision, words, cue }: Props): JSX.Element | null {
  const [on, setOn] = useState(false);
  useEffect(() => {
    if (!on) return undefined;
    speak(words);
    return () => speechSynthesis.cancel();
  }, [on, revision]);
  // A new revision cuts off whatever was being said, so the cue is said again after it.
  useEffect(() => {
    if (on && cue) speak(cue);
  }, [on, revision, cue]);
  return 'speechSynthesis' in window ? (
    <Switch label="Read scores aloud" hint="On this device." value={on} onChange={setOn} />
  ) : null;
}

function speak(words: string): void {
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = 'en';
  // Other voices need the internet, which a lawn may not have.
  speech.voice =
    speechSynthesis.getVoices().find(({ localService, lang }) => localService && lang.startsWith('en')) ?? null;
  speechSynthesis.speak(speech);
}
