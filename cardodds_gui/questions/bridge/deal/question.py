"""Bridge: what are the odds in every suit of this deal?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardodds_gui.odds.bridge.card_play import first_leaders
from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.saying import said, said_together
from cardodds_gui.odds.conditions.statements import AllOf
from cardodds_gui.odds.conditions.unseen import ways
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.bridge.deal import defenders_cards, real_layout
from cardodds_gui.questions.bridge.deal.board import BoardInputs
from cardodds_gui.questions.bridge.deal.headline import (
    headline,
    key_figure,
    most_telling,
    top_total,
)
from cardodds_gui.questions.bridge.deal.links import SuitLinks
from cardodds_gui.questions.bridge.deal.suit_odds import SuitOdds, without_facts
from cardodds_gui.questions.bridge.deal.tricks_table import tricks_table
from cardodds_gui.questions.bridge.deal_inputs import EVERY_LAYOUT, contradictions
from cardodds_gui.questions.bridge.offers import tricks_played
from cardodds_gui.questions.bridge.suit_combination.inputs import PROVEN
from cardodds_gui.questions.working import added, exact_quotient
from cardodds_gui.report import Block, Count, Facts, Report, Status, Text

_LAYOUTS_SOLVED_AT_ONCE = 100


@dataclass(frozen=True)
class WholeDeal(BoardInputs):
    view = "bridge/deal"
    title = "Deal"
    explanation = (
        "Give dummy’s hand and yours, or open a board, and add what the bidding and the play have "
        "told you. Top tricks can be cashed at once, however the cards lie. Each further chance is "
        "for one suit played by itself, so it is not the chance of the contract. Click a suit for "
        "its best line. West is on your left."
    )

    def check(self) -> None:
        _ = self.deal, self.final_contract, self.opening_lead, self.real_hands

    def answer(self, progress: Progress) -> Iterator[Report]:
        deal, links = self.deal, SuitLinks(self)
        suits = [SuitOdds.unsolved(deal, suit) for suit in Suit]
        of_the_defenders = (
            *defenders_cards.honours(self, links),
            defenders_cards.breaks(self, links),
            *defenders_cards.points(self),
        )
        narrowing = tuple(self._narrowing(progress))
        real = self.real_hands
        notices = (*self.uncounted, *(contradictions(deal.facts, real) if real else ()))

        def report(real_lies: Sequence[Block] = ()) -> Report:
            table = tricks_table(self, suits, links.hint)
            return Report(
                headline=headline(suits, self.final_contract),
                blocks=(self.diagram(), table, *real_lies, *of_the_defenders),
                working=(*narrowing, *self._working(suits)),
                assumptions=self._assumptions,
                warrant=PROVEN,
                notices=notices,
                key=key_figure(suits),
            )

        def by_suit(_: float) -> None:
            progress(sum(each.is_solved for each in suits) / len(suits))

        sizes = {
            each.suit: len(deal.combination(each.suit).layouts)
            for each in suits
            if not each.is_solved
        }
        for suit in sorted(sizes, key=sizes.__getitem__):
            if sizes[suit] > _LAYOUTS_SOLVED_AT_ONCE:
                yield replace(report(), status=Status.PARTIAL, fleeting=True)
            suits[suit] = suits[suit].solved(deal, by_suit)
        if not real:
            yield report()
            return
        if any(size > _LAYOUTS_SOLVED_AT_ONCE for size in sizes.values()):
            yield replace(report(), status=Status.PARTIAL, fleeting=True)
        leaders = first_leaders(tricks_played(self.inputs()))
        lies = tuple(
            real_layout.real_lie(deal, each, real, leaders.get(each.suit), progress)
            for each in suits
        )
        yield report((real_layout.real_diagram(deal, real), Facts(lies, "Wrong, or unlucky?")))

    def _narrowing(self, progress: Progress) -> Iterator[Text]:
        plain = without_facts(self.deal)
        yield EVERY_LAYOUT
        if self.facts:
            steps: list[Text] = []
            for count, fact in enumerate(self.facts, 1):
                progress(0)
                left = ways(plain, AllOf(self.facts[:count]))
                steps.append((f"“{capital(said(fact))}” leaves ", Count(left), ". "))
            yield tuple(span for step in steps for span in step)

    def _working(self, suits: Sequence[SuitOdds]) -> Iterator[Text]:
        tops = [each.top for each in suits]
        capped = ", and a deal has only 13 tricks" if sum(tops) > top_total(suits) else ""
        yield (
            "Top tricks can be cashed whatever the lie, without losing the lead. Spades first: ",
            *added(tops),
            f" = {sum(tops)}{capped}.",
        )
        if telling := most_telling(suits):
            odds, target = telling
            yield (
                f"The best line for {odds.tricks(target)} succeeds on ",
                *exact_quotient(odds.after[target]),
                ".",
            )

    @property
    def _assumptions(self) -> Text:
        known = said_together(self.facts) or "nothing is known of the defenders’ cards"
        return (
            f"Assumes that {known}. Each suit is played by itself, with plenty of entries and no "
            "ruffs, against expert defenders who never lead it.",
        )
