"""axe-core's verdict on a page, at WCAG 2.2 AA."""

from axe_playwright_python.sync_playwright import Axe

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Contrast read halfway through a fade is not what anyone has to read.
SETTLE = """() => Promise.allSettled(
  document.getAnimations()
    .filter((motion) => motion.playState === "running" && motion.effect.getComputedTiming().endTime < 2500)
    .map((motion) => motion.finished)
)"""


def violations(page):
    """One line for each element that breaks a rule, so `assert violations(page) == []` says what to mend."""
    page.evaluate(SETTLE)
    options = {"runOnly": {"type": "tag", "values": WCAG_22_AA}, "resultTypes": ["violations"]}
    options["preload"] = False  # It copies stylesheets inline, which the page's policy forbids.
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in Axe().run(page, options=options).response["violations"]
        for node in rule["nodes"]
    ]
