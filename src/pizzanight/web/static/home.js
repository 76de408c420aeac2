// The front pages work without scripts. This only saves typing your name again.

import { rememberedName } from "./name.js";

for (const form of document.querySelectorAll(".new-table")) {
  form.addEventListener("submit", () => {
    form.querySelector("[name=name]")?.setAttribute("value", rememberedName());
  });
}
