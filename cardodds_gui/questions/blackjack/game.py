"""A game: the shoe and the rules that the blackjack views share."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

from cardodds_gui.inputs import Choice, Switch, Whole, WholeOrBlank, Words, given
from cardodds_gui.odds.blackjack.rules import CHARLIE, SPLIT_HANDS, Rules
from cardodds_gui.odds.english import word
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.blackjack.cards import Payout
from cardodds_gui.questions.blackjack.cut_card import USUAL_CUT
from cardodds_gui.questions.blackjack.shoe import DealtFrom
from cardodds_gui.questions.blackjack.shorthand import penetration_in, read_game
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Gain, KeyFigure, Text

CALCULATED = "Calculated, not simulated"
_DOUBLES = {"any": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11", "11": "11 only"}
_SURRENDERS = {
    "none": "None",
    "late": "Late",
    "early": "Early",
    "early_not_ace": "Early, not v. ace",
}
_HOLE_CARDS = {
    "peek": "Dealer peeks",
    "all_bets_lost": "None: all bets lost",
    "original_bets_only": "None: first bet lost",
}


def _preset(decks: int, **rules: Any) -> dict[str, Any]:  # noqa: ANN401
    return {"decks": decks, "shoe": (), **asdict(Rules(**rules))}


PRESETS = {
    "Classic single deck": _preset(1),
    "Classic six decks": _preset(6),
    "Las Vegas shoe": _preset(6, dealer_hits_soft_17=True, surrender="late", resplit_aces=True),
    "Las Vegas high limit": _preset(6, surrender="late", resplit_aces=True),
    "Downtown double deck": _preset(2, dealer_hits_soft_17=True),
    "Single deck at 6 to 5": _preset(1, dealer_hits_soft_17=True, blackjack_pays=1.2),
    "Reno": _preset(1, dealer_hits_soft_17=True, double_on="10-11", double_after_split=False),
    "Atlantic City": _preset(8, surrender="late"),
    "British": _preset(6, hole_card="all_bets_lost"),
    "European": _preset(6, hole_card="all_bets_lost", double_on="9-11", split_hands=2),
}

# Each rule's usual settings, and how a player says each one.
RULE_WORDS: dict[str, dict[Any, str]] = {
    "dealer_hits_soft_17": {False: "dealer stands on soft 17", True: "dealer hits soft 17"},
    "double_on": {
        "any": "double any two cards",
        "9-11": "double 9 to 11 only",
        "10-11": "double 10 or 11 only",
        "11": "double 11 only",
    },
    "double_after_split": {True: "double after splitting", False: "no double after splitting"},
    "split_hands": {4: "split to four hands", 3: "split to three hands", 2: "no resplitting"},
    "resplit_aces": {True: "resplit aces", False: "no resplitting aces"},
    "hit_split_aces": {True: "hit split aces", False: "one card on split aces"},
    "surrender": {
        "none": "no surrender",
        "late": "late surrender",
        "early_not_ace": "early surrender except to an ace",
        "early": "early surrender",
    },
    "hole_card": {
        "peek": "dealer peeks",
        "all_bets_lost": "no hole card (all bets lost)",
        "original_bets_only": "no hole card (first bet lost)",
    },
    "blackjack_pays": {pays: f"blackjack pays {Payout().typed(pays)}" for pays in (1.5, 1.2, 1.0)},
    "charlie": {None: "no Charlie", **{n: f"{word(n)}-card Charlie" for n in (7, 6, 5)}},
}
_SAID_ONLY_IF_ALLOWED = ("resplit_aces", "hit_split_aces", "charlie")


@dataclass(frozen=True)
class Game(DealtFrom):
    dealer_hits_soft_17: bool = given(Switch(), False)
    double_on: str = given(Choice("Doubling", _DOUBLES), "any")
    double_after_split: bool = given(Switch(), True)
    split_hands: int = given(Whole(SPLIT_HANDS), 4)
    resplit_aces: bool = given(Switch(), False)
    hit_split_aces: bool = given(Switch(), False)
    surrender: str = given(Choice("Surrender", _SURRENDERS), "none")
    hole_card: str = given(Choice("The hole card", _HOLE_CARDS), "peek")
    blackjack_pays: float = given(Payout(), 1.5)
    charlie: int | None = given(WholeOrBlank(CHARLIE, "none"), None)

    @cached_property
    def rules(self) -> Rules:
        return Rules(**{rule.name: getattr(self, rule.name) for rule in fields(Rules)})

    @cached_property
    def game_inputs(self) -> Mapping[str, Any]:
        return {name: getattr(self, name) for name in Game.input_types()}

    @property
    def preset(self) -> str:
        inputs = self.game_inputs
        return next((name for name, preset in PRESETS.items() if preset == inputs), "")

    def rule_in_words(self, rule: str) -> str:
        value = getattr(self, rule)
        if rule == "blackjack_pays":
            return f"blackjack pays {Payout().typed(value)}"
        return RULE_WORDS[rule].get(value, "no splitting")

    @property
    def in_words(self) -> str:
        said = (
            rule for rule in RULE_WORDS if rule not in _SAID_ONLY_IF_ALLOWED or getattr(self, rule)
        )
        return ", ".join([self.shoe_in_full, *map(self.rule_in_words, said)])


def stored_game(value: object, field: str) -> Game:
    """A second game, which a study holds as a table under this input's name."""
    try:
        return Game.from_stored(value, f"inputs.{field}")
    except InputError as error:
        raise InputError(str(error), field) from None


class _Shorthand(Words):
    """A whole game as players write it. It sets the rules, and leaves no text behind."""

    def unpack(self, value: object, field: str) -> tuple[object, dict[str, Any]]:
        text = self.read(value, field)
        return ("", read_game(text, field)) if text else (value, {})


@dataclass(frozen=True)
class GameQuestion(Game, Question):
    shorthand: str = given(_Shorthand(), "")

    @classmethod
    def follow_on(cls, before: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """A cut card that was typed among the rules goes when they do."""
        if "shorthand" in changes and penetration_in(before.get("shorthand", "")):
            return {"cut": USUAL_CUT}
        return {}

    def stored(self) -> dict[str, Any]:
        """The rules stand for their shorthand."""
        return {name: value for name, value in super().stored().items() if name != "shorthand"}


def edge(value: float, places: int = 2) -> Text:
    """Whose edge it is, and its size."""
    return whose_edge(value), Gain(value, places, signed=False)


def edge_as_key(value: float, how: str = "") -> KeyFigure:
    return KeyFigure((Gain(value, signed=False),), (f"{whose_edge(value)}{how}",))


def whose_edge(value: float) -> str:
    return "player’s edge" if value > 0 else "house edge"
