// To see it, run `npx vite examples/scorer` in a built clone.
import { render } from 'preact';
import { Scorer } from './scorer.tsx';

render(<Scorer names={['Birch', 'Pine', 'Spruce']} />, document.body);
