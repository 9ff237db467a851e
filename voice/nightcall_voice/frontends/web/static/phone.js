import { captionsIn } from "/captions.js";
import { $, draw, drawPublic, element, follow, picture, say, setText, timelineItems } from "/common.js";
import { forgetCheck, hush, offerHeadphones, readerMayRead, speak } from "/headphones.js";
import * as joining from "/joining.js";

const SEAT = "nightcall-seat";
const ANNOUNCE = "nightcall-announce";
const MOST_HAPPENINGS = 60;
const showCaptions = captionsIn($("captions"), 60);
let token = localStorage.getItem(SEAT) ?? "";
let view = null;
let unseated = false; // the host has said so
let onceUnseated = null;
let covered = true; // only its owner ever uncovers it
let lastHappening = 0;
let focused = null;

function showParts() {
  const part = view?.you ? "game" : unseated ? joining.part : "";
  for (const id of ["join", "pick", "game"]) $(id).hidden = id !== part;
  $("not-me").hidden = !view;
  keepFocus();
}

// Focus that was on something that has gone moves to the nearest thing that is left.
function keepFocus() {
  const isShown = (node) => node?.isConnected && node.getClientRects().length > 0;
  if (!focused || isShown(focused)) return;
  ["cover", "you", "pick-heading", "code", "phase"].map($).find(isShown).focus();
}

function onView(next) {
  const before = view;
  [view, unseated] = [next, false];
  const number = view.number ? say("page.check-number", view) : "";
  setText($("claim"), view.claimed ? number || say("page.claimed", { name: view.claimed }) : "");
  if (view.you) {
    const phase = view.board.phase;
    if (phase !== before?.board?.phase && ["day", "paused", "over"].includes(phase)) cover();
    if (view.card?.options.length && view.menu !== before?.menu) navigator.vibrate?.(120);
    drawPublic(view);
    setText($("you"), view.you);
    $("moving").hidden = !view.movable || Boolean(view.ending);
    $("recap").hidden = !view.ending;
    draw($("timeline"), view.ending, timelineItems);
    drawCard();
    if (view.news !== before?.news) announceCard();
    noteHappenings(before);
  }
  showParts();
  if (view.you) showCaptions(view.captions);
}

function onRefused() {
  [view, unseated] = [null, true];
  cover();
  forgetCheck();
  for (const id of ["claim", "you"]) setText($(id), "");
  showParts();
  onceUnseated?.();
  onceUnseated = null;
}

// A choice made now would get nowhere.
function onLost() {
  if (view?.card) view.card.options = [];
  drawCard();
  keepFocus();
}

function drawCard() {
  const card = covered ? null : view?.card;
  $("secret").hidden = !view?.card;
  $("prompt").hidden = !(covered && view?.card?.options.length);
  $("face").hidden = !card;
  setText($("cover"), say(covered ? "page.show" : "page.hide"));
  draw($("role"), [card?.role, card?.headline], () => (card ? [picture(card.role), card.headline] : []));
  draw($("facts"), card?.sentences ?? [], (lines) => lines.map((line) => element("p", "", line)));
  $("choice").hidden = !card?.options.length;
  draw($("options"), [view?.menu, card?.options ?? []], ([, options]) => options.map(option));
}

function option(label, index) {
  const radio = Object.assign(document.createElement("input"), {
    type: "radio",
    name: "number",
    value: index + 1,
    required: true,
  });
  radio.onchange = () => speak(label);
  return element("label", "", radio, element("span", "", label));
}

// A screen reader may be on the phone's loudspeaker. Until headphones are checked, it is told
// only that there is a card, in words that are the same for every role.
function announceCard() {
  if (!view?.card) return setText($("news"), "");
  const { sentences, options } = view.card;
  const neutral = say(options.length ? "page.your-turn" : "page.new-card");
  $("news").replaceChildren(!covered && readerMayRead() ? sentences.join(" ") : neutral);
  speak(covered ? neutral : [...sentences, ...options].join(" "));
}

function cover() {
  covered = true;
  setText($("news"), "");
  hush();
  drawCard();
  keepFocus();
}

function noteHappenings(before) {
  const seatIn = (one) => (one?.you ? one.board.seats.findIndex(({ name }) => name === one.you) + 1 : 0);
  const fresh = view.happenings.filter(([id]) => id > lastHappening).map(([, facts]) => facts);
  lastHappening = view.happenings.at(-1)?.[0] ?? lastHappening;
  if (seatIn(view) && seatIn(view) !== seatIn(before)) fresh.push({ kind: "seat", count: seatIn(view) });
  if (view.turn === view.you && before?.turn !== view.you) fresh.push({ kind: "turn" });
  $("happenings").append(...fresh.map((facts) => element("p", "", say(`page.event-${facts.kind}`, facts))));
  while ($("happenings").children.length > MOST_HAPPENINGS) $("happenings").firstChild.remove();
}

function setAnnouncing(on) {
  $("announce").checked = on;
  $("happenings").setAttribute("aria-live", on ? "polite" : "off");
  localStorage.setItem(ANNOUNCE, on);
}

async function send(path, fields) {
  const answer = await joining.post(path, { token, ...fields });
  setText($("problem"), answer.ok ? "" : say("page.unreachable"));
}

function onLeavingThePage() {
  forgetCheck();
  cover();
}

const reconnect = follow(() => ({ page: "phone", token }), { onView, onRefused, onLost });

joining.offerJoining({
  isUnseated: () => unseated,
  whenUnseated: (work) => (unseated ? work() : (onceUnseated = work)),
  onChange: showParts,
  onToken(given) {
    if (token) send("/leave"); // two quick taps must not hold two seats
    localStorage.setItem(SEAT, (token = given));
    unseated = false;
    showParts();
    reconnect();
  },
});
offerHeadphones(announceCard);
setAnnouncing(localStorage.getItem(ANNOUNCE) === "true");

$("choice").onsubmit = (event) => {
  event.preventDefault();
  send("/tap", { menu: view.menu, number: Number(new FormData($("choice")).get("number")) });
};
$("cover").onclick = () => {
  if (!covered) return cover();
  covered = false;
  drawCard();
  announceCard();
};
$("not-me").onclick = () => send("/leave");
$("earlier").onclick = () => send("/move", { by: -1 });
$("later").onclick = () => send("/move", { by: 1 });
$("announce").onchange = () => setAnnouncing($("announce").checked);
document.addEventListener("focusin", (event) => (focused = event.target));
document.addEventListener("visibilitychange", () => (document.hidden ? onLeavingThePage() : reconnect()));
window.addEventListener("pagehide", onLeavingThePage);
