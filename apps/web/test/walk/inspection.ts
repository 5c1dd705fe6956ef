/** What is wrong with a page as it stands. This runs in the browser, so it uses nothing from outside itself. */
export function inspect(root, { kept, names }) {
  const SLACK = 1.5;
  /** The room that a list's arrow takes. */
  const ARROW = 16;
  /** Only these are meant to scroll sideways. */
  const WIDE = 'table, .bracket';
  /** Addresses, paths, file names, secret keys, switches' ids, a record's fields, and the system's own error codes. */
  const CODES =
    /\b[a-z]+:\/\/\S+|(?<![\p{L}\d])\/[\w./:-]+|\btablelit\.test\S*|[\w-]+\.(json|bin|db|yaml|csv)\b|[\w.:-]{32,}|\br\d+c\d+\b|\bmeta\.[\w.]+|\bE[A-Z]{4,}\b/gu;
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  /** A board has many hundreds of shapes, of which few have words. */
  const WORDED = ':not(svg *), text, text *, foreignObject *, [aria-label], [title], svg :has(> title)';
  const findings = [];
  const texts = [];

  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const report = (what, element, text) =>
    findings.push(
      `${what}: "${text.trim().slice(0, 120)}" in ${nameOf(element.parentElement ?? element)} > ${nameOf(element)}`,
    );
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const wordsIn = (text) => text.match(/\p{L}+/gu) ?? [];
  const isName = (text) => wordsIn(text).length > 0 && wordsIn(text).every((word) => names.includes(word));

  function read(text, element) {
    texts.push(text);
    if (/[{}]/.test(text)) report('A pattern', element, text);
    if (element.closest('code, kbd')) return;
    // A lone capital is a team's or a pool's letter, or a unit.
    const isEnglish = (word) => /[a-z]/i.test(word) && !/^[A-Z]$/.test(word) && !kept.includes(word);
    const english = wordsIn(text.replace(CODES, ' ')).filter(isEnglish);
    if (english.length > 0) report(`English (${english.slice(0, 4).join(' ')})`, element, text);
  }

  /** A field cuts its text off by itself, and has no box that tells of it. */
  function fitsField(text, field) {
    const { font, paddingLeft, paddingRight, appearance, whiteSpace } = styleOf(field);
    const isPlain = appearance === 'none';
    const reserved = field.options && !isPlain ? ARROW : 0;
    const lines = field.options && isPlain && whiteSpace === 'normal' ? text.split(' ') : [text];
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - reserved;
    const isCut = (line) => !isName(line) && pen.measureText(line).width > room + SLACK;
    if (isForEyes(field) && lines.some(isCut)) report('Cut off by its field', field, text);
  }

  function readElement(element) {
    for (const name of ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'alt', 'placeholder', 'label'])
      if (element.getAttribute(name)) read(element.getAttribute(name), element);
    for (const part of element instanceof HTMLElement ? ['::before', '::after'] : []) {
      const [, content] = /^"(.+)"$/.exec(getComputedStyle(element, part).content) ?? [];
      if (content) read(content, element);
    }
    if (element.matches('input[type=text], input:not([type]), textarea')) read(element.value, element);
    if (element.matches('input[placeholder]:placeholder-shown')) fitsField(element.placeholder, element);
    if (element.matches('svg, svg *'))
      for (const one of element.querySelectorAll(':scope > title')) read(one.textContent, one);
    if (element.matches('select')) {
      for (const { text } of element.options) {
        read(text, element);
        fitsField(text, element);
      }
    }
    const isNamed = element.matches('[aria-label]:not([aria-label=""]), [aria-labelledby]') || element.labels?.length;
    if (element.matches('button, a, summary, h1, h2, h3') && !isNamed && !element.textContent.trim())
      report('No words', element, element.outerHTML);
  }

  /** Letters leave the top and the foot of their line empty. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter((line) => line.width > 0)
      .map(({ left, right, top, bottom }) => ({
        left,
        right,
        top: (3 * top + bottom) / 4,
        bottom: (top + 3 * bottom) / 4,
      }));
  }

  const isOutside = (line, box, [from, to]) => line[from] < box[from] - SLACK || line[to] > box[to] + SLACK;
  const AXES = { overflowX: ['left', 'right'], overflowY: ['top', 'bottom'] };
  const isPainted = (element, { backgroundColor, borderLeftWidth }) =>
    element instanceof HTMLElement && (backgroundColor !== 'rgba(0, 0, 0, 0)' || parseFloat(borderLeftWidth) > 0);

  /** Follows a line out through its boxes. Gives the part of it that shows, and the layer that it lies in. */
  function follow(line, node) {
    const shown = { ...line, node, layer: document.body };
    const scrolls = {};
    let isInBlock = false;
    const fault = (what) => void report(what, node.parentElement, node.data);
    for (let element = node.parentElement; element !== document.body; element = element.parentElement) {
      const style = styleOf(element);
      if (['inline', 'contents'].includes(style.display) && !element.matches('svg')) continue;
      const box = element.getBoundingClientRect();
      for (const [overflow, axis] of Object.entries(AXES)) {
        const isAcross = overflow === 'overflowX';
        const mayScroll = /auto|scroll/.test(style[overflow]);
        const isWide = () => !element.matches('dialog') && (element.matches(WIDE) || element.querySelector(WIDE));
        if (mayScroll && (!isAcross || isWide())) scrolls[overflow] = true;
        if (!scrolls[overflow] && isOutside(shown, box, axis)) {
          const isEllipsed = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
          if (style[overflow] !== 'visible' && !(isEllipsed && isName(node.data)))
            return fault(`Cut off by ${nameOf(element)}`);
          const isOwn = !isInBlock && isAcross && element instanceof HTMLElement;
          if (style[overflow] === 'visible' && (isOwn || isPainted(element, style)))
            return fault(`Outside ${nameOf(element)}`);
        }
        if (style[overflow] === 'visible') continue;
        shown[axis[0]] = Math.max(shown[axis[0]], box[axis[0]]);
        shown[axis[1]] = Math.min(shown[axis[1]], box[axis[1]]);
      }
      isInBlock = true;
      if (/fixed|sticky/.test(style.position) && shown.layer === document.body) shown.layer = element;
      if (style.position !== 'fixed') continue;
      if (!scrolls.overflowY && isOutside(shown, { top: 0, bottom: height }, AXES.overflowY))
        return fault('Off the screen');
      break;
    }
    if (!scrolls.overflowX && isOutside(shown, { left: 0, right: width }, AXES.overflowX))
      return fault('Off the screen');
    return shown;
  }

  /** The pages break a word anywhere rather than lose it, which is for names, paths and settings, and not for a squeezed label. */
  function findBrokenWord(node) {
    const prose = node.data.replace(/\S*[/_=]\S*/g, (code) => ' '.repeat(code.length));
    for (const { 0: word, index } of prose.matchAll(/\p{L}{2,}/gu)) {
      if (/[a-z]/i.test(word)) continue;
      const lines = linesOf(node, index, index + word.length);
      if (lines.some(({ top }) => top > lines[0].bottom)) return report('A broken word', node.parentElement, word);
    }
  }

  const isForEyes = (element) =>
    !element.closest('.unseen') && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const shown = [];
  for (const element of [root, ...root.querySelectorAll(WORDED)]) {
    if (!element.checkVisibility() && styleOf(element).display !== 'contents') continue;
    readElement(element);
    if (element.matches('textarea, option')) continue;
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      read(node.data, element);
      if (!isForEyes(element)) continue;
      const lines = linesOf(node);
      if (lines.length > 1) findBrokenWord(node);
      shown.push(...lines.flatMap((line) => follow(line, node) ?? []));
    }
  }

  const overlap = (one, other, [from, to]) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]) > SLACK;
  for (const [index, one] of shown.entries()) {
    const isUnder = (other) =>
      other.node !== one.node &&
      other.layer === one.layer &&
      overlap(one, other, AXES.overflowY) &&
      overlap(one, other, AXES.overflowX);
    const other = shown.slice(index + 1).find(isUnder);
    if (other) report(`Under "${other.node.data.slice(0, 30)}"`, one.node.parentElement, one.node.data);
  }

  read(document.title, document.head);
  if (document.documentElement.scrollWidth > width) findings.push('The page is wider than the screen');
  return { findings: [...new Set(findings)], text: texts.join('\n') };
}
