"""Answers with known results, for the tests of a class's report."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

from pizzanight.classroom.roll import Lesson, Pupil, Roll
from pizzanight.classroom.skills import Skill, skill_of
from pizzanight.classroom.storage import Answer, SaveAnswer, player_key
from pizzanight.store.sqlite import SqliteStore
from pizzanight.table.storage import AddLine, Finish, FinishedGame, TableWrite

_OTHERS = """
Dara Eli Farah Gus Hana Idris Jo Kofi Lena Mo Nia Omar Pia Quinn Ravi Sana Theo Uma Vik Wren Xia
Yusuf Zoe Arlo Bea Cleo Dev Esme Finn Gia
"""
NAMES = ["Ada", "Bo", "Cy", "Wolfeschlegelstein", "Maria de las Mercedes", *_OTHERS.split()]
BEGAN = 1_790_000_000


def roll_of(names, lessons=1, **fields):
    """Its pupils' ids count from 1."""
    pupils = [Pupil(number, name) for number, name in enumerate(names, 1)]
    began = {number: BEGAN + 7 * 86_400 * number for number in range(1, lessons + 1)}
    fields = {"teachers": [], "active_at": BEGAN, "lesson": Lesson(lessons, "finished")} | fields
    return Roll("3B", pupils=pupils, pupils_made=len(pupils), lessons_began=began, **fields)


def tries(right, missed, skill=Skill.ADD_WITHIN, *, pupil=1, lesson=1, ms=2000):
    """Of that skill's example. The misses are out by one."""
    before, after = skill.value
    wrong = [[]] * right + [[after + 1]] * missed
    return [Answer(pupil, lesson, before, after, each, ms) for each in wrong]


def lifelike_answers(roll, sums=30):
    """One pupil in four cannot cross ten downwards, the second improves, and the last two hardly played."""
    rng, answers = Random(1), []
    for lesson in roll.lessons_began:
        for pupil in roll.pupils:
            for _ in range({len(roll.pupils): 0, len(roll.pupils) - 1: 3}.get(pupil.id, sums)):
                before = rng.randint(1, 17)
                after = rng.choice([n for n in range(19) if 0 < abs(n - before) < 9])
                stuck = pupil.id % 4 == 1 and skill_of(before, after) is Skill.TAKE_CROSSING
                stuck |= pupil.id == 2 and lesson < roll.lesson.number
                slips = [after + 1, after + 1, abs(2 * before - after), after + 2]
                wrong = [rng.choice(slips)] if rng.random() < (0.7 if stuck else 0.08) else []
                answers.append(Answer(pupil.id, lesson, before, after, wrong, rng.randint(1500, 7000)))
    return answers


def store_class(folder, code, roll, answers):
    """Before a server starts there. The first pupil has finished a game, whose id is `game-CODE`."""
    game = FinishedGame(f"game-{code}", "all-or-nothing", ["Ada", "Bo"], [0])
    changes = [AddLine(game.match_id, 0, "{}"), Finish(game, [player_key(code, 1)])]
    changes += [SaveAnswer(game.match_id, number, answer) for number, answer in enumerate(answers)]

    async def fill():
        store = SqliteStore(folder)
        await store.create_class(code, roll)
        await store.write([TableWrite(code, (await store.load_class(code)).epoch, changes)])
        await store.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in this one.
        thread.submit(asyncio.run, fill()).result()
