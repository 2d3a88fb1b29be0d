"""Every index, in the shape of a strategy chart."""

from collections import defaultdict
from dataclasses import replace

from cardodds_gui.odds.blackjack.advice import LETTERS, code_for
from cardodds_gui.odds.blackjack.chart import BY_TOTAL, ROWS, Chart, ChartRow, Square
from cardodds_gui.odds.blackjack.crossings import Crossing
from cardodds_gui.odds.blackjack.indices import OPTIONS, Index
from cardodds_gui.odds.blackjack.shoe import rank_name
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.blackjack.chart_tiles import Key, chart_grid, coloured, in_words
from cardodds_gui.questions.blackjack.counting.index_text import index_counts, index_hand
from cardodds_gui.questions.blackjack.counting.tag_input import signed
from cardodds_gui.report import Cell, Mark, Tile, TileGrid


def play_in_words(crossing: Crossing) -> str:
    unless = f", if you can’t {crossing.before}" if crossing.before else ""
    return crossing.index.play + unless


def _said(crossing: Crossing) -> str:
    unless = f" if you can’t {crossing.before}" if crossing.before else ""
    return f"{crossing.index.play} at {index_counts(crossing.index)}{unless}"


def _count(index: Index) -> str:
    return signed(index.count) if index.rising else f"≤{signed(index.count - 1)}"


def _tile(here: list[Crossing], card: list[Crossing], title: str) -> Tile:
    """It shows the play that is weighed first."""
    first = here[0]
    assert first.index.play != "insure"
    count, letter = _count(first.index), LETTERS[first.index.play]
    label, detail = (
        (LETTERS[first.before], f"{letter} {count}") if first.before else (count, letter)
    )
    marks: dict[Mark, bool] = {"outline": any(each in card for each in here), "dot": len(here) > 1}
    return replace(
        coloured((first.before or first.index.play,)),
        text=(capital("; ".join(map(_said, here))),),
        label=(label,),
        detail=(detail,),
        marks=tuple(mark for mark, applies in marks.items() if applies),
        tip=((title,), *((f"{capital(_said(each))}, or else {each.otherwise}",) for each in here)),
    )


def _key(firsts: list[Crossing], *, has_seconds: bool) -> Key:
    plays = {each.index.play for each in firsts}
    key: list[tuple[Tile, str]] = [
        (replace(coloured((play,)), text=(letter,)), f"{capital(play)} from this count up")
        for play, letter in LETTERS.items()
        if play in plays
    ]
    if not all(each.index.rising for each in firsts):
        key.append((Tile(("≤",)), "From this count down"))
    key.append((Tile((), marks=("outline",)), "On the card"))
    if has_seconds:
        key.append((Tile((), marks=("dot",)), "Has a second index, given in the note"))
    return tuple(key)


def _second_indices(seconds: list[Crossing]) -> str:
    """A sentence for each kind."""
    by_play = defaultdict[str, list[str]](list)
    for each in sorted(seconds, key=lambda each: (each.index.row, -each.index.upcard)):
        by_play[play_in_words(each)].append(f"{index_hand(each.index)} at {_count(each.index)}")
    return "".join(f" {capital(play)}: {', '.join(said)}." for play, said in by_play.items())


def index_grid(title: str, chart: Chart, found: list[Crossing], card: list[Crossing]) -> TileGrid:
    by_square = defaultdict[Square, list[Crossing]](list)
    for option in OPTIONS:
        for each in found:
            if each.index.row and each.index.play == option:
                by_square[each.index.row, each.index.upcard].append(each)

    def cell(row: ChartRow, upcard: int) -> Cell:
        here, usual = by_square.get((row, upcard)), chart.plays(row, upcard)
        if not here and chart.letter(row, upcard) == BY_TOTAL:
            here = by_square.get((row.unsplit, upcard))
        name = f"{capital(row.name)} against {rank_name(upcard)}"
        if here:
            return _tile(here, card, name)
        return Tile((code_for(usual),), tip=((name,), (f"Always {in_words(usual)}",)))

    firsts = [here[0] for here in by_square.values()]
    seconds = [each for here in by_square.values() for each in here[1:]]
    note = "A plain cell keeps its play at any likely count. An unsplit pair goes by its total."
    if any(each.before for each in firsts):
        note += " Under a letter is the index for when that play is not allowed."
    note += "".join(f" {capital(_said(each))}." for each in found if not each.index.row)
    note += _second_indices(seconds)
    return chart_grid(title, ROWS, cell, _key(firsts, has_seconds=bool(seconds)), (note,))
