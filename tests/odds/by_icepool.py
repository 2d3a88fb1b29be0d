"""A question in the plain forms, put to icepool. It shares only the reading with CardOdds."""

from collections import Counter

import icepool

from cardodds_gui.odds.cards import ACE_DOWN, Suit
from cardodds_gui.odds.conditions import statements as s
from cardodds_gui.odds.conditions.meanings import meaning


def _worth(part, suit, rank):
    match part:
        case s.Points():
            return max(rank - 8, 0)
        case s.Length():
            return int(suit == part.suit)
        case s.RankCount():
            return int(rank == part.rank)
    return int((suit, rank) in part.cards)


class _Question(icepool.MultisetEvaluator):
    """Its state is each sum so far, capped where more would change nothing."""

    def __init__(self, statement, pack):
        self.caps, self.pack = {}, pack
        self.is_true = self._compiled(statement)

    def _compiled(self, statement):
        if isinstance(statement, s.Not):
            part = self._compiled(statement.part)
            return lambda sums: not part(sums)
        if isinstance(statement, s.AllOf | s.AnyOf):
            parts = list(map(self._compiled, statement.parts))
            joined = all if isinstance(statement, s.AllOf) else any
            return lambda sums: joined(part(sums) for part in parts)
        if not isinstance(statement, s.Counted):
            return self._compiled(meaning(statement))
        key, amount = tuple(_worth(statement, *card) for card in self.pack), statement.amount
        cap = amount.least if amount.most is None else amount.most + 1
        self.caps[key] = max(cap, self.caps.get(key, 0))
        place = list(self.caps).index(key)
        return lambda sums: sums[place] in amount

    def next_state(self, state, order, worths, copies):
        sums = zip(state or (0,) * len(worths), worths, self.caps.values(), strict=True)
        return tuple(min(so_far + worth * copies, cap) for so_far, worth, cap in sums)

    def final_outcome(self, state, *_):
        return self.is_true(state)


def chance(statement, decks, cards, ranks=13):
    if statement == s.ALWAYS:
        return 1
    question = _Question(statement, [(suit, rank) for suit in Suit for rank in ACE_DOWN[:ranks]])
    alike = Counter(zip(*question.caps, strict=True))
    deck = icepool.Deck({worths: number * decks for worths, number in alike.items()})
    return question.evaluate(deck.deal(cards)).probability(True)
