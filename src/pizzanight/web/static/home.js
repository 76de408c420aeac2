// The front pages work without scripts. This saves typing your name again, and takes records.

import "./fresh.js";
import { rememberedName } from "./name.js";
import { acceptRecords, goToReplay } from "./replay/record.js";

for (const form of document.querySelectorAll(".new-table")) {
  form.addEventListener("submit", () => {
    form.querySelector("[name=name]")?.setAttribute("value", rememberedName());
  });
}

if (document.getElementById("record-file")) acceptRecords(goToReplay);
