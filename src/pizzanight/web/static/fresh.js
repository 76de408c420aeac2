// A page that lists tables is out of date when Back brings it out of the browser's memory.

addEventListener("pageshow", (event) => event.persisted && location.reload());
