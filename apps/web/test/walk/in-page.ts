/**
 * Runs before a page's own code, and so uses nothing from outside itself. It answers for the catalogue in the made-up
 * language, which no service worker can get in front of, and leaves the walk's tools in `window.walk`.
 */
export function prepare({ locale, messages, ...words }, inspect) {
  /** The keys that the page has put into words, and that have yet to be found on it. */
  const worded = new Set();
  const { fetch, WebSocket } = window;
  let socket;

  /** The formatter goes through a message's parts, which tells that it is used. */
  function watched(key) {
    const parts = [messages[key].message].flat();
    return Object.assign([...parts], { [Symbol.iterator]: () => (worded.add(key), parts.values()) });
  }

  window.fetch = async (address, request) => {
    if (walk.refusal && String(address).startsWith('/api')) return Response.json(walk.refusal, { status: 400 });
    const response = await fetch(address, request);
    if (!new RegExp(`\\b${locale}(-\\w+)?\\.json$`).test(address)) return response;
    const keys = Object.keys(await response.json());
    return { ok: true, json: async () => Object.fromEntries(keys.map((key) => [key, watched(key)])) };
  };
  window.WebSocket = function (...address) {
    const isPanel = ({ isTrusted, data }) => isTrusted && /^42\d*\["panel"/.test(data);
    socket = new WebSocket(...address);
    socket.addEventListener('message', (event) => walk.isDeaf && isPanel(event) && event.stopImmediatePropagation());
    return socket;
  };

  const top = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const all = (selector, root = top()) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const unfold = () => document.querySelectorAll('details:not([open])').forEach((details) => (details.open = true));
  const ownText = ({ childNodes }) =>
    [...childNodes].map((node) => (node instanceof HTMLSelectElement ? '' : node.textContent)).join('');
  const named = (elements, name) => elements.find((one) => name.test((one.ariaLabel ?? ownText(one)).trim()));
  const FINDERS = {
    css: (selector) => document.querySelector(selector),
    text: (text) => text.test(document.body.innerText) || named(all('[aria-label]', document), text),
    control: (name) => named(all('button, a, label, [role=button]'), name),
    field(name) {
      const found = named(all('label, input, select, textarea'), name);
      return found?.control ?? found;
    },
  };

  const walk = (window.walk = {
    /** While there is one, it is the answer to every request. */
    refusal: undefined,
    /** While this is set, the table's own panels do not overwrite those that were fed in. */
    isDeaf: false,
    /** As if the table had sent it, with an id for an answer that the table does not wait for. */
    hear: (...event) => socket.dispatchEvent(new MessageEvent('message', { data: `42999999${JSON.stringify(event)}` })),
    /** A locator waits longer and longer between its tries, which would take most of the walk's time. */
    async find({ kind, sought, label }) {
      for (const start = Date.now(); Date.now() < start + 20_000; await new Promise((done) => setTimeout(done, 10))) {
        unfold();
        const found = FINDERS[kind](sought);
        if (found) return found;
      }
      throw new Error(`The page has no ${kind} "${label}". It says: ${top().innerText}`);
    },
    see: async (target) => void (await walk.find(target)),
    read: async (target) => (await walk.find(target)).value,
    press: async (target) =>
      (await walk.find(target)).dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true })),
    async enter(target, value) {
      const field = await walk.find(target);
      field[field.options ? 'selectedIndex' : 'value'] = value;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    close: () =>
      new Promise((done) => {
        top().addEventListener('close', () => done());
        top().close();
      }),
    async drawn() {
      unfold();
      await document.fonts.ready;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    },
    /** For words that leave the page, as a file's do. */
    lookAt(text, own) {
      const holder = document.body.appendChild(Object.assign(document.createElement('p'), { className: 'unseen' }));
      holder.append(text);
      const outcome = walk.look(own, holder);
      holder.remove();
      return outcome;
    },
    /** A key has been seen once the page has worded it and shows its words. */
    look(own = [], root = top()) {
      const { findings, text } = inspect(root, { ...words, kept: [...words.kept, ...own] });
      const seen = [...worded].filter((key) => {
        const pieces = messages[key].pieces.filter((piece) => /\p{L}/u.test(piece));
        return pieces.length === 0 || pieces.some((piece) => text.includes(piece.trim()));
      });
      for (const key of seen) worded.delete(key);
      return { findings, seen };
    },
  });
}
