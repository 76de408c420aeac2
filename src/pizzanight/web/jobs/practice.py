"""A class's practice sheets."""

import msgspec

from pizzanight.classroom.practice import Sheet
from pizzanight.language import Language


class PracticeOrder(msgspec.Struct, frozen=True):
    class_name: str
    sheets: list[Sheet]
    paper: str


def pdf(order: bytes, language: Language) -> bytes:
    from pizzanight.printing.practice_sheets import practice_pdf

    job = msgspec.json.decode(order, type=PracticeOrder)
    return practice_pdf(job.class_name, job.sheets, job.paper, language)
