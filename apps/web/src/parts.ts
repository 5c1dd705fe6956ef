/** What the Ludo board's own page takes from the pages. None of it may load a game, a catalogue or a line to a table. */
export { hintOf, stackChoices, SWITCHES, thirdSixChoices } from './ludo/rule-words.ts';
export { Dialog } from './shell/dialog.tsx';
export { offer } from './shell/download.ts';
export { Choice, choicesOf, fieldsOf, Percent, Select, Switch, TextField, useDraft } from './shell/fields.tsx';
export { FileButton } from './shell/file-button.tsx';
export { Dot } from './shell/icon.tsx';
export { LanguageSwitch } from './shell/language-switch.tsx';
export { startLanguage } from './shell/language.ts';
export { Problem, textOf } from './shell/problem.ts';
export { say, t } from './shell/say.ts';
export { createStore, useStore, type Store } from './shell/state.ts';
export { stored } from './shell/stored.ts';
export { Table } from './shell/table.tsx';
export { guardTaps } from './shell/taps.ts';
export { moveOn, Toast } from './shell/toast.tsx';
export { formatNumber, playerName } from './shell/words.ts';
