"""Bridge: how do the missing cards divide?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardodds_gui.inputs import Switch, Whole, given
from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.division import MISSING, places_of, places_of_any_card
from cardodds_gui.odds.bridge.suit.combination import Holdings
from cardodds_gui.odds.bridge.suit.holding import Holding
from cardodds_gui.odds.cards import WEST, Cards, Rank, Suit
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import capital, listed, plural, spelled
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.bridge.one_suit import ACTUAL, OneSuitQuestion
from cardodds_gui.questions.working import quotient
from cardodds_gui.report import (
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Fact,
    Facts,
    KeyFigure,
    Paragraph,
    Report,
    Row,
    Series,
    Span,
    Table,
    Text,
    cells,
)

_USUAL_MISSING = range(2, 9)


def _named_splits(missing: int, fold: bool) -> dict[str, tuple[int, ...]]:
    """Each split's name, and West's lengths that it covers. Folded, the most even is first."""
    if not fold:
        return {f"{west}-{missing - west}": (west,) for west in range(missing, -1, -1)}
    return {
        f"{longer}-{missing - longer}": tuple(dict.fromkeys((longer, missing - longer)))
        for longer in range((missing + 1) // 2, missing + 1)
    }


def folding_in_words(missing: int | None) -> str:
    """With the most even of the splits that have a mirror image."""
    if not missing:
        return "Count a split either way round"
    longer = missing // 2 + 1
    return f"Count {longer}-{missing - longer} and {missing - longer}-{longer} together"


def _chance(split: Distribution[int], lengths: tuple[int, ...], side_deals: int = 1) -> Chance:
    ways = sum(split.ways.get(length, 0) for length in lengths)
    return Chance(ways * side_deals, split.total * side_deals)


def _likeliest(split: Distribution[int], named: dict[str, tuple[int, ...]]) -> list[str]:
    ways = {name: _chance(split, lengths).ways for name, lengths in named.items()}
    return [name for name in ways if ways[name] == max(ways.values())]


@dataclass(frozen=True)
class Splits(OneSuitQuestion):
    view = "bridge/splits"
    title = "Splits"
    explanation = (
        "How will the cards that you are missing in a suit divide? 3-2 means three with West, on "
        "your left, and two with East. A defender who is long in another suit has fewer vacant "
        "places for this one, so enter whatever the bidding or the play has told you."
    )

    suit_keys = ("missing",)

    missing: int = given(Whole(MISSING), 5)
    fold: bool = given(Switch(), False)
    overview: bool = given(Switch(), False)

    @classmethod
    def is_about(cls, values: Mapping[str, Any], holding: Holding, suit: Suit) -> bool:
        return bool(values["missing"] == len(holding.missing))

    def check(self) -> None:
        self.defenders.check_room(self.missing)
        _ = self._split

    @cached_property
    def _cards(self) -> Cards:
        return self.missing_cards(self.missing, (), tuple(Rank))

    @cached_property
    def _holdings(self) -> Holdings:
        return self.holdings_of(self._cards)

    @cached_property
    def _split(self) -> Distribution[int]:
        if self.weighing:
            return Distribution(self._holdings).map(len)
        return bridge.splits(self.missing, self.defenders.vacant)

    def answer(self, progress: Progress) -> Iterator[Report]:
        split = self._split
        spoken = self._as_spoken(split)
        best = _likeliest(split, spoken)
        chance = _chance(split, spoken[best[0]], self.defenders.side_deals)
        table = self._table(split, {length for name in best for length in spoken[name]})
        series: tuple[Series, ...] = (Series("Chance", 2),)
        if self.anything_known:
            series = (Series("After", 2), Series("Before", 3))
        either_way = len(spoken[best[0]]) > 1
        axis = "Either way round" if self.fold else "West’s cards, then East’s"
        blocks: tuple[Block, ...] = (
            *self._at_the_table(split),
            Chart("Chance of each split", table, series, axis),
            table,
            *self._one_card(),
        )
        yield Report(
            headline=self._headline(best, chance, either_way=either_way),
            blocks=(self._overview(), *blocks) if self.overview else blocks,
            working=(
                *self._counts(best[0], spoken[best[0]], chance),
                ("Its chance is ", *quotient(chance), "."),
                ("COMBIN(n,k) is the number of ways to choose k cards from n.",),
            ),
            assumptions=(f"Assumes that {self.dealing_assumed}.",),
            notices=self.notices,
            key=KeyFigure((chance,), (f"split {best[0]}{', either way' * either_way}",)),
            subject=(f"The defenders have {spelled(self.missing, self._noun)} between them.",),
        )

    def _counts(self, name: str, lengths: tuple[int, ...], chance: Chance) -> tuple[Text, Text]:
        if self.weighing:
            of_those = f"The suit splits {name} on ", Count(chance.ways), " of those."
            return self.deals_that_fit(chance.total), of_those
        return (
            (
                f"West’s hand can be dealt in {self.defenders.deals_formula} = ",
                Count(chance.total),
                f" {plural(chance.total, 'way')}. East has the rest.",
            ),
            (
                f"For {name}, choose West’s cards in this suit, then West’s other cards: "
                f"{self._formula(self._split, lengths)} = ",
                Count(chance.ways),
                ".",
            ),
        )

    def _at_the_table(self, split: Distribution[int]) -> list[Paragraph]:
        if not self.real_holdings:
            return []
        west, east = map(len, self.real_holdings)
        opening = f"{self.as_they_lay}: a {west}-{east} split, which "
        if west not in split:
            return [Paragraph((f"{opening}what you know rules out.",))]
        return [Paragraph((f"{opening}had a chance of ", _chance(split, (west,)), "."))]

    def _as_spoken(self, split: Distribution[int]) -> dict[str, tuple[int, ...]]:
        """Books count 3-1 and 1-3 as one break, so the headline does too.

        It names the sides only where they differ, and that leaves the likeliest break the same.
        """
        folded, by_side = (_named_splits(self.missing, fold) for fold in (True, False))
        if self.missing == 1 and not self.fold:
            return by_side
        (west,) = by_side[_likeliest(split, by_side)[0]]
        is_same_break = west in folded[_likeliest(split, folded)[0]]
        sides_differ = len(set(self.defenders.vacant)) > 1 or bool(self.weighing)
        return by_side if sides_differ and is_same_break and not self.fold else folded

    @property
    def _noun(self) -> str:
        return "card" if self.attached is None else self.attached.singular

    def _headline(self, likeliest: list[str], chance: Chance, *, either_way: bool) -> Text:
        noun = self._noun
        cards = spelled(self.missing, f"missing {noun}")
        names = listed(likeliest, "or")
        if chance.value == 1:
            claim = f"{cards} must split {names}"
        elif self.missing == 1:
            holders = ["West" if name == "1-0" else "East" for name in likeliest]
            claim = f"the missing {noun} is {'more likely ' if len(holders) == 1 else ''}with "
            claim += listed(holders, "or")
        else:
            claim = f"{cards} most often split {names}"
        if either_way:
            claim += ", either way round"
        if self.weighing:
            claim = f"given what you know, {claim}"
        elif self.defenders.anything_known:
            claim = f"with {self.defenders.knowledge_by_seat}, {claim}"
        if chance.value == 1:
            return (f"{capital(claim)}.",)
        return capital(claim), ", each " if len(likeliest) > 1 else ": ", chance, "."

    def _formula(self, split: Distribution[int], lengths: tuple[int, ...]) -> str:
        possible = [length for length in lengths if length in split]
        if not possible:
            return "too few vacant places"
        formulas = [self.defenders.split_formula(self.missing, length) for length in possible]
        if len(possible) == 2 and len(set(self.defenders.vacant)) == 1:
            return f"2 × {formulas[0]}"
        return " + ".join(formulas)

    def _table(self, split: Distribution[int], likeliest: set[int]) -> Table:
        before, side_deals = bridge.splits(self.missing), self.defenders.side_deals
        real_length = len(self.real_holdings[0]) if self.real_holdings else None
        rows = []
        for name, lengths in _named_splits(self.missing, self.fold).items():
            chance = _chance(split, lengths, side_deals)
            earlier = [_chance(before, lengths)] if self.anything_known else []
            formulas = () if self.weighing else (self._formula(split, lengths),)
            is_real = real_length in lengths
            label = Cell((f"{name}{ACTUAL}" if is_real else name,), strong=is_real)
            row = cells(label, Count(chance.ways), chance, *earlier, *formulas)
            matters = real_length is None and not likeliest.isdisjoint(lengths)
            rows.append(Row(row, faint=not chance.ways, matters=matters, note=formulas))
        total = split.total * side_deals
        last: list[Span] = ["All", Count(total), Chance(total, total)]
        columns = [Column("Split", "label"), Column("Combinations"), Column("Chance")]
        if self.anything_known:
            last.append(Chance(before.total, before.total))
            columns[-1:] = Column("After"), Column("Before")
        if not self.weighing:
            last.append(self.defenders.deals_formula)
            columns.append(Column("Working", "prose"))
        return Table("Every split", tuple(columns), rows, total=Row(cells(*last)), adds_up=2)

    def _one_card(self) -> list[Facts]:
        """The deal's highest missing card, or else any card that no fact names."""
        side_deals, title = self.defenders.side_deals, "one named card, such as the king"
        free = [card for card in self._cards if card not in self.cards_named]
        if not free:
            return []
        if self.attached is not None:
            title = f"the {free[0].word} of {self.attached.word}"
        elif self.cards_named:
            title = "one named card, among those that you have not placed"
        places = places_of_any_card(self.missing, self.defenders.vacant)
        if self.weighing:
            places = places_of(free[0], self._holdings)

        def held(west_lengths: range, east_lengths: range) -> Chance:
            ways = sum(
                count
                for (west, seat), count in places.items()
                if (west in west_lengths if seat == WEST else self.missing - west in east_lengths)
            )
            return Chance(ways * side_deals, self._split.total * side_deals)

        never, any_length = range(0), range(14)
        shortages = {
            "Singleton": range(1, 2),
            "Doubleton": range(2, 3),
            "Singleton or doubleton": range(1, 3),
        }
        facts = [
            Fact(("With West",), (held(any_length, never),), ("East ", held(never, any_length))),
            *(
                Fact(
                    (shortage,),
                    (held(lengths, lengths),),
                    ("West ", held(lengths, never), ", East ", held(never, lengths)),
                )
                for shortage, lengths in shortages.items()
            ),
        ]
        return [Facts(tuple(facts), title=f"Where is {title}?")]

    def _overview(self) -> Table:
        most = _USUAL_MISSING[-1]
        titles = [f"West {length}" for length in range(most + 1)]
        if self.fold:
            titles = ["Most even", "Second", "Third", "Fourth", "Fifth"]
        rows = []
        for missing in _USUAL_MISSING:
            try:
                question = replace(self, missing=missing)
            except InputError:
                continue  # what is known rules this number out
            split = bridge.splits(missing, self.defenders.vacant)
            entries: list[Text] = []
            for name, lengths in _named_splits(missing, self.fold).items():
                chance = _chance(split, lengths, self.defenders.side_deals)
                entries.append((f"{name}: ", chance) if self.fold else (chance,))
            if not self.fold:
                entries.reverse()
            entries += [()] * (len(titles) - len(entries))
            chosen = missing == self.missing
            row = cells(Cell((f"{missing} cards",), strong=chosen), *entries)
            rows.append(Row(row, tint=0 if chosen else None, asks=question))
        note = "" if len(rows) == len(_USUAL_MISSING) else "What you know rules out the rest."
        if self.weighing:
            note = "These are for any suit, so they go by vacant places alone."
        return Table(
            "Two to eight missing cards",
            (Column("Missing", "label"), *map(Column, titles)),
            rows,
            note=(note,) if note else (),
        )
