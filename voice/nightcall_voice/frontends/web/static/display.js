import { $, draw, drawPublic, element, follow, say, setText } from "/common.js";

const KEY = "nightcall-screen";
if (location.hash) sessionStorage.setItem(KEY, location.hash.slice(1));
history.replaceState(null, "", "/display");

function drawCaptions(captions) {
  const shown = new Set(captions.map(([id]) => String(id)));
  for (const line of [...$("captions").children]) {
    if (!shown.delete(line.dataset.id)) line.remove();
  }
  for (const [id, text] of captions.filter(([id]) => shown.has(String(id)))) {
    const line = element("p", "", text);
    line.dataset.id = id;
    $("captions").append(line);
  }
}

// The card is in no live region: a screen reader here would read it to the room.
function drawCard(card) {
  $("card").hidden = !card;
  $("table").hidden = Boolean(card);
  setText($("role"), card?.headline ?? "");
  setText($("facts"), card?.sentences.join(" ") ?? "");
  $("menu").dataset.many = card?.options.length > 12;
  // By name, so that a player finds theirs at a glance, wherever the shuffle has put it.
  draw($("menu"), card?.options ?? [], (options) =>
    [...options.entries()]
      .sort(([, one], [, other]) => one.localeCompare(other))
      .map(([at, label]) => element("li", "", element("b", "", `${at + 1} `), label)),
  );
}

function drawInvite(invite) {
  $("invite").hidden = !invite;
  if (!invite || $("code").textContent === invite.code) return;
  setText($("address"), invite.address);
  setText($("code"), invite.code);
  const square = Object.assign(new Image(), { src: `/square?${Date.now()}`, alt: say("page.square") });
  $("square").replaceChildren(square);
}

follow(
  { page: "display", token: sessionStorage.getItem(KEY) ?? "" },
  {
    onView(view) {
      drawPublic(view);
      drawCaptions(view.captions.slice(-3));
      drawInvite(view.invite);
      drawCard(view.card);
    },
    onLost: () => drawCard(null),
    onRefused: () => setText($("connection"), say("page.host-only")),
  },
);
