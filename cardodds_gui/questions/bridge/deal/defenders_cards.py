"""Where the missing honours are, how the suits break, and the defenders' points."""

from collections.abc import Mapping
from functools import partial

from cardodds_gui.odds.bridge.deal import Deal
from cardodds_gui.odds.cards import EAST, TEN, WEST, Hand, Suit, with_signs
from cardodds_gui.odds.conditions.statements import points_of
from cardodds_gui.odds.counting import Distribution
from cardodds_gui.odds.english import counted
from cardodds_gui.questions.bridge.deal.links import SuitLinks, best_line
from cardodds_gui.questions.bridge.deal.suit_odds import without_facts
from cardodds_gui.questions.bridge.deal_inputs import DealInputs
from cardodds_gui.questions.question import Question
from cardodds_gui.report import (
    Average,
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Paragraph,
    Rounded,
    Row,
    Series,
    Table,
    Text,
    Tile,
    TileGrid,
    cells,
)

_BEFORE, _AFTER = 0, 1  # the same colours as in Splits


def _real_west(question: DealInputs) -> Hand | None:
    return question.real_hands[WEST] if question.real_hands else None


def honours(question: DealInputs, links: SuitLinks) -> tuple[Block, ...]:
    deal, real = question.deal, _real_west(question)
    missing = tuple(tuple(rank for rank in cards if rank >= TEN) for cards in deal.missing)
    if not any(missing):
        return (Paragraph(("The defenders have no honours.",)),)
    rows = []
    for suit in Suit:
        opens = partial(best_line, question, suit) if deal.north[suit] + deal.south[suit] else None
        for rank in missing[suit]:
            west = sum(ways for held, ways in deal.holdings(suit).items() if rank in held)
            chances = (
                Cell((Chance(ways, deal.layouts),), strong=2 * ways > deal.layouts)
                for ways in (west, deal.layouts - west)
            )
            holder = [(WEST if rank in real[suit] else EAST).word] if real else []
            name = Cell((f"{suit.sign}{rank.letter}",), order=(rank, -suit))
            asks = links.finesse_or_drop[suit] if rank == missing[suit][0] else None
            rows.append(Row(cells(name, *chances, *holder), asks=asks or opens))
    evens = Chance(1, 2, counted=False)
    if not any(cell.strong for row in rows for cell in row.cells):
        named = f"Each missing honour ({with_signs(missing)}) is "
        return (Paragraph((named, evens, " to be with either defender.")),)
    columns = [Column("Honour", "label"), Column("West"), Column("East")]
    columns += [Column("Really with", "label")] if real else []
    note = "With nothing known, each would be ", evens, " with either defender."
    hint = ("Click an honour for the play of its suit.",)
    table = Table("Who has each missing honour", tuple(columns), rows, note=note, hint=hint)
    return Chart("Where the honours are", table, (Series("West", 1), Series("East", 2))), table


def _west_lengths(deal: Deal, suit: Suit) -> Distribution[int]:
    return Distribution(deal.holdings(suit)).map(len)


def _percentage(chance: Chance) -> Text:
    """Short enough for a tile."""
    if chance.value in (0, 1):
        return (Count(int(100 * chance.value)),)
    if 0.999 < float(chance) < 1:
        return ">", Rounded(99.9, 1)
    return (Rounded(100 * float(chance), 1),)


def _break_tiles(
    name: str, deal: Deal, suit: Suit, *, series: int, real: int | None, asks: Question | None
) -> list[Cell]:
    lengths, missing = _west_lengths(deal, suit), len(deal.missing[suit])
    tiles: list[Cell] = [Cell((name,))]
    for west in range(max(map(len, deal.missing)) + 1):
        if west > missing:
            tiles.append(Tile(()))
            continue
        chance, split = Chance(lengths.ways.get(west, 0), lengths.total), f"{west}-{missing - west}"
        tip: list[Text] = [(f"{name}: {split}",), (chance,)]
        tile = Tile(
            (chance,),
            strong=chance.value == max(lengths.values()),
            asks=asks,
            series=series if chance.ways else None,
            strength=0.06 + 0.6 * min(1.5 * float(chance), 1),
            label=_percentage(chance),
            detail=(split,),
            marks=("outline",) if west == real else (),
            tip=(*tip, ("The real break",)) if west == real else tuple(tip),
        )
        tiles.append(tile)
    return tiles


def breaks(question: DealInputs, links: SuitLinks) -> TileGrid:
    deal, real = question.deal, _real_west(question)
    plain, rows = without_facts(deal), []
    for suit in Suit:
        name, length = suit.word.capitalize(), len(real[suit]) if real else None
        is_changed = _west_lengths(deal, suit) != _west_lengths(plain, suit)
        series = _AFTER if is_changed else _BEFORE
        now = _break_tiles(name, deal, suit, series=series, real=length, asks=links.splits[suit])
        rows.append(Row(tuple(now)))
        if is_changed:
            before = _break_tiles(
                f"{suit.sign} before", plain, suit, series=_BEFORE, real=None, asks=None
            )
            rows.append(Row(tuple(before)))
    lengths = (Column(str(west)) for west in range(len(rows[0].cells) - 1))
    table = Table(
        "How each suit breaks",
        (Column("Suit", "label"), *lengths),
        rows,
        hint=("Click a suit to open it in Splits.",),
    )
    key = ((Tile((), marks=("outline",)), "The real break"),) if real else ()
    return TileGrid(
        table, (("West’s cards in the suit, and the chance in percent", len(rows)),), key
    )


def points(question: DealInputs) -> tuple[Block, ...]:
    deal, real = question.deal, _real_west(question)
    total = sum(map(points_of, deal.missing))
    if not total:
        return (Paragraph(("The defenders have no points.",)),)
    after, before = deal.west_points, without_facts(deal).west_points
    shown: Mapping[str, Distribution[int]] = (
        {"Chance": after} if after == before else {"After": after, "Before": before}
    )
    really = sum(map(points_of, real)) if real else None
    in_sight = max(after, key=after.__getitem__) if really is None else really
    rows = [
        Row(
            cells(
                Cell((Count(west),), strong=west == in_sight),
                Count(total - west),
                *(Chance(each.ways.get(west, 0), each.total) for each in shown.values()),
            ),
            tint=0 if west == really else None,
            faint=west not in after,
        )
        for west in range(min(before), max(before) + 1)
    ]
    note: Text = (
        *("On average West has ", Average(after.mean), " and East ", Average(total - after.mean)),
        "." if really is None else f". West really had {really}.",
    )
    columns = Column("West"), Column("East"), *map(Column, shown)
    table = Table(f"The defenders’ {counted(total, 'point')}", columns, rows, note=note)
    series = tuple(Series(name, column) for column, name in enumerate(shown, 2))
    axis = f"West’s points; East has the rest of {total}"
    return Chart("West’s points", table, series, axis, form="lines"), table
