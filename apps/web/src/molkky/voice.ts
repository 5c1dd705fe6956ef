/** The device's voice for a language. */

/** Android writes `fi_FI`, and may add a script, as in `sr_RS_#Latn`. */
function tagOf({ lang }: Pick<SpeechSynthesisVoice, 'lang'>): string {
  return lang.split(/[-_]/).slice(0, 2).join('-');
}

const languageOf = (tag: string) => tag.split('-')[0]?.toLowerCase();

/** One on the device comes before one with the reader's accent, since a lawn may have no internet. */
export function voiceFor(voices: readonly SpeechSynthesisVoice[], locale: string): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice) => 2 * Number(voice.localService) + Number(tagOf(voice) === locale);
  return voices
    .filter((voice) => languageOf(tagOf(voice)) === languageOf(locale))
    .sort((a, b) => merit(b) - merit(a))[0];
}

export function speak(words: string, voice: SpeechSynthesisVoice): void {
  const speech = new SpeechSynthesisUtterance(words);
  // Android goes by the language, and other systems by the voice.
  speech.lang = tagOf(voice);
  speech.voice = voice;
  speechSynthesis.speak(speech);
}
