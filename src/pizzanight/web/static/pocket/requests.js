// Answers what pages ask for, at the addresses that a server would.

/** @import { Pythons } from "./pythons.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {URL} address
 * @param {Uint8Array} body
 * @param {string} language
 * @param {Store} store
 * @param {Pythons} pythons
 * @returns {Promise<Response>}
 */
export async function answerRequest(address, body, language, store, pythons) {
  /** @type {(question: string, about?: object, saved?: Uint8Array) => Promise<Response>} */
  const ask = async (question, about = {}, saved = body) => {
    const { answer, problem } = await pythons.answer(question, about, saved, language);
    if (problem) return new Response(problem, { status: 400 });
    return new Response(typeof answer === "string" ? answer : JSON.stringify(answer));
  };
  const [, kind, id, part] = address.pathname.split("/");
  switch (kind) {
    case "games":
      return ask("practice-hand", { game: id });
    case "replay":
      return ask(id);
    case "puzzles": {
      const query = Object.fromEntries(address.searchParams);
      return part ? ask("puzzle-turn", { ...query, id }) : ask("puzzle-list", query);
    }
    case "saved-games":
      return ask("games-to-add", { records: await store.records() });
    case "t": {
      const setup = (await store.table(id))?.setup;
      if (part === "read-rules") return ask(part, { setup, file: address.searchParams.get("file") });
      return named(await ask("rules", { setup }), `${Reflect.get(setup ?? {}, "game_id")}-rules.toml`);
    }
    default: {
      const lines = await store.record(id.replace(/\.jsonl$/, ""));
      if (!lines) return new Response(null, { status: 404 });
      const record = lines.map((line) => `${line}\n`).join("");
      return part
        ? ask(part, {}, new TextEncoder().encode(record))
        : named(new Response(record), `pizzanight-${id}`);
    }
  }
}

/**
 * @param {Response} response
 * @param {string} name
 */
function named(response, name) {
  response.headers.set("Content-Disposition", `attachment; filename="${name}"`);
  return response;
}
