"""The words that only a question has. They come before those of `vocabulary`."""

from dataclasses import dataclass

from cardodds_gui.odds.cards import ACE_DOWN, KING, NORTH, QUEEN, SOUTH, Suit
from cardodds_gui.odds.conditions import suit_choices as choices
from cardodds_gui.odds.conditions.statements import Amount, Side


@dataclass(frozen=True)
class ChoiceName:
    """A token with this value stands for the suit in question, which is then so chosen."""

    name: str


GIVEN = r"(?:given|assum(?:e|ing)|suppos(?:e|ing)|knowing|(?:i|we) know)(?: that)?|if|when"
PINOCHLE_RUN, MARRIAGE = ACE_DOWN[:5], (KING, QUEEN)

_HAND = "(?:'s hand)?"
_ONE = "(?:some|an?|any(?: one)?|(?:at least )?one|either|the same)"
_SUIT = "(?:(?:own |personal )?(?:trump suit|trumps?|suit))"
_OWNERS = {
    choices.LHOS_TRUMPS: f"(?:my )?(?:lho|left[ -]hand opponent|west)'?s {_SUIT}",
    choices.RHOS_TRUMPS: f"(?:my )?(?:rho|right[ -]hand opponent|east)'?s {_SUIT}",
    choices.PARTNERS_TRUMPS: f"(?:my )?(?:partner|pard|north)'?s {_SUIT}",
    choices.AN_OPPONENTS_SUIT: f"(?:an|one|either) opponent's {_SUIT}",
    choices.MY_TRUMPS: f"(?:my|your) {_SUIT}",
    choices.OWN_TRUMPS: f"(?:his|her) {_SUIT}|trump suit|(?:personal )?trumps?",
}
_EXACTLY = "(?:exactly|just|only) "
_NUMBERS = {1: "(?:one|1)", 2: "(?:two|2)", 3: "(?:three|3)"}


def _in_so_many_suits(amount: Amount) -> str:
    number = _NUMBERS[amount.least]
    if amount.most is None:
        return rf"in (?:each of )?(?:at least {number}|{number}(?: or more|\+)) suits"
    if amount.most == 1:
        return f"in {_EXACTLY}{number} suit"
    return f"in (?:each of )?(?:{_EXACTLY})?{number} suits"


_CHOICES = {
    **{each.name: _in_so_many_suits(amount) for amount, each in choices.SO_MANY_SUITS.items()},
    choices.SOME_SUIT.name: f"(?:in|of) {_ONE} suit|somewhere(?! between)|anywhere",
    choices.EVERY_SUIT.name: "(?:in|of) (?:every suit|each suit|all (?:four |4 )?suits)|around",
    **{each.name: f"in {_ONE} {colour}(?: suit)?" for colour, each in choices.COLOURS.items()},
    **{name: f"(?:in|of) (?:{pattern})" for name, pattern in _OWNERS.items()},
}
_RANK = "(?:ace|king|queen|jack|ten|nine)"
_THEY = "they|(?:the |our )?(?:opponents|opps|defenders)|their side"

QUESTION_WORDS: tuple[tuple[str, str, object], ...] = (
    # A pattern, the kinds of the tokens that it gives, and their value.
    ("^(?:what(?:'s| is| are) )?(?:the )?(?:chances?|odds|probability) (?:that|of)", "", None),
    (r"^how (?:often|likely is it that)|will|\?", "", None),
    ("in different suits(?= ?\\()", "different", None),
    # In "a king and a queen of trumps", both are trumps.
    (f"an?(?= {_RANK}(?:(?:,| and) an? {_RANK})* (?:of|in) (?!total))", "the", None),
    ("another|a second", "a", None),
    ("(?:either )?(?:west or east|east or west)(?= ha| is| hold)", "anyone", None),
    ("my(?= longest suit)", "seat has", SOUTH),
    ("our(?= longest suit)", "seat has", Side.WE),
    ("(?:the )?longest suit(?: is| has| of)?", "longest", None),
    ("(?<=card )suits", "colours", tuple(Suit)),
    ("no cards? (?:higher than|above|over) (?:an? |the )?(?:nine|9)", "yarborough", None),
    *((pattern, "in suits", ChoiceName(name)) for name, pattern in _CHOICES.items()),
    *((pattern, "suits", ChoiceName(name)) for name, pattern in _OWNERS.items()),
    ("(?:some|any) suit(?= is| br| split| divide)", "suits", ChoiceName(choices.SOME_SUIT.name)),
    ("(?:we|our side|(?:my )?partner and i|north[/-]south|n[/-]?s(?= ha))", "seat", Side.WE),
    (f"(?:{_THEY})(?! both| each|(?: have)? follow| [^,.;]+ each\\b(?! [a-z]))", "seat", Side.THEY),
    ("between (?:us|them)|combined|in (?:total|all)(?! (?:four |4 )?suits)", "jointly", None),
    ("i'm", "seat is", SOUTH),
    ("i've(?: got)?|(?:a|the|one) hand (?:with|of)(?! shape)", "seat has", SOUTH),
    (
        f"(?:my|your|the|a) hand(?= ha| is| con| hold)|i|me|you|(?:south|declarer){_HAND}",
        "seat",
        SOUTH,
    ),
    (f"(?:my |the )?(?:partner|pard|north|dummy){_HAND}", "seat", NORTH),
    ("s(?= ha[sd] )", "seat", SOUTH),
    ("n(?= ha[sd] )", "seat", NORTH),
    ("(?:am|is|are|be|being|gets?|getting) dealt|gets?|getting|picks? up", "has", None),
    ("am", "is", None),
    ("(?:^|(?<=have )|(?<=has )|(?<=and )|(?<=, )|(?<=or ))no(?= trump)", "no", None),
    ("or else|or failing that", "or", None),
    ("double fit", "doublefit", None),
    ("fit", "fit", None),
    ("(?:pinochle )?runs?", "meld", PINOCHLE_RUN),
    ("marriages?", "meld", MARRIAGE),
    ("royal(?= marriage)", "suits", ChoiceName(choices.OWN_TRUMPS)),
    ("pinochle", "pinochle", 1),
    ("double pinochle", "pinochle", 2),
    ("finesse (?:works|wins|succeeds|is right|is on)", "finesse", True),
    ("finesse (?:fails|loses|is wrong|is off|does ?n[o']?t work)", "finesse", False),
    ("on ?side", "onside", True),
    ("off ?side", "onside", False),
)
