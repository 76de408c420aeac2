"""Plays ten classes of 35 from one address, on the default limits, and kills the server in mid-lesson.

Every teacher's report must equal the answers that were sent; classroom_pupil.py says which those are.
"Eyes on me" should reach 99% of screens within 250 ms. The `pause` figures are for teachers who press at
their own moments, and `together` for all at once. A figure is null if it is infinite: a screen never got it.
The seed fixes the teachers' moments and the pupils' dice; the server shuffles as it always does.
"""

import argparse
import asyncio
import json
import sys
from collections import Counter
from contextlib import ExitStack
from math import inf, isfinite

from classroom_audit import audit
from classroom_bare import baseline
from classroom_eyes import Waits
from classroom_lesson import Lesson, Size, teach
from classroom_servers import HostedSite, OneServer
from harness import Message, percentile, run

TARGET_MS = 250
FULL_SECONDS, QUICK_SECONDS = 300, 20


def survive_lesson(size: Size, seed: int, hosted: bool = False) -> tuple[Lesson, list[str]]:
    """With the output of any server that logged a traceback."""
    with ExitStack() as running:
        site = HostedSite(running) if hosted else OneServer(running)
        # uvloop logs an error for each TLS socket that a page cuts off.
        lesson = (asyncio.run if hosted else run)(teach(site, size, seed))
        return lesson, [server.output for server in site.servers if "Traceback" in server.output]


def sum_figures(lesson: Lesson) -> Message:
    verdicts = [audit(group.sums, group.report) for group in lesson.classes]
    pupils = [pupil for group in lesson.classes for pupil in group.pupils]
    sums = [one for pupil in pupils for one in pupil.sums]
    turns = [turn for pupil in pupils for turn in pupil.turns if turn.sum]
    return {
        "sums_sent": len(sums),
        "sums_lost": sum(verdict.lost for verdict in verdicts),
        "sums_extra": sum(verdict.extra for verdict in verdicts),
        "sums_differing": sum(verdict.differing for verdict in verdicts),
        "reports_differing": sum(bool(verdict.faults) for verdict in verdicts),
        "slips_sent": dict(Counter(one.slip for one in sums if one.slip).most_common()),
        "skills_sent": dict(Counter(one.skill for one in sums).most_common()),
        "answers_refused": sum(turn.excused for turn in turns),
        "sums_left_out": sum(turn.sent > 0 and not turn.counts for turn in turns),
        "sums_cut_off": sum(turn.cut_off for turn in turns),
        "moves_unanswered": sum(pupil.moves_unanswered for pupil in pupils),
        "moves_resent": sum(pupil.moves_resent for pupil in pupils),
        "screens_cut_off": lesson.screens_cut_off,
        "sockets_lost": lesson.sockets_lost,
        "all_back_seconds": round(lesson.back_after, 2),
        "faults": [fault for found in (*verdicts, *lesson.screens) for fault in found.faults],
    }


def pause_figures(real: Waits, bare: Waits) -> Message:
    figures: Message = {}
    for name, waits, least in (("pause", real.apart, bare.apart), ("together", real.together, bare.together)):
        p99, bare_p99 = percentile(waits, 0.99), percentile(least or [inf], 0.99)
        figures |= {
            f"{name}_screens": len(waits),
            f"{name}_never": waits.count(inf),
            f"{name}_p50_ms": _shown(percentile(waits, 0.5)),
            f"{name}_p99_ms": _shown(p99),
            f"{name}_max_ms": _shown(max(waits)),
            f"{name}_target_met": p99 <= TARGET_MS,
            f"{name}_bare_p99_ms": _shown(bare_p99),
            f"{name}_p99_to_bare": _shown(p99 / bare_p99) if isfinite(bare_p99) else None,
        }
    return figures


def _shown(figure: float) -> float | None:
    return round(figure, 1) if isfinite(figure) else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true", help=f"{QUICK_SECONDS} s of play")
    parser.add_argument("--classes", type=int, default=10)
    parser.add_argument("--pupils", type=int, default=35, help="in each class")
    parser.add_argument("--seconds", type=float, help=f"of play; {FULL_SECONDS} by default")
    parser.add_argument("--hosted", action="store_true", help="three servers behind nginx, on PostgreSQL")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args()
    if options.seconds is None:
        options.seconds = QUICK_SECONDS if options.quick else FULL_SECONDS
    if min(options.classes, options.pupils) < 1 or not 1 <= options.seconds < inf:
        parser.error("--classes, --pupils and --seconds must be at least 1")
    size = Size(options.classes, options.pupils, options.seconds)
    lesson, errors = survive_lesson(size, options.seed, options.hosted)
    bare = baseline([group.screens for group in lesson.classes], 2 * size.spells_a_half, options.seed)
    report = {name: getattr(options, name) for name in ("classes", "pupils", "seconds", "hosted", "seed")}
    report |= pause_figures(lesson.waits, bare) | sum_figures(lesson)
    report["faults"] += errors if report["sums_sent"] else [*errors, "no sum was sent, so none was checked"]
    print(json.dumps(report, indent=2) if options.json else "\n".join(f"{k}: {v}" for k, v in report.items()))
    sys.exit(bool(report["faults"]))


if __name__ == "__main__":
    main()
