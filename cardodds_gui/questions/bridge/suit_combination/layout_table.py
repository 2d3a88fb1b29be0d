"""The table of a suit combination's layouts, with each line's tricks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.play.replay import Placed
from cardodds_gui.odds.cards import (
    EAST,
    NINE,
    NORTH,
    SOUTH,
    TEN,
    VOID,
    WEST,
    Cards,
    Rank,
    cards_of,
    written,
)
from cardodds_gui.questions.bridge.one_suit import ACTUAL
from cardodds_gui.report import (
    Cell,
    Chance,
    Column,
    Count,
    Diagram,
    OnScreen,
    Row,
    Table,
    Text,
    cells,
)


def small_groups(combination: Combination, results: Mapping[int, tuple[int, ...]]) -> int:
    """How many of the lowest groups can be written as x, with no line's result hidden by it."""
    groups = combination.groups
    most = sum(group[0] < TEN or group[-1] < NINE for group in groups)
    for small in range(most, 1, -1):
        seen: dict[tuple[int, ...], tuple[int, ...]] = {}
        shares = ((combination.layouts[place].shares, tricks) for place, tricks in results.items())
        if all(seen.setdefault((sum(s[:small]), *s[small:]), t) == t for s, t in shares):
            return small
    return min(most, 1)


def layout_table(
    title: str,
    combination: Combination,
    lines: Mapping[str, Line],
    placed: Placed,
    possible: Sequence[int],
    side_deals: int,
    chance_title: str = "Chance",
    real_place: int | None = None,
) -> Table:
    """Chances are shares of the `possible` layouts, which are places in the combination's list."""
    groups, layouts = combination.groups, combination.layouts
    results = {place: tuple(line.tricks[place] for line in lines.values()) for place in possible}
    small = small_groups(combination, results)
    small_cards = sum(map(len, groups[:small]))
    folded = defaultdict(list)
    for place in possible:
        shares = layouts[place].shares
        pairs = zip(groups[small:], shares[small:], strict=True)
        west = cards_of(rank for group, share in pairs for rank in placed.west_cards(group, share))
        folded[west, sum(shares[:small])].append(place)
    named = cards_of(rank for group in groups[small:] for rank in group)
    total = sum(layouts[place].deals for place in possible) * side_deals
    north, south = map(written, combination.holding.hands)
    rows = []
    for west, smalls in sorted(
        folded, key=lambda key: (len(key[0]) + key[1], key[0]), reverse=True
    ):
        places = folded[west, smalls]
        tricks = results[places[0]]
        differ = len(set(tricks)) > 1
        east = tuple(rank for rank in named if rank not in west)
        defenders = {WEST: (west, smalls), EAST: (east, small_cards - smalls)}
        hands = {seat: hand_text(*held) for seat, held in defenders.items()}
        is_real = real_place in places
        labels = hands | {EAST: hands[EAST] + ACTUAL} if is_real else hands
        row = cells(
            *(
                Cell((labels[seat],), strong=is_real, order=_strength(*held))
                for seat, held in defenders.items()
            ),
            Count(sum(layouts[place].cases for place in places)),
            Chance(sum(layouts[place].deals for place in places) * side_deals, total),
            *(Cell((Count(made),), strong=differ and made == max(tricks)) for made in tricks),
        )
        rows.append(
            Row(
                row,
                tint=tricks.index(max(tricks)) if differ else None,
                note=(OnScreen(("Right-click for this layout’s diagram",)),),
                illustration=Diagram.of_suit({NORTH: north, SOUTH: south, **hands}),
            )
        )
    columns = (
        Column("West", "label"),
        Column("East", "label"),
        Column("Cases"),
        Column(chance_title),
    )
    return Table(
        title, (*columns, *map(Column, lines)), rows, note=_equals(groups[small:]), adds_up=3
    )


def hand_text(named: Cards, smalls: int) -> str:
    return " ".join([*(rank.letter for rank in named), *"x" * smalls]) or VOID


def _strength(named: Cards, smalls: int) -> tuple[int, ...]:
    """Card by card from the highest. An x stands for a card below all those named."""
    return *named, *[Rank.TWO] * smalls


def _equals(groups: Sequence[Cards]) -> Text:
    runs = [written(group) for group in reversed(groups) if len(group) > 1]
    if not runs:
        return ()
    return (f"Touching cards ({'; '.join(runs)}) are equals, so a row covers them any way round.",)
