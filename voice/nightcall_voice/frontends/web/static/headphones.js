// Lets a card be spoken, by the phone or its screen reader, once headphones have been checked.

import { $, say, setText } from "/common.js";

let checked = false;

export const readerMayRead = () => checked && $("read-out").checked;

export function speak(text) {
  if (checked && !$("read-out").checked) utter(text);
}

export const hush = () => window.speechSynthesis?.cancel();

// Headphones may have come out, and over plain HTTP a page can't tell.
export function forgetCheck() {
  checked = $("read-out").checked = false;
  $("check").hidden = $("read-out-label").hidden = true;
  setText($("headphones"), say("page.headphones"));
  setText($("news"), "");
  hush();
}

function utter(text) {
  if (!window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  // Some voices are online services, and a role must not leave the room.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const voice = voices.find((one) => one.lang.startsWith(utterance.lang)) ?? voices[0];
  hush();
  if (voice) speechSynthesis.speak(Object.assign(utterance, { voice }));
}

export function offerHeadphones(onChecked) {
  $("headphones").onclick = () => {
    if (checked) return forgetCheck();
    $("check").hidden = false;
    $("check-question").focus();
    utter(say("page.test"));
  };
  $("check-yes").onclick = () => {
    checked = $("check").hidden = true;
    $("read-out-label").hidden = false;
    setText($("headphones"), say("page.stop-speaking"));
    $("headphones").focus();
    onChecked();
  };
  $("check-no").onclick = () => {
    forgetCheck();
    $("headphones").focus();
  };
  $("read-out").onchange = onChecked;
  navigator.mediaDevices?.addEventListener("devicechange", forgetCheck);
}
