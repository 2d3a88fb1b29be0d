"""The count that is kept, which Counting, Indices and Risk share."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardodds_gui.inputs import Switch, WholeOrBlank, given
from cardodds_gui.odds.blackjack.analysis import check_deal
from cardodds_gui.odds.blackjack.chart import Chart
from cardodds_gui.odds.blackjack.count_edges import FEWEST_UNSEEN
from cardodds_gui.odds.blackjack.counter import Counter, usual_start
from cardodds_gui.odds.blackjack.ramp import Ramp
from cardodds_gui.odds.blackjack.shoe import DECKS
from cardodds_gui.odds.blackjack.tags import DECK, HI_LO, Tags
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.blackjack.counting.tag_input import TagsOrName, signed, system_name
from cardodds_gui.questions.blackjack.risk.bets import Bets
from cardodds_gui.questions.blackjack.shoe import DealtFrom
from cardodds_gui.questions.blackjack.your_chart.form import ChartQuestion

_START = Limit("The starting count", -400, 400)
_UNSEEN = Limit("The number of unseen cards", FEWEST_UNSEEN, DECK * DECKS.most)
_MOST_UNBALANCED = 24


def halfway(size: int) -> int:
    return max(size // 2, FEWEST_UNSEEN)


@dataclass(frozen=True)
class KeptCount(DealtFrom):
    tags: Tags = given(TagsOrName(), HI_LO)  # noqa: RUF009 - it is a field
    start_count: int | None = given(WholeOrBlank(_START, "usual"), None)

    def check(self) -> None:
        if len(set(self.tags.values)) == 1:
            raise InputError("Every card has the same tag, so the count tells nothing.", "tags")
        if abs(self.tags.imbalance) > _MOST_UNBALANCED:
            raise InputError(
                f"A deck of these tags adds up to {signed(self.tags.imbalance)}, and the limit is "
                f"{_MOST_UNBALANCED} either way.",
                "tags",
            )

    @property
    def start(self) -> int:
        """A balanced count starts from nothing."""
        if self.start_count is None or not self.tags.imbalance:
            return usual_start(self.tags, self.decks)
        return self.start_count

    @cached_property
    def counter(self) -> Counter:
        return Counter.after(self.tags, self.decks, self.dealt_from, self.start)


@dataclass(frozen=True)
class CountQuestion(KeptCount, ChartQuestion):
    unseen_cards: int | None = given(WholeOrBlank(_UNSEEN, "half"), None)
    by_your_chart: bool = given(Switch(), False)

    @classmethod
    def follow_on(cls, before: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """Risk's bets and indices are in the terms of one system, so they follow to the next."""
        following = super().follow_on(before, changes)
        if changes.get("tags", before["tags"]) == before["tags"]:
            return following
        is_chosen = isinstance(changes["tags"], Tags)  # and not being typed
        if before.get("index_plays") in ("published", *["own"] * is_chosen):
            following["index_plays"] = "card"
        with suppress(InputError):
            old, new = counter_in(before), counter_in({**before, **changes})
            if is_chosen and isinstance(ramp := Bets().read(before.get("bets", ""), "bets"), Ramp):
                following["bets"] = ramp.translated(old, new)
        return following

    @property
    def chart(self) -> Chart:
        return self.your_chart if self.by_your_chart else self.basic

    def unseen(self, dealt: int = 0) -> int:
        """The depth asked about, where so many cards must already be `dealt`."""
        shoe = self.dealt_from
        if (most := shoe.size - dealt) < FEWEST_UNSEEN:
            needs = FEWEST_UNSEEN + dealt
            raise InputError(f"{shoe.shortage}, and this needs at least {needs}.", "shoe")
        if self.unseen_cards is None:
            return halfway(shoe.size)
        return Limit(_UNSEEN.subject, FEWEST_UNSEEN, most).check(self.unseen_cards, "unseen_cards")

    @property
    def count_name(self) -> str:
        return system_name(self.tags) or "your count"

    @property
    def kind_of_count(self) -> str:
        return "true count" if self.counter.is_balanced else "running count"

    @property
    def chart_name(self) -> str:
        if self.by_your_chart:
            return "your chart"
        return "basic strategy" if self.shoe_is_full else "this shoe’s own basic strategy"

    @property
    def counting_in_words(self) -> str:
        """A sentence for the assumptions."""
        if system_name(self.tags):
            count = self.count_name
        else:
            count = f"{', '.join(map(signed, self.tags.values))}, from the ace up"
        start = f", {'starting' if self.shoe_is_full else 'now'} at {signed(self.counter.start)}"
        is_plain = self.counter.is_balanced and not self.counter.start
        return f"The count is {count}{'' if is_plain else start}."


def counter_in(inputs: Mapping[str, Any]) -> Counter:
    """From a tab's inputs, of which the others may be wrong."""
    counter = KeptCount(**{name: inputs[name] for name in KeptCount.input_types()}).counter
    check_deal(counter.shoe)
    return counter
