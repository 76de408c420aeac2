// The server does not know the reader's time zone, so it writes UTC.

import "./fresh.js";

const local = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short" });

for (const time of document.querySelectorAll("time"))
  time.textContent = local.format(new Date(time.dateTime));
