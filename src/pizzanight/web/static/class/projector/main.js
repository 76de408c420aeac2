// The page for the classroom's big screen.

/** @import { ProjectorView } from "../wire.js" */

import { html, part, redraw } from "../../dom.js";
import { keepAwake } from "../../table/wake-lock.js";
import { connectToClass } from "../connection.js";
import { Countdown } from "../timer.js";
import { keepFitting } from "./fitting.js";
import { showProgress } from "./progress.js";
import { showPupils } from "./pupils.js";

const countdown = new Countdown(part("time-left"));
const fitTalk = keepFitting(part("talk"));

/** @param {ProjectorView} view */
function show(view) {
  const { lesson } = view;
  const scene = lesson.phase === "playing" && lesson.eyes_on_me ? "eyes-on-me" : lesson.phase;
  document.body.dataset.scene = scene;
  for (const element of document.querySelectorAll("[data-scenes]"))
    element.toggleAttribute("hidden", !element.getAttribute("data-scenes")?.split(" ").includes(scene));
  part("class-title").textContent = view.class_name;
  part("unnamed").hidden = view.class_name !== "";
  part("latecomers").hidden = scene !== "playing" || view.locked;
  part("locked").hidden = scene !== "gathering" || !view.locked;
  countdown.setLesson(lesson);
  showPupils(view);
  showProgress(view);
  redraw(
    part("talk"),
    view.talk.map((point) => html("li", {}, point)),
  );
  fitTalk();
}

part("full-screen").hidden = !document.fullscreenEnabled;
part("full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
keepAwake(true);
connectToClass("screen", (notice) => {
  if (notice.type === "projector-view") show(notice);
});
