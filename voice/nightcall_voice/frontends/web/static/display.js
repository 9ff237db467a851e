import { captionsIn } from "/captions.js";
import { $, draw, drawPublic, element, follow, games, say, setText, timelineItems } from "/common.js";
import { fitGrid, fitText, paginate } from "/fit.js";

const KEY = "nightcall-screen";
const PAGE_MS = 5000;
const PAGE_MS_A_LETTER = 45;
const showCaptions = captionsIn($("captions"), 80);
let view = null;
let layout = "";
let recap = { pages: [], at: 0, timer: 0 };

function takeKey() {
  if (location.hash) sessionStorage.setItem(KEY, location.hash.slice(1));
  history.replaceState(null, "", "/display");
}

// The card is in no live region: a screen reader here would read it to the room.
function drawCard(card) {
  $("card").hidden = !card;
  $("table").hidden = Boolean(card);
  setText($("role"), card?.headline ?? "");
  setText($("facts"), card?.sentences.join(" ") ?? "");
  // By name, so that a player finds theirs at a glance, wherever the shuffle has put it.
  draw($("menu"), card?.options ?? [], (options) =>
    [...options.entries()]
      .sort(([, one], [, other]) => one.localeCompare(other))
      .map(([at, label]) => element("li", "", element("b", "", `${at + 1} `), element("span", "", label))),
  );
}

function drawInvite(invite) {
  const large = Boolean(invite?.large);
  $("invite").hidden = !large;
  setText($("small-invite"), invite && !large ? `${invite.address} · ${invite.code}` : "");
  if (!large || $("code").textContent === invite.code) return;
  setText($("address"), invite.address);
  setText($("code"), invite.code);
  const square = Object.assign(new Image(), { src: `/square?${Date.now()}`, alt: say("page.square") });
  $("square").replaceChildren(square);
}

// Where the seats and the recap don't fit side by side, the seats are its first page.
function startRecap() {
  clearTimeout(recap.timer);
  const together = view.board.seats.length <= 12 && innerWidth >= 1000;
  $("recap").hidden = !view.ending;
  $("seats").hidden = Boolean(view.ending) && !together;
  const pages = paginate($("timeline"), timelineItems(view.ending));
  recap = { pages: together ? pages : [null, ...pages], at: 0, together };
  if (view.ending) turnTo(0, true);
}

function turnTo(at, goesOn) {
  const page = recap.pages[(recap.at = at % recap.pages.length)];
  $("recap").hidden = !page;
  $("seats").hidden = Boolean(page) && !recap.together;
  $("timeline").replaceChildren(...(page ?? []));
  setText($("page"), say("page.page-of", { page: recap.at + 1, pages: recap.pages.length }));
  clearTimeout(recap.timer);
  const wait = PAGE_MS + PAGE_MS_A_LETTER * $(page ? "timeline" : "seats").textContent.length;
  if (goesOn) recap.timer = setTimeout(turnTo, wait, at + 1, true);
}

function fitAll() {
  fitText($("phase"), 2.6);
  if (view.card) {
    fitText($("role"), 2.8);
    fitText($("facts"), 1.5);
    fitGrid($("menu"), 2.6);
    return;
  }
  startRecap();
  fitText($("where"), 1.3);
  fitText($("games"), 1.25);
  fitGrid($("seats"), 2.1);
}

function onView(next) {
  view = next;
  drawPublic(view);
  drawInvite(view.invite);
  drawCard(view.card);
  $("games").hidden = view.board.phase !== "lobby" || Boolean(view.ending);
  if (view.locked) setText($("connection"), say("page.locked"));
  const shape = JSON.stringify([view.board, view.absent, view.card, view.ending, view.invite, view.locked]);
  if (shape !== layout) fitAll();
  layout = shape;
  showCaptions(view.captions);
}

$("game-list").append(
  ...games.map((game) =>
    element("li", "", element("q", "", game.say), element("small", "", say("page.seats-of", game))),
  ),
);

takeKey();
const reconnect = follow(() => ({ page: "display", token: sessionStorage.getItem(KEY) ?? "" }), {
  onView,
  onLost() {
    drawCard(null);
    layout = "";
  },
  onRefused: () => setText($("connection"), say("page.host-only")),
});

window.onhashchange = () => {
  takeKey();
  reconnect();
};
window.onresize = () => view && fitAll();
// Turning a page by hand stops the pages turning by themselves.
$("page").onclick = () => turnTo(recap.at + 1, false);
window.onkeydown = ({ key }) => {
  const by = { ArrowRight: 1, ArrowLeft: recap.pages.length - 1 }[key];
  if (view?.ending && by !== undefined) turnTo(recap.at + by, false);
};
