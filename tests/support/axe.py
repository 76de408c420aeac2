"""axe-core's verdict on a page, at WCAG 2.2 AA."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Contrast read halfway through a fade is not what anyone has to read.
SETTLE = """() => Promise.allSettled(
  document.getAnimations()
    .filter((motion) => motion.playState === "running" && motion.effect.getComputedTiming().endTime < 2500)
    .map((motion) => motion.finished)
)"""
# The rest of its report is long, and slow to hand over.
RUN = """async (options) => (await axe.run(options)).violations.flatMap(({ id, nodes }) =>
  nodes.map(({ target, failureSummary }) => [id, target, failureSummary])
)"""


def violations(page):
    """One line for each element that breaks a rule, so `assert violations(page) == []` says what to mend."""
    page.evaluate(SETTLE)
    if not page.evaluate("Boolean(self.axe?.run)"):
        page.evaluate(AXE_SCRIPT)
    options = {"runOnly": {"type": "tag", "values": WCAG_22_AA}, "resultTypes": ["violations"]}
    options["preload"] = False  # It copies stylesheets inline, which the page's policy forbids.
    return [f"{rule} at {target}: {summary}" for rule, target, summary in page.evaluate(RUN, options)]
