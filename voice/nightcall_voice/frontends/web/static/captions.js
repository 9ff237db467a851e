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

  const isPushedOut = (line) =>
    line !== box.lastChild && line.getBoundingClientRect().top < box.getBoundingClientRect().top - 1;

  // Drops the lines that no longer fit. If one of them is unread, the newest goes back to wait instead.
  function makeRoom(now) {
    const pushedOut = [...box.children].filter(isPushedOut);
    if (pushedOut.some((old) => readBy.get(old) > now)) {
      waiting.unshift(box.removeChild(box.lastChild).textContent);
      return false;
    }
    pushedOut.forEach((old) => old.remove());
    return true;
  }

  function advance() {
    const now = performance.now();
    while (!makeRoom(now)); // lines wrap anew when the window changes
    while (waiting.length && box.clientHeight) {
      const line = element("p", "", waiting.shift());
      const from = Math.max(readBy.get(box.lastChild) ?? 0, now);
      readBy.set(line, from + Math.max(LEAST_MS, MS_A_COLUMN * columns(line.textContent)));
      box.append(line);
      if (!makeRoom(now)) return;
    }
  }
  setInterval(advance, CHECK_MS);

  return (captions) => {
    const fresh = latest === null ? captions.slice(-SHOWN_AT_FIRST) : captions.filter(([id]) => id > latest);
    latest = captions.at(-1)?.[0] ?? latest ?? 0;
    waiting.push(...fresh.flatMap(([, text]) => pieces(text, columnsAtOnce)));
    advance();
  };
}
