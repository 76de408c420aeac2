"""How long `master` takes over a move in the pocket edition's second worker, beside `expert`."""

from functools import partial
from random import Random
from statistics import mean

from harness import Message
from playwright.sync_api import BrowserContext
from pocket_slowing import slowed
from pocket_taps import EXPERTS, SLOWDOWN, WATCH, play

from pizzanight.games import find_game
from pizzanight.pocket.worker.thinking import pack
from pizzanight.table.thinking import SeatBot

GAME = find_game("all-or-nothing")
ROUNDS = 6

THINK = """async (thoughts) => {
  const { worker } = bench.thinking;
  const times = [];
  worker.addEventListener("message", ({ data }) => data.id === 0 && bench.answer(data));
  for (const thought of thoughts) {
    const began = performance.now();
    const answered = new Promise((done) => (bench.answer = done));
    worker.postMessage({ id: 0, name: "think", parameters: [thought] });
    const { failure } = await answered;
    if (failure) throw new Error(failure);
    times.push(performance.now() - began);
  }
  return times;
}"""


def thoughts(level: str, hands: str) -> list[str]:
    """One seat's decisions in a game between two masters, whose rounds often use up the deck."""
    rng, state = Random(0), GAME.start(2, GAME.rules.read({"hands": hands, "rounds": ROUNDS}))
    players, timed = [GAME.level("master").make(rng) for _ in range(2)], SeatBot(GAME.level(level).make, rng)
    packed = []
    while not state.over:
        seat = state.to_move()
        if seat == 0:
            packed.append(pack(partial(timed.choose, state.view(seat), list(state.legal))))
        state.play(state.chance(rng) if seat is None else players[seat].choose(state.view(seat), state.legal))
    return packed


def thinking(context: BrowserContext, url: str) -> Message:
    figures = {}
    with context.new_page() as page:
        page.goto(url)
        page.evaluate(WATCH)
        page.evaluate(EXPERTS)
        while not page.evaluate("() => Boolean(bench.thinking)"):
            play(page, 2)
        page.evaluate("() => bench.visit.send({ type: 'open-lobby' })")
        page.evaluate(THINK, thoughts("expert", "hidden")[:1])  # Until now NumPy may have been loading.
        for hands in ("hidden", "open"):
            for level in ("expert", "master"):
                work = thoughts(level, hands)
                with slowed(page, SLOWDOWN):
                    first, *ms = page.evaluate(THINK, work)
                times = {"first_ms": first, "mean_ms": mean(ms), "worst_ms": max(ms), "moves": len(ms)}
                figures[f"{level}_{hands}"] = {name: round(time) for name, time in times.items()}
    return {"thinking": figures}
