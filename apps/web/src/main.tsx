import './styles/base.css';
import './styles/forms.css';
import './styles/stage.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { guardTaps } from './shell/taps.ts';
import { moveOn } from './shell/toast.tsx';
import { keepConnected } from './table/connection.ts';

guardTaps();
keepConnected();
// Before the click's own handler, which may have something new to say.
addEventListener('click', moveOn, { capture: true });

render(<App />, document.body);
