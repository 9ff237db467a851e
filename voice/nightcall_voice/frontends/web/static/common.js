// What the phone and the display share. Text only ever goes in as text, never as markup.

const { words, games } = await (await fetch("/words")).json();
const drawings = await (await fetch("/roles.svg")).text();
export { games };
export const $ = (id) => document.getElementById(id);
export const say = (key, facts = {}) =>
  words[key]?.replace(/\{(\w+)[^}]*\}/g, (_, name) => facts[name]) ?? "";

const NO_SEAT = 4001;
const RETRY_MS = 1000;
const SVG = "http://www.w3.org/2000/svg";

// The drawings go into the page, so that fetching one never tells the network whose it is.
const sheet = new DOMParser().parseFromString(drawings, "image/svg+xml").documentElement;
sheet.classList.add("unseen");
document.body.append(sheet);

for (const node of document.querySelectorAll("[data-word]")) {
  node.textContent = say(node.dataset.word);
}

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

export function picture(role) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  use.setAttribute("href", $(`picture-${role}`) ? `#picture-${role}` : "#picture");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("picture");
  svg.append(use);
  return svg;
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

// It keeps trying, since the host may restart, and a seat may be given at any time.
// The function that it returns tries again at once.
export function follow(hello, { onView, onLost, onRefused }) {
  let socket, timer;
  function connect() {
    clearTimeout(timer);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = (event) => event.target.send(JSON.stringify(hello()));
    socket.onmessage = (message) => {
      setText($("connection"), "");
      onView(JSON.parse(message.data));
    };
    socket.onclose = (event) => {
      setText($("connection"), event.code === NO_SEAT ? "" : say("page.reconnecting"));
      (event.code === NO_SEAT ? onRefused : onLost)();
      timer = setTimeout(connect, RETRY_MS);
    };
  }
  connect();
  return connect;
}

// It returns whether the seats have changed.
export function drawPublic({ board, seconds, ending, turn, asked, heard, absent = [] }) {
  document.body.dataset.phase = ending ? "over" : board.phase;
  setText($("phase"), ending?.headline ?? (board.title || say("board.lobby")));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText($("clock"), seconds === null ? "" : clock);
  const request = say(`page.asked-${asked}`);
  setText($("asked"), [request && turn, request].filter(Boolean).join(": "));
  setText($("heard"), heard ? say(heard.understood ? "page.heard" : "page.not-understood", heard) : "");
  const seats = board.seats.map((seat) => ({ ...seat, absent: absent.includes(seat.name) }));
  const changed = draw($("seats"), seats, () => seats.map(seatItem));
  seats.forEach((seat, at) => $("seats").children[at].classList.toggle("turn", seat.name === turn));
  return changed;
}

export function timelineItems(ending) {
  return (ending?.entries ?? []).flatMap(([heading, lines]) => [
    element("h3", "", heading),
    ...lines.map((line) => element("p", "", line)),
  ]);
}

function seatItem(seat, index) {
  const notes = [
    seat.won ? `★ ${say("page.won")}` : !seat.alive && say("board.out"),
    seat.shown,
    seat.nominated && say("board.nominated"),
    seat.absent && seat.alive && say("page.no-phone"),
  ];
  const note = element("span", "note", ` ${notes.filter(Boolean).join(" · ")} `);
  if (seat.votes) note.append(element("span", "votes", say("page.votes", { count: seat.votes })));
  const states = ["nominated", "won"].filter((state) => seat[state]);
  return element(
    "li",
    ["seat", seat.alive ? "" : "out", ...states].join(" "),
    element("span", "badge", seat.role ? picture(seat.role) : `${index + 1} `),
    element("span", "who", element("span", "name", seat.name), note),
  );
}
