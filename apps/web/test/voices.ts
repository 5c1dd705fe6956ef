/** Runs in a page. It gives the device a voice for each of these tags, and notes what is spoken in `window.spoken`. */
export function fakeVoices(tags) {
  window.spoken ??= [];
  // A real utterance takes only a real voice.
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => tags.map((lang) => ({ name: lang, lang, localService: true }));
  speechSynthesis.speak = ({ text, lang, voice }) => window.spoken.push({ text, lang, voice: voice.name });
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}
