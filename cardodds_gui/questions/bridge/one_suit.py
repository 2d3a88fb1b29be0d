"""What the one-suit views share: they count from the deal, or else from vacant places."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from cardodds_gui.inputs import Wholes, given
from cardodds_gui.odds.bridge.deal import KNOWN, Deal, deal_of
from cardodds_gui.odds.bridge.division import NOTHING_KNOWN, VACANT, VACANT_RULE
from cardodds_gui.odds.bridge.suit.combination import Holdings
from cardodds_gui.odds.bridge.suit.holding import Holding
from cardodds_gui.odds.cards import (
    EAST,
    SUIT_SPELLINGS,
    WEST,
    Cards,
    Suit,
    cards_of,
    written,
)
from cardodds_gui.odds.conditions.saying import said, said_together
from cardodds_gui.odds.conditions.statements import Length, Statement, about, cards_in
from cardodds_gui.odds.english import capital, listed, plural
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.bridge.deal_inputs import DealInputs, contradictions
from cardodds_gui.questions.bridge.deal_suits import (
    DEAL_SUIT,
    NO_SUIT,
    hands_in,
    holding_in,
    moving_to,
    suit_inputs,
)
from cardodds_gui.questions.bridge.defenders import Defenders
from cardodds_gui.report import Count, Link, Text

ACTUAL = " (actual)"  # marks the row for how the cards really lay


def why_left_out(facts: tuple[Statement, ...]) -> str:
    if not facts:
        return ""
    named = listed([f"“{capital(said(fact))}”" for fact in facts])
    needs, it_is = ("needs", "it is") if len(facts) == 1 else ("need", "they are")
    are_lengths = all(isinstance(fact, Length) for fact in facts)
    instead = ", or both defenders’ exact lengths" if are_lengths else ""
    return f"{named} {needs} both hands{instead}, so {it_is} left out of these figures. "


@dataclass(frozen=True)
class OneSuitQuestion(DealInputs):
    """It is attached to the deal while a `deal_suit` is chosen and its own suit is the deal's."""

    suit_keys: ClassVar[tuple[str, ...]]  # the inputs that say which suit it is about

    vacant: tuple[int, ...] = given(Wholes(VACANT, VACANT_RULE), NOTHING_KNOWN)
    deal_suit: str = given(DEAL_SUIT, NO_SUIT)

    @classmethod
    @abstractmethod
    def is_about(cls, values: Mapping[str, Any], holding: Holding, suit: Suit) -> bool:
        """Whether the values of the `suit_keys` describe that suit."""

    @classmethod
    def _suits_to_try(cls, chosen: Suit) -> tuple[Suit, ...]:
        return (chosen,)

    @classmethod
    def attached_suit(cls, inputs: Mapping[str, Any]) -> Suit | None:
        with suppress(InputError):
            names = ("deal_suit", "vacant", *cls.suit_keys)
            values = cls.read_each({name: inputs[name] for name in names})
            if values["deal_suit"] == NO_SUIT or values["vacant"] != NOTHING_KNOWN:
                return None
            if hands := hands_in(inputs):
                for suit in cls._suits_to_try(SUIT_SPELLINGS[values["deal_suit"]]):
                    if cls.is_about(values, holding_in(hands, suit), suit):
                        return suit
        return None

    @classmethod
    def suit_in_question(cls, inputs: Mapping[str, Any]) -> Suit | None:
        return cls.attached_suit(inputs)

    @classmethod
    def has_the_deal(cls, inputs: Mapping[str, Any]) -> bool:
        return cls.attached_suit(inputs) is not None

    @classmethod
    def of_deal(cls, question: DealInputs, suit: Suit) -> Self | None:
        inputs = suit_inputs(question.hands, suit)
        if not inputs.keys() >= {*cls.suit_keys}:
            return None
        own = {name: inputs[name] for name in ("deal_suit", *cls.suit_keys)}
        return cls(**question.shared(), **own)

    @classmethod
    def follow_on(cls, before: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """Choosing a suit of the deal brings all three views to it."""
        after = {**before, **changes}
        if changes.get("deal_suit", NO_SUIT) == NO_SUIT or (hands := hands_in(after)) is None:
            return {}
        is_as_it_was = hands == hands_in(before) and after["deal_suit"] == before["deal_suit"]
        if is_as_it_was and changes.keys() & {*cls.suit_keys}:
            return {}  # a link within the view, which gives every input again
        return moving_to(before, hands, SUIT_SPELLINGS[after["deal_suit"]])

    @cached_property
    def attached(self) -> Suit | None:
        return self.attached_suit(self.inputs())

    @cached_property
    def this_suit(self) -> Suit | None:
        return self.suit_in_question(self.inputs())

    @cached_property
    def deal(self) -> Deal:
        """Only while it is attached."""
        assert self.attached is not None
        facts = dict.fromkeys(about(fact, self.attached) for fact in self.facts)
        return deal_of(*self.hands, tuple(facts))

    @cached_property
    def defenders(self) -> Defenders:
        """While it is attached, the deal has all that is known."""
        if self.attached is not None:
            return Defenders()
        known = Defenders.from_facts(self.facts, self.this_suit)
        if not known.side_suits:
            return replace(known, vacant=(self.vacant[0], self.vacant[1]))
        if self.vacant not in (NOTHING_KNOWN, known.vacant):
            raise InputError(
                f"The other suits leave {known.vacant[0]} and {known.vacant[1]} vacant places, "
                f"not {self.vacant[0]} and {self.vacant[1]}.",
                "vacant",
            )
        return known

    @property
    def weighing(self) -> tuple[Statement, ...]:
        """The facts in use that vacant places cannot stand for."""
        return self.defenders.in_this_suit if self.attached is None else self.deal.facts

    @property
    def anything_known(self) -> bool:
        return bool(self.weighing) or self.defenders.anything_known

    @property
    def cards_named(self) -> Cards:
        """By the facts, with no deal."""
        return cards_of({rank for _, rank in cards_in(*self.defenders.in_this_suit)})

    def missing_cards(self, number: int, certain: Cards, others: Cards) -> Cards:
        """For a view that knows only their `number`: any that facts name, and some `others`."""
        if self.attached is not None:
            return self.deal.missing[self.attached]
        for rank in self.cards_named:
            if rank not in certain + others:
                raise InputError(f"The {rank.word} is yours, so no defender can hold it.", KNOWN)
        named = cards_of({*certain, *self.cards_named})
        if len(named) > number:
            sentence = f"That names {len(named)} missing cards, and the defenders have {number}."
            raise InputError(sentence, KNOWN)
        unnamed = [rank for rank in others if rank not in named]
        return cards_of([*named, *unnamed[: number - len(named)]])

    def holdings_of(self, missing: Cards) -> Holdings:
        """Without the ways to deal any side suits, which multiply every count alike."""
        if self.attached is None:
            return self.defenders.holdings(missing)
        return self.deal.holdings(self.attached)

    @property
    def dealing_assumed(self) -> str:
        """To follow “Assumes that”."""
        dealt, sides = "the defenders’ cards are dealt at random", self.defenders.knowledge_by_seat
        if self.weighing:
            given_that = f"{dealt}, given that {said_together(self.weighing)}"
            return f"{given_that}, with {sides}" if self.defenders.anything_known else given_that
        known = f"beyond {sides}" if self.defenders.anything_known else "of their hands"
        return f"{dealt}, and nothing is known {known}"

    def deals_that_fit(self, fitting: int) -> Text:
        """Opens the working where there is `weighing` to do."""
        return (
            f"West’s hand can be dealt in {self.defenders.deals_formula} = ",
            Count(self.defenders.deals),
            f" {plural(self.defenders.deals, 'way')}, of which ",
            Count(fitting),
            f" {'fits' if fitting == 1 else 'fit'} what you know. East has the rest.",
        )

    @cached_property
    def real_holdings(self) -> tuple[Cards, Cards] | None:
        """West's and East's cards in this suit, where the record has them."""
        with suppress(InputError):  # which the Deal view points out
            if self.attached is not None and (hands := self.real_hands):
                return hands[WEST][self.attached], hands[EAST][self.attached]
        return None

    @property
    def as_they_lay(self) -> str:
        """Starts a sentence."""
        assert self.real_holdings
        west, east = (
            "the singleton " * (len(cards) == 1) + written(cards, "\u00a0") if cards else "none"
            for cards in self.real_holdings
        )
        return f"At the table West had {west} and East had {east}"

    @property
    def notices(self) -> tuple[Text, ...]:
        if self.real_holdings and self.real_hands:
            return contradictions(self.weighing, self.real_hands)
        return tuple(filter(None, [self._on_the_deal()]))

    def _on_the_deal(self) -> Text:
        # Imported late, because that view links to these.
        from cardodds_gui.questions.bridge.deal.question import WholeDeal

        needs = why_left_out(self.defenders.left_out)
        if self.attached is None and self.deal_suit != NO_SUIT and hands_in(self.inputs()):
            suit = SUIT_SPELLINGS[self.deal_suit]
            back = Link("See the deal ›", WholeDeal)
            with suppress(InputError):
                if attached := self.of_deal(self, suit):
                    back = Link(f"Back to the deal’s {suit.word} ›", attached)
            return f"These cards are not in your deal, so this view is detached. {needs}", back
        return (needs, Link("Enter the hands ›", WholeDeal)) if needs else ()
