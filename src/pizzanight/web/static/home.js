// The front pages work without scripts. This saves typing your name again, and takes records.

import "./fresh.js";
import { part } from "./dom.js";
import { rememberedName } from "./name.js";
import { acceptRecords, goToReplay } from "./replay/record.js";

for (const form of document.querySelectorAll(".new-table")) {
  form.addEventListener("submit", () => {
    form.querySelector("[name=name]")?.setAttribute("value", rememberedName());
  });
}

// A private link's key must not go into a query, which a proxy may log. The browser carries a fragment over the redirect.
document.querySelector("form.join")?.addEventListener("submit", (event) => {
  const [, typed, key] = /^(.*?)(#(?:seat|key)=[\w-]+)/.exec(part("code", HTMLInputElement).value) ?? [];
  if (!key) return;
  event.preventDefault();
  location.assign(`/join?${new URLSearchParams({ code: typed })}${key}`);
});

if (document.getElementById("record-file")) acceptRecords(goToReplay);
