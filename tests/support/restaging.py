"""Shows All or Nothing's page what a game seldom comes to, by altering the last position that it heard."""

from msgspec import to_builtins

from pizzanight.games.all_or_nothing.telling import tell
from tests.support.languages import language_of

KEEP_THE_NEWS = """
  window.latest = {};
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      window.socket = this;
      this.addEventListener("message", ({ data }) => (latest[JSON.parse(data).type] = JSON.parse(data)));
    }
  };
"""
_RESTAGE = """([changes, legal, effects, told]) => {
  const { position } = latest;
  const [{ seat, view }] = position.seat_views;
  const seat_views = [{ seat, view: { ...view, ...changes }, legal }];
  const data = JSON.stringify({ ...position, number: position.number + 1, seat_views, effects, told });
  socket.dispatchEvent(new MessageEvent("message", { data }));
}"""


def restage(page, effect, names, legal=(), **changes):
    """For a page that was opened with KEEP_THE_NEWS, and whose table is waiting for it."""
    page.evaluate(_RESTAGE, [changes, list(legal), [], [language_of(page).text(tell(effect, names))]])


def stage(page, game, effects, names):
    """Like `restage`, but the whole position is another game's, as its first seat sees it."""
    view = to_builtins(game.view(0))
    del view["rules"]  # The table's own stay.
    legal = game.legal if game.turn == 0 else []
    told = [language_of(page).text(tell(effect, names)) for effect in effects]
    page.evaluate(_RESTAGE, to_builtins([view, legal, effects, told]))
