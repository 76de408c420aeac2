// An endless game of All or Nothing, with the same cards, moves and view as ours and none of its pauses.
// It is a little simpler: any card may open a round, there are no special cards, and nothing is put in words.

const { INVALID_MOVE } = require("boardgame.io/core");

const HAND_SIZE = 4;
const SHEET_LINES = 40;
const TURNS_SHOWN = 16;

function plays(card, { count, target }) {
  const number = Number(card.at(-1));
  const found = [];
  if (!card.startsWith("red") && count + number <= target) found.push({ type: "add", card });
  if (!card.startsWith("green") && count >= number) found.push({ type: "remove", card });
  return found;
}

function legal(G, seat) {
  const cards = [...new Set(G.hands[seat])];
  const found = cards.flatMap((card) => plays(card, G));
  if (found.length) return found;
  return G.deck.length ? cards.map((card) => ({ type: "swap", card })) : [{ type: "pass" }];
}

function deal(G, random) {
  const copies = { ...G.rules.deck };
  for (const hand of G.hands) for (const card of hand) copies[card]--;
  const deck = random.Shuffle(Object.entries(copies).flatMap(([card, n]) => Array(n).fill(card)));
  for (const hand of G.hands) while (hand.length < HAND_SIZE) hand.push(deck.pop());
  return Object.assign(G, { deck, turns: [], centre: [], count: 0, round: G.round + 1 });
}

function serve(G, seat, random) {
  const points = seat === null ? 0 : G.centre.length;
  if (seat !== null) G.scores[seat] += points;
  G.sheet.push({ round: G.round, seat, cards: G.centre.length, points });
  if (G.sheet.length > SHEET_LINES) G.sheet.shift();
  deal(G, random);
}

function move({ G, playerID, random }, { type, card }) {
  const seat = Number(playerID);
  if (!legal(G, seat).some((one) => one.type === type && one.card === card)) return INVALID_MOVE;
  const hand = G.hands[seat];
  const played = type === "add" || type === "remove";
  if (type !== "pass") hand.splice(hand.indexOf(card), 1);
  if (type === "swap") G.deck = [card, ...G.deck];
  if (played) {
    G.count += Number(card.at(-1)) * (type === "add" ? 1 : -1);
    G.centre.push(card);
  }
  if (type !== "pass" && G.deck.length) hand.push(G.deck.pop());
  G.turns.push([seat, played ? card : null, G.count]);
  if (G.turns.length > TURNS_SHOWN) G.turns.shift();
  const playable = (cards) => cards.some((one) => plays(one, G).length);
  if (G.count === G.target) serve(G, seat, random);
  else if (!G.hands.some(playable) && !playable(G.deck)) serve(G, null, random);
}

module.exports = {
  name: "all-or-nothing",
  disableUndo: true,
  setup: ({ ctx, random }, rules) => {
    const seats = ctx.playOrder;
    const empty = { hands: seats.map(() => []), scores: seats.map(() => 0), sheet: [], round: 0 };
    return deal({ rules, target: rules.slices, ...empty }, random);
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { move: { move, client: false } },
  playerView: ({ G, ctx, playerID }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : null)),
    hand_sizes: G.hands.map((hand) => hand.length),
    legal: ctx.currentPlayer === playerID ? legal(G, Number(playerID)) : [],
  }),
};
