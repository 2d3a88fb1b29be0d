"""Bridge: finesse against a missing honour, or play for the drop?"""

from collections.abc import Iterator
from dataclasses import dataclass

from cardodds_gui.odds.bridge.finesse import placings
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import EAST, WEST, Suit, written
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, listed, plural
from cardodds_gui.questions.bridge.finesse_or_drop.headline import (
    best_plan,
    headline,
    with_the_fit,
    without_intermediates,
)
from cardodds_gui.questions.bridge.finesse_or_drop.inputs import (
    HONOURS,
    RANKS,
    SEATS,
    FinesseInputs,
)
from cardodds_gui.questions.bridge.finesse_or_drop.tables import (
    before_and_after,
    split_table,
    trend,
)
from cardodds_gui.questions.bridge.intermediates import plain_holding, shortfall
from cardodds_gui.questions.bridge.suit_combination.goals import solver_for
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.questions.working import added, exact_quotient
from cardodds_gui.report import (
    Chance,
    Count,
    Fact,
    Facts,
    KeyFigure,
    Link,
    Paragraph,
    Report,
    Table,
    Text,
)


@dataclass(frozen=True)
class FinesseOrDrop(FinesseInputs):
    view = "bridge/finesse-or-drop"
    title = "Finesse or drop"
    explanation = (
        "You lack one honour and hold all the higher ones. Do you finesse against it, or play "
        "your top cards and hope that it drops? “Eight ever, nine never” says to finesse for a "
        "queen with eight cards but not with nine. See how little it takes to change that."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        every, finesse, drop = self.chances(self.placings)
        splits = split_table(self)
        onside = SEATS[self.through]
        *cashed, top_card = (rank.word for rank in self.top_cards)
        lead = f"Cash the {listed(cashed)}, then lead" if cashed else "Lead"
        start = f"{lead} through {onside}"
        other_way = self.other_way
        plans = [
            Fact(
                (f"Finesse through {onside}" if other_way else "Finesse",),
                (finesse,),
                (f"{start} and finesse.",),
                series=0,
            ),
            Fact(("Drop",), (drop,), (f"{start} to the {top_card}.",), series=1),
        ]
        if other_way:
            title, link = f"Finesse through {SEATS[other_way.through]}", "Show that way ›"
            other_finesse, other_drop = other_way.plans
            aside = ("The drop that way is ", other_drop, ". ") if other_drop != drop else ()
            plans.append(Fact((title,), (other_finesse,), (*aside, Link(link, other_way))))
        if self.attached is None:
            opening, key = headline(self, other_way), best_plan(self)
            notes = self._with_small_cards(progress)
        else:
            opening, key, note = self._with_the_deals_cards(self.attached, progress)
            notes = [note]
        dealing: Text = (
            f"West’s hand can be dealt in {self.defenders.deals_formula} = ",
            Count(every.total),
            f" {plural(every.total, 'way')}. ",
            f"A defender with k of the {self.missing} missing has the "
            f"{HONOURS[self.honour]} on k in {self.missing} of those deals.",
        )
        yield Report(
            headline=opening,
            blocks=(
                Facts(tuple(plans)),
                *self._at_the_table(),
                *notes,
                splits,
                *(before_and_after(self) if self.weighing else trend(self)),
            ),
            working=(
                self.deals_that_fit(every.total) if self.weighing else dealing,
                ("Finesse: ", *_sum(splits, 2), *exact_quotient(finesse), "."),
                ("Drop: ", *_sum(splits, 3), *exact_quotient(drop), "."),
                (
                    f"Both plans play the {top_card} if {onside} plays the {HONOURS[self.honour]} "
                    "or shows out, and both take a marked finesse.",
                ),
            ),
            assumptions=(
                "Assumes enough entries and intermediates to repeat the finesse, and that small "
                f"cards are played first. {capital(self.dealing_assumed)}.",
            ),
            notices=self.notices,
            key=key,
            subject=(f"{with_the_fit(self)}, the finesse is through {onside}.",),
        )

    def _at_the_table(self) -> list[Paragraph]:
        if not self.real_holdings:
            return []
        west = self.real_holdings[0]
        holder = WEST if RANKS[self.honour] in west else EAST
        (real,) = placings(self.honour, self.missing, self.through, {(len(west), holder): 1})
        outcome = {
            (True, True): "both plans would have won",
            (True, False): "only the finesse would have won",
            (False, True): "only the drop would have won",
            (False, False): "both plans would have lost",
        }[real.fate.finesse_wins, real.fate.drop_wins]
        return [Paragraph((f"{self.as_they_lay}, so {outcome}.",))]

    def _with_the_deals_cards(
        self, suit: Suit, progress: Progress
    ) -> tuple[Text, KeyFigure, Paragraph]:
        """The headline, its figure, and how the suit's own cards compare with the plans."""
        held, other_way = SuitCombination.of_deal(self, suit), self.other_way
        assert held
        holding = held.combination.holding
        chance = solver_for(held.combination).chance(holding.rounds, progress)
        planned = max(way.best_chance for way in (self, other_way) if way)
        cards = " opposite ".join(suit.sign + written(hand, "\u00a0") for hand in holding.hands)
        opening, key = headline(self, other_way), best_plan(self)
        note: Text = (f"You hold {cards}. ",)
        if chance < planned:
            opening = without_intermediates(self, Chance.of(chance))
            key = KeyFigure((Chance.of(chance),), ("with your cards",))
            note = (f"The figures here need better intermediates than {cards}. ",)
        elif chance > planned:
            note = (
                f"With {cards}, another line loses no trick ",
                Chance.of(chance),
                " of the time. ",
            )
        return opening, key, Paragraph((*note, Link("See the best line ›", held)))

    def _with_small_cards(self, progress: Progress) -> list[Paragraph]:
        """What Suit combination makes of the suit with small cards, if that is less."""
        holding = plain_holding(self.honour, self.fit, self.through)
        if holding is None or self.weighing:
            return []
        plain = SuitCombination(**self.shared(), holding=holding, vacant=self.vacant)
        found = shortfall(Solver(plain.combination), progress)
        if found is None:
            return []
        cards = " opposite ".join(map(" ".join, holding.split(" opposite ")))
        sentence = (
            "The ",
            Chance.of(found.with_intermediates),
            f" needs intermediates: {cards} has only ",
            Chance.of(found.as_held),
            ". ",
            Link("See that suit ›", plain),
        )
        return [Paragraph(sentence)]


def _sum(table: Table, column: int) -> Text:
    """`a + b + c deals win, so `, or nothing if the column has only one count to add."""
    terms = [row.cells[column].text[0] for row in table.rows]
    wins = [term.ways for term in terms if isinstance(term, Chance) and term.ways]
    if len(wins) < 2:
        return ()
    return *added(wins), " deals win, so "
