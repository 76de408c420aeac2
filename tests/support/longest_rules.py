"""For each game, the house rules that take the most words and cards to print."""

LONGEST = {
    "all-or-nothing": {
        "name": "W" * 60,
        "hands": "open",
        "opening": "green-or-black",
        "points": 10_000,
        "rounds": 1000,
        "hand_size": 8,
        "slices": 24,
        "score_table": {str(10 * step): 900 + step for step in range(1, 25)},
        "tip": 100,
        "carry_over": True,
        "deck": {f"{colour}{n}": 10 for colour in ("green", "red", "black") for n in range(1, 10)}
        | {"house": 15, "double": 15},
    },
    "slice": {
        "name": "W" * 60,
        "pizzas": 2,
        "fresh_start": True,
        "flip_seconds": 1.25,
        "toppings": ["pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion", "basil", "anchovy"],
        "copies": 30,
        "combos": 40,
        "sauces": 20,
        "slots": 10,
    },
}
