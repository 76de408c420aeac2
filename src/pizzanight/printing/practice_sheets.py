"""A page of sums for each pupil, with pizzas to shade, and then the answers."""

from collections.abc import Sequence
from math import ceil

from pizzanight.classroom.practice import Sheet
from pizzanight.classroom.skills import written
from pizzanight.games.lettering import is_western
from pizzanight.games.values import Sum
from pizzanight.language import Language, for_sentences
from pizzanight.messages import msg, msg_in
from pizzanight.printing.choices import PAPERS
from pizzanight.printing.typesetting import typeset

SLICES = 10
"""As in a ten frame, so that crossing ten is starting another pizza."""


def practice_pdf(class_name: str, sheets: Sequence[Sheet], paper: str, language: Language) -> bytes:
    steps = msg(
        "Each pizza has ten slices. Shade the first number. To add, shade more. To take away, cross some out."
        " Then write the answer."
    )
    job = {
        "paper": PAPERS[paper],
        "slices": SLICES,
        "tall-letters": not is_western(language.text(steps)),
        "class": for_sentences(class_name),
        "title": msg_in("the title of a child's sheet of sums", "Pizza sums"),
        "steps": steps,
        "key": msg("Answer key"),
        "sheets": [(for_sentences(sheet.name), list(map(_exercise, sheet.sums))) for sheet in sheets],
    }
    return typeset("practice.typ", language, job=job)


def _exercise(asked: Sum) -> dict[str, object]:
    pizzas = ceil(max(asked.before, asked.after) / SLICES)
    return {"sum": written(asked), "answer": asked.after, "pizzas": pizzas}
