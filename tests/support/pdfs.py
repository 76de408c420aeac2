"""Reads a PDF back, in millimetres from the bottom left of each page."""

import atexit
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from pypdf import PdfReader, Transformation

MM = 25.4 / 72


class Placed(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float
    words: tuple[str, ...] = ()

    @classmethod
    def within(cls, left, bottom, right, top, words=()):
        return cls(left * MM, bottom * MM, (right - left) * MM, (top - bottom) * MM, words)

    @property
    def centre(self):
        return self.left + self.width / 2, self.bottom + self.height / 2


class Page:
    """PDFium shows the page. pypdf gives the exact frames of its drawings, which PDFium only estimates."""

    def __init__(self, rendered, parsed, number, known_words):
        self._rendered, self._parsed, self._number, self._known_words = rendered, parsed, number, known_words

    @cached_property
    def shown(self):
        return self._rendered[self._number]

    @property
    def size(self):
        return [side * MM for side in self.shown.get_size()]

    @cached_property
    def text(self):
        return " ".join(self.shown.get_textpage().get_text_range().split())

    @cached_property
    def drawings(self):
        page, matrices, found = self._parsed.pages[self._number], [Transformation()], []
        for operands, operator in page.get_contents().operations:
            if operator == b"q":
                matrices.append(matrices[-1])
            elif operator == b"Q":
                matrices.pop()
            elif operator == b"cm":
                matrices[-1] = Transformation(tuple(map(float, operands))).transform(matrices[-1])
            elif operator == b"Do":
                form = page["/Resources"]["/XObject"][operands[0]]
                matrix = Transformation(tuple(form.get("/Matrix", (1, 0, 0, 1, 0, 0)))).transform(
                    matrices[-1]
                )
                corners = (*matrix.apply_on(form["/BBox"][:2]), *matrix.apply_on(form["/BBox"][2:]))
                key = form.indirect_reference.idnum
                if key not in self._known_words:
                    self._known_words[key] = tuple(page.extract_xform_text(form).split())
                found.append(Placed.within(*corners, self._known_words[key]))
        return found

    def words_on(self, place):
        edges = (place.left, place.bottom, place.left + place.width, place.bottom + place.height)
        return self.shown.get_textpage().get_text_bounded(*(edge / MM for edge in edges)).split()

    def lines(self):
        paths = self.shown.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        places = (Placed.within(*path.get_bounds()) for path in paths)
        return [place for place in places if min(place.width, place.height) < 0.5]

    def pixels(self, per_mm=3):
        """Rows of colours, from the top."""
        return self.shown.render(scale=per_mm * MM).to_numpy()[..., :3].copy()


def pages_of(pdf):
    rendered, parsed, known_words = pypdfium2.PdfDocument(pdf), PdfReader(BytesIO(pdf)), {}
    atexit.register(rendered.close)  # Tests share pages, so no one of them can close it.
    return [Page(rendered, parsed, number, known_words) for number in range(len(rendered))]
