"""The Deal view's headline. It speaks of one suit at a time, and never of making the contract."""

from collections.abc import Sequence

from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.bridge.unseen_hands import HAND_SIZE
from cardodds_gui.odds.english import plural, spelled, word
from cardodds_gui.questions.bridge.deal.suit_odds import SuitOdds
from cardodds_gui.report import KeyFigure, Text

_LEAST_CHANGE_WORTH_SAYING = 0.01

Target = tuple[SuitOdds, int]


def top_total(suits: Sequence[SuitOdds]) -> int:
    return min(sum(each.top for each in suits), HAND_SIZE)


def most_telling(suits: Sequence[SuitOdds]) -> Target | None:
    """What the facts changed most, or else the likeliest trick that is in doubt."""
    if not all(each.is_solved for each in suits) or top_total(suits) == HAND_SIZE:
        return None
    targets = [(each, target) for each in suits for target in each.targets]
    if changed := [each for each in targets if _is_changed(*each)]:
        return max(changed, key=lambda each: abs(each[0].change(each[1])))
    in_doubt = [(odds, target) for odds, target in targets if 0 < odds.after[target].value < 1]
    return max(in_doubt, key=lambda each: each[0].after[each[1]].value, default=None)


def _is_changed(odds: SuitOdds, target: int) -> bool:
    return abs(odds.change(target)) >= _LEAST_CHANGE_WORTH_SAYING


def headline(suits: Sequence[SuitOdds], contract: Contract | None) -> Text:
    top = top_total(suits)
    count = f"You have {spelled(top, 'top trick')}"
    aside = ""
    if contract:
        short = contract.tricks - top
        aside = f", {word(short)} short of {contract}" if short > 0 else f", enough for {contract}"
    more = min(sum(each.certain for each in suits), HAND_SIZE) - top
    if more and all(each.is_solved for each in suits):
        aside += f"{',' if aside else ''} and can develop {word(more)} more"
    telling = most_telling(suits)
    return f"{count}{aside}.", *(_chance_of(*telling) if telling else ())


def key_figure(suits: Sequence[SuitOdds]) -> KeyFigure:
    if telling := most_telling(suits):
        odds, target = telling
        return KeyFigure((odds.after[target],), (f"for {odds.tricks(target)}",))
    return KeyFigure((str(top_total(suits)),), (plural(top_total(suits), "top trick"),))


def _chance_of(odds: SuitOdds, target: int) -> Text:
    after, tricks = odds.after[target], odds.tricks(target)
    if not _is_changed(odds, target):
        return f" Your best chance of another is to play for {tricks}: ", after, "."
    way = "raises" if odds.change(target) > 0 else "cuts"
    before = odds.before[target]
    return f" What you know {way} the chance of {tricks} from ", before, " to ", after, "."
