"""The user's own questions, beside icepool on the same ones, and the two views' whole answers."""

import json
import random
import signal
import statistics
import time
from contextlib import suppress
from functools import partial
from itertools import count, islice

from cardodds_gui.odds import InputError, bridge, calypso
from cardodds_gui.odds.calypso.any_hand import setting_of
from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions import asking
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.statements import all_of
from cardodds_gui.questions import AnyHand, AnyQuestion
from tests.odds import by_icepool
from tests.odds.random_questions import random_condition, random_question
from tests.questions.reading import final
from tests.reference import DATA

PEERS_SECONDS = 5
RACED = 10  # of the questions with twelve conditions


def rows_of(name):
    return list(map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines()))


def stored_questions():
    for row in rows_of("any-hand.jsonl"):
        yield row["question"], row["given"], row["decks"], row["cards"], row["ranks"]


def within_the_limits(cards):
    """Leaves out those whose brackets are too deep, or whose wording has over twelve conditions."""
    for seed in count():
        dice = random.Random(seed)
        text = said(random_question(dice, 12, partial(random_condition, dice, cards, 13)))
        with suppress(InputError):
            if asking.read_question(text, setting_of(16, cards, tuple(Suit)), "").count == 12:
                yield text, "", 16, cards, 13


def twelve_conditions(cards, how_many):
    return islice(within_the_limits(cards), how_many)


def timed(work, *arguments):
    """Its milliseconds, and its result, which is None if it was refused or stopped."""
    asking._read_conditions.cache_clear()
    start, result = time.perf_counter(), None
    with suppress(InputError, TimeoutError):
        result = work(*arguments)
    return 1000 * (time.perf_counter() - start), result


def ours(text, given, decks, cards, ranks):
    return calypso.chance(text, given, decks, cards, ranks=ranks)


def stop(*_):
    raise TimeoutError


def theirs(text, given, decks, cards, ranks):
    setting = setting_of(decks, cards, tuple(Suit))
    question, known = (asking.read_question(t, setting, "").statement for t in (text, given))
    signal.signal(signal.SIGALRM, stop)
    signal.alarm(PEERS_SECONDS)
    try:
        both = by_icepool.chance(all_of([question, known]), decks, cards, ranks)
        return both / by_icepool.chance(known, decks, cards, ranks)
    finally:
        signal.alarm(0)


def line(name, runs):
    times = sorted(taken for taken, result in runs if result is not None)
    unanswered = [taken for taken, result in runs if result is None]
    figures = (statistics.median(times), times[len(times) * 9 // 10], times[-1]) if times else ()
    rest = (
        f"  {len(unanswered)} of {len(runs)}, in at most {max(unanswered):.0f}"
        if unanswered
        else ""
    )
    print(f"{name:56}{''.join(f'{each:8.1f}' for each in figures):24}{rest}", flush=True)


def race(name, questions):
    own, peer = ([timed(work, *each) for each in questions] for work in (ours, theirs))
    assert all(a == b for (_, a), (_, b) in zip(own, peer, strict=True) if None not in (a, b))
    line(name, own)
    line("  icepool on the same", peer)


def any_hand(text, given, decks, cards, ranks):
    return final(AnyHand(asked=text, asked_given=given, decks=decks, cards=cards, ranks=ranks))


def of_a_deal(row, text):
    return bridge.Deal(row["north"], row["south"], row["known"]).chance(text)


def any_question(row, text):
    hands = {"north_hand": row["north"], "south_hand": row["south"]}
    return final(AnyQuestion(asked=text, known=row["known"], **hands))


DEALS = [(row, text) for row in rows_of("deals.jsonl") for text in row["ways"]]
ours("I have a void or I have the ♠K", "", 1, 13, 13)  # compiles the grammar
print(f"{'Questions (ms; aims: median 30, twelve 2,000)':56}  median     90%   worst  unanswered")
race("The reference questions about a hand", [*stored_questions()])
line("The reference questions about a deal", [timed(of_a_deal, *each) for each in DEALS])
race(f"Twelve conditions, 16 decks, 13 cards: the first {RACED}", [*twelve_conditions(13, RACED)])
for cards, how_many in (13, 200), (26, 50), (52, 50):
    runs = [timed(ours, *each) for each in twelve_conditions(cards, how_many)]
    line(f"Twelve conditions, 16 decks, {cards} cards: {how_many}", runs)
line(
    "Any hand's whole answer, reference questions",
    [timed(any_hand, *q) for q in stored_questions()],
)
line(
    "The same, for twelve conditions: 30", [timed(any_hand, *q) for q in twelve_conditions(13, 30)]
)
line("Any question's whole answer, reference deals", [timed(any_question, *each) for each in DEALS])
