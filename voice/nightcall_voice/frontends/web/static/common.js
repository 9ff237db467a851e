// What the phone and the display share. Text only ever goes in as text, never as markup.

export const words = await (await fetch("/words")).json();
export const $ = (id) => document.getElementById(id);
export const say = (key, facts = {}) =>
  words[key].replace(/\{(\w+)[^}]*\}/g, (_, name) => facts[name]);

const NO_SEAT = 4001;
const RETRY_MS = 1000;

for (const node of document.querySelectorAll("[data-word]")) {
  node.textContent = say(node.dataset.word);
}

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

// A screen reader announces any write to a live region, so nothing is written twice.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const drawn = new WeakMap();
export function draw(node, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(node) === key) return false;
  drawn.set(node, key);
  node.replaceChildren(...build(data));
  return true;
}

export function follow(hello, { onView, onLost, onRefused }) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = (message) => {
    setText($("connection"), "");
    onView(JSON.parse(message.data));
  };
  socket.onclose = (event) => {
    onLost();
    if (event.code === NO_SEAT) return onRefused();
    setText($("connection"), say("page.reconnecting"));
    setTimeout(follow, RETRY_MS, hello, { onView, onLost, onRefused });
  };
}

export function drawPublic({ board, seconds, timeline }) {
  document.body.dataset.phase = timeline ? "over" : board.phase;
  setText($("phase"), timeline ? say("board.over") : board.title || say("board.lobby"));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText($("clock"), seconds === null ? "" : clock);
  $("seats").dataset.many = board.seats.length > 10;
  draw($("seats"), board.seats, (seats) => seats.map(seatItem));
  $("recap").hidden = !timeline;
  draw($("timeline"), timeline ?? [], (entries) =>
    entries.map(([heading, lines]) =>
      element("li", "", element("h3", "", heading), ...lines.map((line) => element("p", "", line))),
    ),
  );
}

function seatItem(seat, index) {
  const notes = [
    !seat.alive && say("board.out"),
    seat.shown,
    seat.nominated && say("board.nominated"),
  ];
  const item = element(
    "li",
    `seat ${seat.alive ? "" : "out"} ${seat.nominated ? "nominated" : ""}`,
    element("span", "number", `${index + 1} `),
    element("span", "name", seat.name),
    element("span", "note", ` ${notes.filter(Boolean).join(" · ")} `),
  );
  if (seat.votes) item.append(element("span", "votes", say("page.votes", { count: seat.votes })));
  return item;
}
