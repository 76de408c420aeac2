"""The search for rules that meet a designer's goals. See docs/lab.md.

| File | Job |
|---|---|
| `space.py` | The rules that may be tried, and how far each is from the starting ones. |
| `goals.py` | What is wanted of a measure, and at which table. |
| `question.py` | Those two together, and the deals that each table gets. |
| `candidates.py` | Whether one set of rules meets the goals, from as few games as will tell. |
| `search.py` | Which rules to try next. |
| `tuner.py` | The whole: a search, and then the winner's check on fresh deals. |
| `results.py` | What was found. |
"""
