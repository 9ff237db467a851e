// From a scanned square or a typed code to a token.

import { $, draw, element, say, setText } from "/common.js";

const CODE = "nightcall-code";
const REFRESH_MS = 1500;
let code = ""; // one that the host may accept
let onToken, onChange;
export let part = "join";

export async function post(path, body) {
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { error: "unreachable" };
  }
}

// `from` is how the code came: typed, by a link, or kept from before.
async function ask(from, name = "") {
  const answer = await post("/join", { code, name });
  const excuses = { typed: "wrong-code", link: "old-link" };
  const error = answer.error === "wrong-code" ? excuses[from] : answer.error;
  const stays = ["taken", "bad-name", "unreachable"].includes(answer.error);
  if (from !== "kept" || error === "closed") setText($("problem"), error ? say(`page.${error}`) : "");
  if (answer.error === "wrong-code") localStorage.setItem(CODE, (code = ""));
  if (answer.token) return onToken(answer.token);
  if (answer.names) {
    if (part !== "pick") setText($("problem"), "");
    localStorage.setItem(CODE, code);
    draw($("names"), answer.names, (names) => names.map(nameButton));
    $("naming").hidden = !answer.typing;
  }
  if (!stays) part = answer.names ? "pick" : "join";
  onChange();
}

function nameButton(name) {
  const button = element("button", "", name);
  button.onclick = () => ask("typed", name);
  return button;
}

export function offerJoining(handlers) {
  ({ onToken, onChange } = handlers);
  const followLink = () => {
    code = location.hash.slice(1) || localStorage.getItem(CODE) || "";
    const from = location.hash ? "link" : "kept";
    history.replaceState(null, "", "/");
    if (code) handlers.whenUnseated(() => ask(from));
  };
  window.onhashchange = followLink;
  followLink();
  // The list is kept fresh, so that a name that has been taken leaves it.
  setInterval(() => code && handlers.isUnseated() && ask("kept"), REFRESH_MS);

  $("join").onsubmit = (event) => {
    event.preventDefault();
    code = $("code").value.normalize("NFKC").trim();
    ask("typed");
  };
  $("naming").onsubmit = (event) => {
    event.preventDefault();
    if ($("name").value.trim()) ask("typed", $("name").value);
  };
}
