"""What the words so far have settled, which a later phrase may leave unsaid."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cardodds_gui.odds.cards import DEFENDERS, Seat, Suit
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.meanings import spelled_out
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import (
    Holder,
    InSuit,
    Length,
    Simple,
    Statement,
    SuitChoice,
    other_defender,
    simple_parts,
)
from cardodds_gui.odds.limits import InputError


@dataclass
class Scene:
    setting: Setting | None = None
    """Of a question. Facts have none."""
    seats: tuple[Holder, ...] = ()
    """The subject of the last clause."""
    verb: str | None = "has"
    """None where it would not be safe to carry the last one over."""
    denying: bool = False
    topic: Suit | None = None
    """From a heading, as in `Hearts: West has the king`."""
    said: list[Statement] = field(default_factory=list)
    """Since the subject was named."""
    said_before: list[Statement] = field(default_factory=list)
    """Of the subject before that."""
    named_seats: set[Holder] = field(default_factory=set)
    named_suit: bool = False
    suitless_card: Phrase | None = None
    suits_bid: dict[Holder, tuple[Suit, int | None]] = field(default_factory=dict)
    """Each with its level, if that was given."""
    seatless_breaks: list[Suit | None] = field(default_factory=list)
    clauses: int = 0

    def turn_to(self, *seats: Holder) -> None:
        self.seats = seats
        self.named_seats |= {*seats}
        self.said_before, self.said = self.said or self.said_before, []

    @property
    def only_fact_before(self) -> Simple | None:
        """What `East 3` counts, in `West has 5 hearts, East 3`."""
        parts = list(simple_parts(*self.said_before))
        return parts[0] if len(parts) == 1 and not self.said else None

    def suit_of(self, phrase: Phrase) -> Suit | None:
        """For a phrase about one suit's length, which need not name it."""
        named: list[Suit | None] = phrase.values("sign", "suit", "suits")
        if named:
            return named[-1]
        if self.topic is not None or not self.named_suit:
            return self.topic
        if isinstance(before := self.only_fact_before, Length):
            return before.suit
        raise InputError(f"Say which suit {phrase.quoted} is about.")

    def other_defender(self, seat: Holder, phrase: Phrase) -> Seat:
        """For a phrase that shares out the missing cards."""
        if self.setting and not self.setting.is_a_deal:
            raise InputError(f"{phrase.quoted} is about two hands, so say just what one holds.")
        if seat not in DEFENDERS:
            raise InputError(f"Only West or East can be the subject of {phrase.quoted}.")
        return other_defender(seat)

    def suit_choice(self, phrase: Phrase) -> SuitChoice:
        """For a phrase that has a name such as `a major`."""
        assert self.setting
        if len(phrase.choices) > 1:
            raise InputError(f"Give each suit by itself in place of {phrase.quoted}.")
        for choice in self.setting.suit_choices:
            if choice.name in phrase.choices:
                return choice
        raise InputError(f"Name the suit in {phrase.quoted}, as in “3 spades”.")

    def finished(self, phrase: Phrase, statement: Statement) -> Statement:
        """What a rule made of the phrase, as a fact or as a part of a question."""
        if self.setting is None:
            return spelled_out(statement)
        return InSuit(self.suit_choice(phrase), statement) if phrase.choices else statement


Rule = Callable[[Phrase, Holder, Scene], Statement]
"""Gives what a phrase says of a seat."""
Rules = dict[str, Rule]
"""By their patterns."""


def rule(rules: Rules, *patterns: str) -> Callable[[Rule], Rule]:
    def listed(function: Rule) -> Rule:
        rules.update(dict.fromkeys(patterns, function))
        return function

    return listed


def refuse(rules: Rules, sentence: str, *patterns: str) -> None:
    """For phrases with two likely meanings. The sentence has {} for the phrase."""

    @rule(rules, *patterns)
    def refusal(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
        raise InputError(sentence.format(phrase.quoted))
