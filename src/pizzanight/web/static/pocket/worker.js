// Python, in a worker. The shell calls the functions in `CALLS`, and each runs to its end before the next.

import { APP } from "./places.js";

const ARCHIVES = { stdlib: "/lib/python314.zip", msgspec: "/lib/msgspec.zip", core: "/lib/core.zip" };
/** A package with machine code in it cannot be imported from its zip. */
const UNPACKED = "/lib/unpacked";

/** @type {any} */
let pyodide;
/** @type {any} The `Visit` in visit.py. */
let visit = null;
let visitNumber = 0;
let alarm = 0;
const languages = new Set(["en"]);

const now = () => performance.now() / 1000;

/** @param {string} name */
const python = (name) => pyodide.pyimport(`pizzanight.pocket.worker.${name}`);

/** @param {URL} address */
async function fetchFile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} code */
async function learn(code) {
  if (languages.has(code)) return;
  const packed = await fetchFile(new URL(`languages/${code}.json`, APP));
  python("languages").learn(new TextDecoder().decode(packed));
  languages.add(code);
}

/** @param {() => string} play Whatever it raises ends the visit, which the page then opens afresh. */
function takeTurn(play) {
  clearTimeout(alarm);
  try {
    const turn = JSON.parse(play());
    postMessage({ visit: visitNumber, turn });
    if (turn.wake_at === null) return;
    alarm = setTimeout(() => takeTurn(() => visit.wake(now())), Math.ceil(1000 * (turn.wake_at - now())));
  } catch (error) {
    CALLS.close();
    postMessage({ visit: visitNumber, failure: String(error) });
  }
}

/** Pyodide only logs this, and then waits for ever. It also needs a type that not every host sends. */
function failureToInstantiate() {
  const streaming = WebAssembly.instantiateStreaming;
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        if (response.headers.get("Content-Type") === "application/wasm")
          return await streaming(response, imports);
        return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
      } catch (error) {
        fail(error);
        throw error;
      }
    };
  });
}

export const CALLS = {
  /**
   * @param {string} folder Python's own.
   * @param {boolean} compiled Whether an earlier start has left compiled copies.
   */
  async start(folder, compiled) {
    const failure = failureToInstantiate();
    const inFolder = (/** @type {string} */ name) => new URL(name, folder);
    /** @type {(name: string, home: string | URL) => URL} */
    const archive = (name, home) => (compiled ? new URL(`compiled/${name}`, APP) : new URL(name, home));
    const [{ loadPyodide }, program, core, msgspec] = await Promise.all([
      import(inFolder("pyodide.js").href),
      import(inFolder("pyodide.asm.js").href),
      fetchFile(archive("core.zip", APP)),
      fetchFile(archive("msgspec.zip", folder)),
    ]);
    const loading = loadPyodide({
      indexURL: folder,
      createPyodideModule: program.default,
      stdLibURL: archive("stdlib.zip", folder).href,
      packageBaseUrl: folder, // Its default is another host.
      env: { PYTHONPATH: ARCHIVES.core, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit(/** @type {any} */ files) {
        files.writeFile(ARCHIVES.core, core);
        files.writeFile(ARCHIVES.msgspec, msgspec);
      },
    });
    pyodide = await Promise.race([loading, failure]);
    const collector = pyodide.pyimport("gc");
    collector.disable(); // What an import makes lives for good, so no collection need ever look at it.
    pyodide.unpackArchive(msgspec, "zip", { extractDir: UNPACKED });
    pyodide.pyimport("sys").path.append(UNPACKED);
    python("visit");
    collector.freeze();
    collector.enable();
  },

  /** @param {string} folder */
  async addNumpy(folder) {
    pyodide.unpackArchive(await fetchFile(new URL("numpy.zip", folder)), "zip");
    pyodide.pyimport("numpy");
    python("thinking").add_weights(ARCHIVES.core, await fetchFile(new URL("weights.zip", APP)));
  },

  /**
   * @param {number} number Each of its turns carries this.
   * @param {{language: string}} arrival
   */
  async open(number, arrival) {
    CALLS.close();
    await learn(arrival.language);
    visitNumber = number;
    takeTurn(() => {
      visit = python("visit").Visit(JSON.stringify(arrival), now());
      return visit.wake(now());
    });
  },

  /** @param {string} command */
  handle(command) {
    if (visit) takeTurn(() => visit.handle(command, now()));
  },

  /**
   * @param {number} number
   * @param {string} thought
   */
  thought(number, thought) {
    if (visit) takeTurn(() => visit.thought(number, thought, now()));
  },

  close() {
    clearTimeout(alarm);
    visit?.destroy();
    visit = null;
  },

  /**
   * @param {string} work
   * @returns {string}
   */
  think: (work) => python("thinking").think(work),

  /**
   * @param {string} question
   * @param {object} about
   * @param {Uint8Array} body
   * @param {string} language
   * @returns {Promise<{answer?: any, problem?: string}>}
   */
  async answer(question, about, body, language) {
    await learn(language);
    const bytes = pyodide.toPy(body);
    try {
      return JSON.parse(python("questions").answer(question, JSON.stringify(about), bytes, language));
    } finally {
      bytes.destroy();
    }
  },

  /** @returns {[string, Uint8Array<ArrayBuffer>][]} */
  compile() {
    python("questions");
    return Object.entries(ARCHIVES).map(([name, archive]) => {
      const copy = python("compiling").compiled_copy(archive, name === "msgspec" ? UNPACKED : archive);
      return [`compiled/${name}.zip`, copy.toJs()];
    });
  },
};

let queue = Promise.resolve();
self.onmessage = ({ data: { id, name, parameters } }) => {
  queue = queue.then(async () => {
    try {
      postMessage({ id, result: await Reflect.get(CALLS, name)(...parameters) });
    } catch (error) {
      postMessage({ id, failure: String(error) });
    }
  });
};
