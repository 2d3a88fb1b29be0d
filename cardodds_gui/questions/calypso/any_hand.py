"""Calypso: any question about one hand from the pack."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardodds_gui.inputs import given
from cardodds_gui.odds.calypso.any_hand import hand_from, setting_of
from cardodds_gui.odds.cards import SOUTH, Seat
from cardodds_gui.odds.conditions.meanings import spelled_out
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import (
    Holder,
    InSuit,
    Points,
    cards_in,
    holders_in,
    simple_parts,
)
from cardodds_gui.odds.conditions.unseen import only_seat
from cardodds_gui.odds.english import listed
from cardodds_gui.questions.asking.population import Population
from cardodds_gui.questions.asking.question import AskingQuestion, QuestionText
from cardodds_gui.questions.calypso.deal import CalypsoQuestion, seats_of
from cardodds_gui.report import Text


@dataclass(frozen=True)
class AnyHand(AskingQuestion, CalypsoQuestion):
    view = "calypso/any-hand"
    title = "Any hand"
    explanation = (
        "Ask your own question about one hand from this pack. Type it, or build it a condition at "
        "a time, and click a condition to change it. With no condition at all, the chart is the "
        "plain table of points, shapes or lengths. Other games’ packs are under Game."
    )

    asked: str = given(QuestionText(), "I have 5+ of my trumps and I have 2+ aces")

    @classmethod
    def setting_for(cls, inputs: Mapping[str, Any]) -> Setting:
        pack = cls.read_each({name: inputs[name] for name in ("decks", "cards", "ranks")})
        seats = seats_of(inputs["my_suit"], inputs["left_suit"])
        return setting_of(pack["decks"], pack["cards"], seats, pack["ranks"])

    @classmethod
    def holders_on_offer(cls, inputs: Mapping[str, Any]) -> Sequence[Holder]:
        return (SOUTH,)

    def check(self) -> None:
        CalypsoQuestion.check(self)
        AskingQuestion.check(self)

    def check_holders(self, holders: Sequence[Holder], field: str) -> None:
        only_seat(holders, SOUTH, field)

    @property
    def charted_holder(self) -> Seat:
        return only_seat(holders_in(*self.statements), SOUTH, "")

    def population(self) -> Population:
        hand = hand_from(self.remainder, self.cards, self.charted_holder)
        every_hand = math.comb(self.pack_size(self.decks), self.cards)
        first_deal = hand_from(self.whole_pack, self.cards, self.charted_holder)
        return Population(
            hand,
            "hand",
            hand.copies,
            self.cards,
            working=(self.deals_working(every_hand),),
            assumption=f"{self._pack_and_terms} {self.assumption}",
            plain_seats=() if self.is_later else tuple(Seat),
            counted=not self.is_later,
            lifetime=None if self.is_later else math.prod(self.lifetime),
            first_deal=first_deal if self.is_later else None,
        )

    @property
    def _pack_and_terms(self) -> str:
        sentence = self.pack_in_words
        parts = [*simple_parts(*self.statements)]
        choices = dict.fromkeys(part.choice for part in parts if isinstance(part, InSuit))
        owned = [f"{c.name} are the {c.suits[0].word} alone" for c in choices if len(c.suits) == 1]
        sentence += f", and {listed(owned)}." if owned else "."
        has_points = any(isinstance(part, Points) for part in parts)
        if has_points or self.chart_by == "points":
            sentence += " Points are ace 4, king 3, queen 2 and jack 1."
        return sentence

    @property
    def notices(self) -> tuple[Text, ...]:
        named = {rank for _, rank in cards_in(*map(spelled_out, self.statements))}
        lacking = sorted(named - self.whole_pack.copies[0].keys(), reverse=True)
        words = [rank.word for rank in lacking]
        return ((f"This short pack has no {listed(words, 'or')}.",),) if words else ()
