// The report is whole as the server sends it. This opens a pupil's detail, prints, and shows local times.

import "../fresh.js";
import { inLocalTime } from "../times.js";

for (const time of document.querySelectorAll("time")) time.textContent = inLocalTime(new Date(time.dateTime));

document.getElementById("print")?.addEventListener("click", () => print());

for (const name of document.querySelectorAll(".pupils [aria-controls]")) {
  name.addEventListener("click", () => {
    const detail = document.getElementById(name.getAttribute("aria-controls") ?? "");
    name.setAttribute("aria-expanded", String(!detail?.toggleAttribute("hidden")));
  });
}
