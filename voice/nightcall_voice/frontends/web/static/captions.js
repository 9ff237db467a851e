// Shows the moderator's lines in turn. None leaves before there has been time to read it.

import { element } from "/common.js";

const MS_A_COLUMN = 50;
const LEAST_MS = 900;
const CHECK_MS = 100;
const SHOWN_AT_FIRST = 3;

// A Japanese or Korean letter is as wide as two Latin ones, and takes as long to read.
const columns = (text) => text.length + (text.match(/[\u3000-\ud7a3\uff00-\uffef]/g) ?? []).length;

// Pieces of a long line, cut after spaces and punctuation where it has any.
function pieces(text, most) {
  const parts = [""];
  for (const word of text.match(/[^ 、。]{1,24}[ 、。]*/g) ?? []) {
    if (parts.at(-1) && columns(parts.at(-1) + word) > most) parts.push("");
    parts[parts.length - 1] += word;
  }
  return parts;
}

export function captionsIn(box, columnsAtOnce) {
  const waiting = [];
  const readBy = new WeakMap();
  let latest = null;
  let allReadBy = 0;

  const overflows = () =>
    box.firstChild.getBoundingClientRect().top < box.getBoundingClientRect().top - 1;

  function advance() {
    while (waiting.length && box.clientHeight) {
      const now = performance.now();
      const line = element("p", "", waiting[0]);
      box.append(line);
      const pushedOut = [...box.children].filter(
        (old) => old !== line && old.getBoundingClientRect().top < box.getBoundingClientRect().top - 1,
      );
      if (pushedOut.some((old) => readBy.get(old) > now)) return line.remove();
      pushedOut.forEach((old) => old.remove());
      allReadBy = Math.max(allReadBy, now) + Math.max(LEAST_MS, MS_A_COLUMN * columns(waiting.shift()));
      readBy.set(line, allReadBy);
    }
    while (box.children.length > 1 && overflows()) box.firstChild.remove();
  }
  setInterval(advance, CHECK_MS);

  return (captions) => {
    const fresh = latest === null ? captions.slice(-SHOWN_AT_FIRST) : captions.filter(([id]) => id > latest);
    latest = captions.at(-1)?.[0] ?? latest ?? 0;
    waiting.push(...fresh.flatMap(([, text]) => pieces(text, columnsAtOnce)));
    advance();
  };
}
