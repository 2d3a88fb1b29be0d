"""Calypso: given my hand, what do the other three hold?"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from cardodds_gui.inputs import Switch, given
from cardodds_gui.odds.calypso.pack import top_ranks
from cardodds_gui.odds.calypso.remainder import Remainder
from cardodds_gui.odds.calypso.table import HAND, Opponents, suit_length
from cardodds_gui.odds.cards import Hand, Rank, Suit, card_count, read_hand, with_signs
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import counted, ordinal, spelled, word
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.calypso.cards import OneCard, SomeCards
from cardodds_gui.questions.calypso.deal import FIRST_DEAL, CalypsoQuestion, key_figure, suit_column
from cardodds_gui.report import (
    Block,
    Chance,
    Chart,
    Column,
    Facts,
    KeyFigure,
    OnScreen,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

_LENGTHS_CHARTED = 9


@dataclass(frozen=True)
class AtTheTable(CalypsoQuestion):
    view = "calypso/at-the-table"
    title = "At the table"
    explanation = (
        "A lead of your own trump suit wins, whatever its rank, unless a player who cannot follow "
        "trumps it with their own. An opponent can do that on the third round, say, if dealt "
        "fewer than three cards of your suit and at least one trump."
    )

    hand: Hand = given(SomeCards(), read_hand("AK972.KT5.A83.J4", "hand"))  # noqa: RUF009
    chosen_card: tuple[Suit, Rank] = given(OneCard(), (Suit.DIAMONDS, Rank.ACE))
    or_more: bool = given(Switch(), False)

    def check(self) -> None:
        super().check()
        if self.cards > HAND:
            raise InputError(f"This view takes hands of up to {HAND} cards.", "cards")
        self.check_four_hands()
        _ = self._unseen
        if (held := card_count(self.hand)) not in (0, self.cards):
            mend = (
                f"add {word(self.cards - held)} more"
                if held < self.cards
                else f"take {word(held - self.cards)} out"
            )
            raise InputError(f"That is {counted(held, 'card')} of {self.cards}: {mend}.", "hand")
        suit, rank = self.chosen_card
        if rank not in top_ranks(self.ranks):
            card = f"{rank.word} of {suit.word}"
            raise InputError(f"This short pack has no {card}.", "chosen_card")

    @cached_property
    def _unseen(self) -> list[Remainder]:
        return [remainder.without(self.hand, "hand") for remainder in self.remainders]

    def answer(self, progress: Progress) -> Iterator[Report]:
        opponents = [Opponents(unseen, self.seats, self.cards) for unseen in self._unseen]
        rounds = range(1, len(self.hand[self.seats.mine]) + 1)
        trumped = [[[*map(Chance.of, deal.can_trump(n))] for deal in opponents] for n in rounds]
        progress(0.6)
        hand = f" You hold {with_signs(self.hand)}." if card_count(self.hand) else ""
        yield Report(
            headline=self._headline([[deal[2] for deal in deals] for deals in trumped]),
            blocks=(*self._rounds(trumped), self._copies(), *self._lengths(opponents)),
            working=self._working(trumped),
            assumptions=(
                self.the_pack,
                f"{self.assumption}{hand} These are the cards as dealt, with no inference "
                "from play. Any personal trump beats a trump lead, however low.",
            ),
            key=KeyFigure((trumped[0][0][2],), ("on the first round",)) if trumped else None,
        )

    def _headline(self, by_round: list[list[Chance]]) -> Text:
        if not card_count(self.hand):
            prompt = OnScreen((f" Click or type your hand for deal {self.deal}.",))
            return "No card has been seen yet.", prompt
        if not by_round:
            return ("You have no trumps to lead.",)
        opening = "The chance that an opponent can trump your first trump lead is "
        if self.is_later or len(by_round) == 1:
            return opening, *self.beside_first_deal(*by_round[0])
        later = (
            span
            for name, (chance,) in zip(("second", "third"), by_round[1:], strict=False)
            for span in (f"; your {name}, ", chance)
        )
        return opening, by_round[0][0], *later, "."

    def _rounds(self, trumped: list[list[list[Chance]]]) -> tuple[Block, ...]:
        if not trumped:
            return ()
        rows = [
            Row(cells(ordinal(number), left, right, either, *(deal[2] for deal in first)))
            for number, ((left, right, either), *first) in enumerate(trumped, 1)
        ]
        titles = ["On your left", "On your right", "Either"]
        if self.is_later:
            titles.append(FIRST_DEAL)
        table = Table("Who can trump", (Column("Round", "label"), *map(Column, titles)), rows)
        series = (Series(f"Deal {self.deal}", 3), Series(FIRST_DEAL, 4))[: len(self._unseen)]
        return Chart("An opponent can trump", table, series, "Round of your suit"), table

    def _copies(self) -> Facts:
        suit, rank = self.chosen_card
        unseen = self._unseen[0].copies[suit][rank]
        card = f"{rank.word} of {suit.word}"
        which = "another" if rank in self.hand[suit] else "an" if card[0] in "ae" else "a"
        facts = []
        for hands, holder, note in (
            (1, "Any one player", "Partner, or either side of you"),
            (2, "The opponents", "One of them, or both"),
            (3, "Any of the three", "Otherwise none is in this deal"),
        ):
            held = (
                deal.copies_among(hands * self.cards, suit, deal.copies[suit][rank])
                for deal in self._unseen
            )
            chance, *first = (Chance.of(copies.at_least(1)) for copies in held)
            facts.append(key_figure(holder, chance, *first, note=(note,)))
        copies = f"{word(unseen)} {'copy' if unseen == 1 else 'copies'} unseen"
        return Facts(tuple(facts), f"Who holds {which} {card}? ({copies})")

    def _length_row(self, length: int, suits: list[Distribution[int]]) -> Row:
        if self.or_more:
            return Row(cells(f"{length}+", *(Chance.of(suit.at_least(length)) for suit in suits)))
        chances = (Chance.of(suit.get(length, Fraction())) for suit in suits)
        return Row(cells(str(length), *chances))

    def _lengths(self, opponents: list[Opponents]) -> tuple[Block, ...]:
        tables = []
        for unseen, both, when in zip(
            self._unseen, opponents, ("", " in the first deal"), strict=False
        ):
            suits = [
                *(suit_length(unseen, suit, self.cards) for suit in Suit),
                both.longer_trumps(),
            ]
            lengths = range(1 if self.or_more else 0, max(map(max, suits)) + 1)
            rows = [self._length_row(length, suits) for length in lengths]
            owners = (suit_column(suit, self.seats) for suit in Suit)
            whose = "Opponent’s trumps are for whichever opponent has more of their own."
            longer = Column(
                "Opponent’s trumps", "number", "Longer opponent", () if when else (whose,)
            )
            note = ("Until a card is played, all three have the same chances.",)
            columns = Column("Length", "label"), *owners, longer
            title = f"Each other player’s length in each suit{when}"
            tables.append(Table(title, columns, rows, note=() if when else note))
        series = tuple(Series(column.title, at) for at, column in enumerate(columns[1:5], 1))
        title = "Another player’s lengths"
        return Chart(title, tables[0], series, "Cards", most_rows=_LENGTHS_CHARTED), *tables

    def _working(self, trumped: list[list[list[Chance]]]) -> tuple[Text, ...]:
        unseen = self._unseen[0]
        working: list[Text] = [(self.remainder_working,)] if self.is_later else []
        working.append(
            (
                f"The opponents’ {2 * self.cards} cards come together from the {unseen.size} that "
                "you cannot see, and are then shared between them in every way.",
            )
        )
        for number, (chances, *_) in enumerate(trumped[:3], 1):
            left, right, either = (each.shown_as("percent") for each in chances)
            both = Chance.of(left.value + right.value - either.value).shown_as("percent")
            short = f"at most {spelled(number - 1, 'card')} of" if number > 1 else "a void in"
            working.append(
                (
                    f"Round {number} needs a trump and {short} your suit: ",
                    left, " left + ", right, " right − ", both, " both = ", either, ".",
                )
            )  # fmt: skip
        return tuple(working)
