"""A first pizza, in which the learner passes up 5 points and wins 9."""

from pizzanight.games.all_or_nothing.events import Add, Remove, Shuffle
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.practice_hands import GINO, JUNIOR, LEARNER, RIVAL, Prompt, stacked
from pizzanight.messages import msg

HAND = ("green3", "red2", "black5", "green1")
RIVALS_HAND = ("black5", "green1", "black4", "red2")
DRAWS = ("green2", "green3", "red1", "green2", "green3", "green1", "black6")

PRACTICE_HAND = (
    Prompt(
        lead=(Shuffle(stacked(HAND + RIVALS_HAND + DRAWS, Rules().cards())),),
        say=msg(
            "Hello, {learner}! We all build one pizza, up to 12 slices. "
            "Green adds slices: play your green 3!",
            learner=JUNIOR,
        ),
        move=Add(LEARNER, "green3"),
        praise=msg("Three slices. Lovely! Now it's {rival}'s turn.", rival=GINO),
    ),
    Prompt(
        lead=(Add(RIVAL, "black5"),),
        say=msg("{rival} made it 8. Red cards take slices away, so try your red 2.", rival=GINO),
        move=Remove(LEARNER, "red2"),
        praise=msg("Yum! 8 − 2 = 6."),
    ),
    Prompt(
        say=msg("Land on exactly 12 to score a point for each card in the centre. More cards, more points!"),
        praise=msg("{rival}'s turn…", rival=GINO),
    ),
    Prompt(
        lead=(Add(RIVAL, "green1"),),
        say=msg(
            "Black cards go both ways. +5 would finish now, for just 5 points. Play −5 and wait for more!"
        ),
        move=Remove(LEARNER, "black5"),
        praise=msg("How daring! 7 − 5 = 2."),
    ),
    Prompt(
        lead=(Add(RIVAL, "black4"),),
        say=msg("Every card makes the prize bigger. Keep it growing with your green 2."),
        move=Add(LEARNER, "green2"),
        praise=msg("That's 8. Can {rival} finish it?", rival=GINO),
    ),
    Prompt(
        lead=(Remove(RIVAL, "red2"),),
        say=msg("Phew, he couldn't! 6 + 6 makes 12, so play +6 on your black card."),
        move=Add(LEARNER, "black6"),
        praise=msg("Exactly 12!"),
    ),
    Prompt(
        say=msg(
            "You waited, and won 9 points instead of 5! But wait too long, and {rival} may finish first.",
            rival=GINO,
        ),
        button=msg("I'm ready!"),
    ),
)
