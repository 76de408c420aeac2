// The server does not know the reader's time zone, so it writes UTC.

import { inLocalTime } from "./times.js";

for (const time of document.querySelectorAll("time")) time.textContent = inLocalTime(new Date(time.dateTime));
