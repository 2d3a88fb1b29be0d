"""What the words so far have settled, which a later phrase may leave unsaid."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from cardodds_gui.odds.cards import DEFENDERS, SOUTH, Seat, Suit
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.meanings import spelled_out
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import (
    Holder,
    InSuit,
    Length,
    Side,
    Simple,
    Statement,
    SuitChoice,
    holders_in,
    other_defender,
    simple_parts,
    suits_in,
)
from cardodds_gui.odds.conditions.suit_choices import OWN_TRUMPS, TRUMPS, could_be_a_total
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
    unplaced: dict[Statement, InSuit] = field(default_factory=dict)
    """Such as `a singleton`, which leave their suit unsaid. Each is under its finished form."""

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
        (name,) = phrase.choices
        if name == OWN_TRUMPS and len(self.seats) == 1 and isinstance(self.seats[0], Seat):
            name = TRUMPS[(self.seats[0] - SOUTH) % len(Seat)]
        for choice in self.setting.suit_choices:
            if choice.name == name:
                return choice
        raise InputError(f"Name the suit in {phrase.quoted}, as in “3 spades”.")

    def as_kept(self, statement: Statement) -> Statement:
        """Facts keep no shortcuts."""
        return statement if self.setting else spelled_out(statement)

    def finished(self, phrase: Phrase, statement: Statement) -> Statement:
        """What a rule made of the phrase, as a fact or as a part of a question."""
        self._check_is_of_one_hand(phrase, statement)
        if not phrase.choices:
            kept = self.as_kept(statement)
            if isinstance(statement, InSuit) and statement.choice.any_will_do:
                self.unplaced[kept] = statement
            return kept
        is_of_a_suit = (isinstance(s, InSuit) or len(suits_in(s)) == 1 for s in self.said)
        if "same" in phrase.text.lower() and any(is_of_a_suit):
            example = "“a six-card suit headed by AK”"
            raise InputError(f"Put “some” for “the same”, or say it in one, as in {example}.")
        choice = self.suit_choice(phrase)
        if could_be_a_total(choice) and "number" in phrase and "each of" not in phrase.text.lower():
            raise InputError(f"Suits cannot be added up, so say “in each of” in {phrase.quoted}.")
        return InSuit(choice, statement)

    def _check_is_of_one_hand(self, phrase: Phrase, statement: Statement) -> None:
        """`They have a void` is of either hand, where `they have no spades` is of both."""
        is_of_a_side = any(isinstance(holder, Side) for holder in holders_in(statement))
        if (
            is_of_a_side
            and ("short" in phrase or re.search("[- ]card (?!in)", phrase.text))
            and "fit" not in phrase
        ):
            raise InputError(f"Say which player has {phrase.quoted}, or say “fit” for two hands.")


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
