"""Charts as inline SVG. They carry no styles, so they also pass the web pages' content policy."""

import re
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import StringIO
from xml.etree import ElementTree

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from pizzanight.lab.results import SHARE, amount

INK, SOFT, RULE = "#2b1b14", "#6b5040", "#dcc296"
CHEESE, TOMATO, PALE = "#f6c445", "#c8321e", "#e6d5b3"
# In points. A chart is drawn as narrow as a phone, so that its text is never shrunk.
WIDTH, LINE, BAR, AXIS = 310, 15, 12, 24
LETTERS_IN_A_LINE = 34


@dataclass(frozen=True)
class Mark:
    """A value with its interval."""

    label: str
    value: float
    low: float | None
    high: float | None
    colour: str = CHEESE

    @property
    def ends(self) -> tuple[float, float]:
        return (self.value, self.value) if self.low is None or self.high is None else (self.low, self.high)


def bars(marks: Sequence[Mark], unit: str, title: str) -> Markup:
    """A labelled bar for each mark, with its interval as a whisker."""
    labels = [
        textwrap.wrap(_legible(m.label), LETTERS_IN_A_LINE, max_lines=3, placeholder="…") for m in marks
    ]
    depth = sum(max(1, len(lines)) * LINE + BAR + 11 for lines in labels)
    with _canvas(depth + AXIS, left=14, right=16, top=0) as axes:
        across, y = axes.get_yaxis_transform(), 0
        for mark, lines in zip(marks, labels, strict=True):
            for line in lines or [""]:
                y += LINE
                axes.text(-0.045, y, line, transform=across)
            axes.text(1.05, y, amount(mark.value, unit), transform=across, ha="right", weight="bold")
            middle = y + 5 + BAR / 2
            axes.barh(middle, mark.value, BAR, color=mark.colour, edgecolor=INK, linewidth=1)
            if mark.low is not None:
                axes.plot(mark.ends, [middle, middle], "|-", color=INK, linewidth=2, markersize=7, mew=1.5)
            y += BAR + 11
        axes.set_ylim(depth, 0)
        axes.set_yticks([])
        if any(mark.ends[0] < 0 for mark in marks):
            axes.axvline(0, color=RULE, zorder=0)
        if not any(end for mark in marks for end in mark.ends):
            axes.set_xlim(0, 1)
        axes.xaxis.set(major_locator=MaxNLocator(4), major_formatter=_ticks(unit))
        return _svg(axes, f"{title}: {_spoken(marks, unit)}")


def line(marks: Sequence[Mark], unit: str, title: str, swept: str) -> Markup:
    """A measure as one rule is swept, with its interval as a band."""
    numeric = all(re.fullmatch(r"\d{1,9}(\.\d+)?", mark.label) for mark in marks)
    if numeric:
        marks = sorted(marks, key=lambda mark: float(mark.label))
    places = [float(mark.label) if numeric else place for place, mark in enumerate(marks)]
    with _canvas(190, left=46, right=14, top=8, bottom=AXIS + LINE) as axes:
        lows, highs = zip(*(mark.ends for mark in marks), strict=True)
        axes.fill_between(places, lows, highs, color=CHEESE, alpha=0.45, linewidth=0)
        axes.plot(places, [mark.value for mark in marks], color=INK, linewidth=1.5)
        for place, mark in zip(places, marks, strict=True):
            axes.plot(place, mark.value, "o", color=mark.colour, markeredgecolor=INK, markersize=8)
        if numeric and len(marks) > 8:
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        else:
            axes.set_xticks(places, [_legible(mark.label)[: 42 // len(marks)] for mark in marks])
        axes.margins(x=0.1 if numeric else 0.25, y=0.12)
        axes.set_xlabel(_legible(swept))
        axes.yaxis.set(major_locator=MaxNLocator(4), major_formatter=_ticks(unit))
        # The margins may reach past what is possible, but no tick does.
        bottom, top = axes.get_ylim()
        least, most = bottom if min(lows) < 0 else max(bottom, 0), min(top, 1) if unit == SHARE else top
        axes.set_yticks([tick for tick in axes.get_yticks() if least <= round(tick, 9) <= most])
        axes.grid(axis="y", color=RULE)
        return _svg(axes, f"{title}, by {swept}: {_spoken(marks, unit)}")


def histogram(games_by_minutes: Mapping[int, int], title: str) -> Markup:
    with _canvas(180, left=46, right=14, top=8, bottom=AXIS + LINE) as axes:
        first, last = min(games_by_minutes), max(games_by_minutes)
        step = (last - first) // 24 + 1
        edges, games = range(first, last + step + 1, step), list(games_by_minutes.values())
        axes.hist(list(games_by_minutes), edges, weights=games, color=CHEESE, edgecolor=INK)
        axes.set(xlabel="minutes", ylabel="games")
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid(axis="y", color=RULE)
        return _svg(axes, title)


@contextmanager
def _canvas(height: int, *, left: int, right: int, top: int, bottom: int = AXIS) -> Iterator[Axes]:
    look = {
        "svg.fonttype": "none",
        "text.parse_math": False,
        "text.color": INK,
        "font.size": 12,
        "axes.edgecolor": SOFT,
        "axes.labelcolor": SOFT,
        "axes.labelsize": 11,
        "axes.axisbelow": True,
        "axes.spines.left": False,
        "axes.spines.right": False,
        "axes.spines.top": False,
        "xtick.color": SOFT,
        "ytick.color": SOFT,
        "xtick.labelsize": 11,
        "ytick.labelsize": 11,
        "ytick.major.size": 0,
    }
    with matplotlib.style.context(look, after_reset=True), warnings.catch_warnings():
        # The browser draws the text, in fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = Figure(figsize=(WIDTH / 72, height / 72), frameon=False)
        box = (left / WIDTH, bottom / height, 1 - (left + right) / WIDTH, 1 - (top + bottom) / height)
        yield figure.add_axes(box, facecolor="none")


def _ticks(unit: str) -> FuncFormatter:
    return FuncFormatter(lambda at, _: f"{round(at * 100, 4):g}%" if unit == SHARE else f"{round(at, 6):,g}")


def _legible(text: str) -> str:
    """XML has no way to write a control character."""
    return re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)


def _spoken(marks: Sequence[Mark], unit: str) -> str:
    return "; ".join(f"{mark.label}, {amount(mark.value, unit)}" for mark in marks)


def _svg(axes: Axes, description: str) -> Markup:
    drawn, figure = StringIO(), axes.get_figure(root=True)
    assert figure is not None
    # Ids are hashed with this, so they differ between charts and stay the same between runs.
    matplotlib.rcParams["svg.hashsalt"] = _legible(description)
    figure.savefig(drawn, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    chart = ElementTree.fromstring(drawn.getvalue())
    for element in list(chart.iter()):
        element[:] = [child for child in element if not child.tag.endswith("style")]
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
        if element.tag == "g":
            element.attrib.pop("id", None)
        for name, value in re.findall(r"([\w-]+): ([^;]+)", element.attrib.pop("style", "")):
            if name != "font-family":
                element.set(name, value)
    chart.attrib = {"viewBox": chart.attrib["viewBox"], "role": "img", "aria-label": _legible(description)}
    return Markup(ElementTree.tostring(chart, encoding="unicode"))
