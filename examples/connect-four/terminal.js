/** A device that draws the lights in the terminal, and takes a typed column as a press of its button. */
import { stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';

/** @import { GameDevice } from 'tablelit' */

/** @type {(color: number) => string} */
const lamp = (color) => `\x1b[38;2;${color >> 16};${(color >> 8) & 0xff};${color & 0xff}m● \x1b[0m`;

/** @returns {GameDevice} */
export default function openTerminal() {
  const lines = createInterface({ input: stdin });
  return {
    name: 'Terminal',
    game: 'connect-four',
    lights: {
      show(frame) {
        const lamps = frame.map((color, light) => lamp(color) + (light % 7 === 6 ? '\n' : ''));
        stdout.write(`\n${lamps.join('')}1 2 3 4 5 6 7\n`);
      },
    },
    switches: {
      watch(listener) {
        /** @param {string} line */
        function click(line) {
          listener({ id: `column-${line.trim()}`, state: 'down' });
          listener({ id: `column-${line.trim()}`, state: 'up' });
        }
        lines.on('line', click);
        return () => lines.off('line', click);
      },
    },
    close: () => lines.close(),
  };
}
