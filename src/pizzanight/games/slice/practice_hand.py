"""A first few cards: one to slap, one to let go, a burn, a combo and the hot sauce."""

from pizzanight.games.practice_hands import GINO, JUNIOR, LEARNER, RIVAL, Prompt, stacked
from pizzanight.games.slice.cards import COMBO, SAUCE
from pizzanight.games.slice.events import Deal, Flip, Place, Sauce, Slap
from pizzanight.games.slice.rules import Rules
from pizzanight.messages import msg

# The first two orders are alike but for slots 6 and 7: the learner's want pepper, the rival's pineapple.
PEPPERONI, MUSHROOM, OLIVE, PINEAPPLE = 0, 2, 4, 6
FACE_DOWN = (SAUCE, "onion", "olive", "onion", "pineapple", "onion", "onion", "onion")
RIVALS_FACE_DOWN = ("onion",) * 8
# The olive is not flipped: it replaces the slice that the rival loses.
DRAWS = ("mushroom", "pepper", "olive", COMBO)
DECK = stacked(FACE_DOWN + RIVALS_FACE_DOWN + DRAWS, Rules().cards())

PRACTICE_HAND = (
    Prompt(
        lead=(Deal(DECK, tuple(Rules().orders()), drawer=RIVAL),),
        say=msg(
            "The big pizza is your order, {learner}: pepperoni, mushroom, olive and pepper. "
            "Fill all 8 slices!",
            learner=JUNIOR,
        ),
        praise=msg("Here comes a card…"),
    ),
    Prompt(
        lead=(Flip(),),
        say=msg("A mushroom, and you need one! Slap the card. No hurry: this one will wait for you."),
        move=Slap(LEARNER),
        praise=msg("Got it! Now watch your pizza…"),
    ),
    Prompt(
        lead=(Place(LEARNER, MUSHROOM), Place(LEARNER, OLIVE)),
        say=msg(
            "A hidden olive was under your mushroom, and it fit too! You keep swapping while the cards fit."
        ),
        praise=msg("{rival} needs that pineapple…", rival=GINO),
    ),
    Prompt(
        lead=(Slap(RIVAL), Place(RIVAL, PINEAPPLE)),
        say=msg("{rival} threw away an onion. It isn't on your order, so keep your hands off.", rival=GINO),
        button=msg("Let it go"),
        praise=msg("Well spotted! Now watch {rival}…", rival=GINO),
        slip=msg(
            "Oops! In a real game you'd be burned, and lose your 2 slices. No harm done: let this one go."
        ),
    ),
    Prompt(
        lead=(Flip(), Slap(RIVAL)),
        say=msg(
            "Burned! {rival} slapped a pepper that he didn't need, so he loses the slices on his pizza.",
            rival=GINO,
        ),
        praise=msg("Here comes another…"),
    ),
    Prompt(
        lead=(Flip(),),
        say=msg("The star is a combo, and it fits any slice. Slap it!"),
        move=Slap(LEARNER),
        praise=msg("Quick hands!"),
    ),
    Prompt(
        say=msg("You get to choose where a combo goes. This time, make it a pepperoni."),
        move=Place(LEARNER, PEPPERONI),
        praise=msg("And underneath it was…"),
    ),
    Prompt(
        say=msg(
            "Hot sauce! Put it on {rival}'s pineapple. He'll have to use up a pineapple to wipe it off.",
            rival=GINO,
        ),
        move=Sauce(LEARNER, RIVAL, PINEAPPLE),
        praise=msg("Spicy!"),
    ),
    Prompt(
        say=msg(
            "That's Slice! Real cards wait only seconds. With 3 or more players, whoever draws can't slap."
        ),
        button=msg("I'm ready!"),
    ),
)
