import { $, draw, drawPublic, element, follow, say, setText } from "/common.js";

const SEAT = "nightcall-seat";
let token = localStorage.getItem(SEAT);
let view = null;
let covered = false;
let speaking = false;

async function post(path, body) {
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { error: "unreachable" };
  }
}

function showOnly(id) {
  for (const part of ["join", "pick", "game"]) $(part).hidden = part !== id;
}

async function join(name = "") {
  const answer = await post("/join", { code: $("code").value.normalize("NFKC").trim(), name });
  setText($("problem"), answer.error ? say(`page.${answer.error}`) : "");
  if (answer.token) {
    localStorage.setItem(SEAT, (token = answer.token));
    takeSeat();
    $("phase").focus();
  } else if (answer.names) {
    showOnly("pick");
    $("names").replaceChildren(...answer.names.map(nameButton));
    $("pick-heading").focus();
  } else if (answer.error !== "taken") {
    showOnly("join");
  }
}

function nameButton(name) {
  const button = element("button", "", name);
  button.onclick = () => join(name);
  return button;
}

function askForCode() {
  showOnly("join");
  $("code").value = location.hash.slice(1);
  history.replaceState(null, "", "/");
  if ($("code").value) join();
}

function takeSeat() {
  showOnly("game");
  follow(
    { page: "phone", token },
    {
      onView,
      onLost() {},
      onRefused() {
        localStorage.removeItem(SEAT);
        stopSpeaking();
        askForCode();
      },
    },
  );
}

function onView(next) {
  const asksAnew = next.card?.options.length > 0 && next.menu !== view?.menu;
  const dayBreaks = next.board.phase === "day" && view?.board.phase !== "day";
  const isNews = JSON.stringify(next.card) !== JSON.stringify(view?.card);
  view = next;
  if (isNews) covered = false;
  if (dayBreaks || next.board.phase === "paused") covered = true;
  if (asksAnew) navigator.vibrate?.(120);
  drawPublic(view);
  setText($("you"), view.you);
  setText($("caption"), view.captions.at(-1)?.[1] ?? "");
  drawCard();
  if (isNews) announceCard();
}

function drawCard() {
  const { card } = view;
  const hadFocus = $("choice").contains(document.activeElement);
  $("secret").hidden = !card;
  $("face").hidden = covered;
  setText($("cover"), say(covered ? "page.show" : "page.hide"));
  setText($("role"), card?.headline ?? "");
  draw($("facts"), card?.sentences ?? [], (lines) => lines.map((line) => element("p", "", line)));
  $("choice").hidden = !card?.options.length;
  draw($("options"), [view.menu, card?.options ?? []], ([, options]) => options.map(option));
  if (hadFocus && !$("choice").contains(document.activeElement)) $("cover").focus();
  if (hadFocus && $("choice").hidden) $("cover").focus();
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
  if (!view.card) return setText($("news"), "");
  const secret = view.card.sentences.join(" ");
  const neutral = say(view.card.options.length ? "page.your-turn" : "page.new-card");
  setText($("news"), $("read-out").checked && !$("read-out").disabled ? secret : neutral);
  speak([secret, ...view.card.options].join(" "));
}

function speak(text, always = false) {
  if (!window.speechSynthesis || !(always || (speaking && !$("read-out").checked))) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  // Some voices are online services, and a role must not leave the room.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  utterance.voice = voices.find((voice) => voice.lang.startsWith(utterance.lang)) ?? voices[0] ?? null;
  speechSynthesis.cancel();
  if (utterance.voice) speechSynthesis.speak(utterance);
}

function stopSpeaking() {
  speaking = false;
  $("read-out").disabled = true;
  $("check").hidden = true;
  window.speechSynthesis?.cancel();
  setText($("headphones"), say("page.headphones"));
}

$("join").onsubmit = (event) => {
  event.preventDefault();
  join();
};

$("choice").onsubmit = async (event) => {
  event.preventDefault();
  const number = Number(new FormData($("choice")).get("number"));
  const answer = await post("/tap", { token, menu: view.menu, number });
  setText($("problem"), answer.ok ? "" : say("page.unreachable"));
};

$("cover").onclick = () => {
  covered = !covered;
  drawCard();
  if (!covered) announceCard();
};

$("headphones").onclick = () => {
  if (speaking) return stopSpeaking();
  $("check").hidden = false;
  $("check-question").focus();
  speak(say("page.test"), true);
};

$("check-yes").onclick = () => {
  speaking = true;
  $("check").hidden = true;
  $("read-out").disabled = false;
  setText($("headphones"), say("page.stop-speaking"));
  $("headphones").focus();
  announceCard();
};

$("check-no").onclick = () => {
  stopSpeaking();
  $("headphones").focus();
};

// Headphones may have come out while it was away, so it has to be checked again.
navigator.mediaDevices?.addEventListener("devicechange", stopSpeaking);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !view) return;
  window.speechSynthesis?.cancel();
  covered = true;
  drawCard();
});
window.onhashchange = () => $("game").hidden && askForCode();

token ? takeSeat() : askForCode();
