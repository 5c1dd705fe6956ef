import { guardTaps, moveOn, startLanguage, t } from '@tablelit/web/parts';
import { render } from 'preact';
import { App } from './app.tsx';
import { watchStatus } from './board/status.ts';

const RETRY_MS = 4000;

guardTaps();
addEventListener('click', moveOn, { capture: true });

function draw(): void {
  document.title = t('chip.title');
  render(<App />, document.body);
}

// With no words the page cannot even say what is wrong, so it tries again.
startLanguage(draw).then(watchStatus, () => setTimeout(() => location.reload(), RETRY_MS));
