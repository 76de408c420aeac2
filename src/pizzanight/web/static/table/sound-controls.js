// The mute button, and the menu's "Hear the sum".

import { part } from "../dom.js";
import { prefer, prefers } from "../preferences.js";
import { cue, hush, localVoice, speak } from "./sound.js";

export function offerSound() {
  const mute = part("mute");
  const hearing = part("hear-the-sum", HTMLInputElement);
  const draw = () => {
    mute.setAttribute("aria-pressed", String(prefers("muted")));
    hearing.checked = prefers("hear-the-sum");
    const obstacle = !localVoice()
      ? "This device has no English voice of its own."
      : prefers("muted") && "The sound is muted.";
    part("hearing-help").textContent = (hearing.checked && obstacle) || "This device reads each sum aloud.";
  };
  mute.addEventListener("click", () => {
    prefer("muted", !prefers("muted"));
    hush();
    cue("right");
    draw();
  });
  hearing.addEventListener("change", () => {
    prefer("hear-the-sum", hearing.checked);
    hush();
    speak("3 plus 2 is 5.");
    draw();
  });
  window.speechSynthesis?.addEventListener("voiceschanged", draw);
  draw();
}
