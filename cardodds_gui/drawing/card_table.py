"""A CardTable's two hands, and its round in progress."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from cardodds_gui.drawing.base import BlockDrawing, Role
from cardodds_gui.drawing.look import FIGURE, SMALL, TITLE, font, text_width
from cardodds_gui.drawing.typesetting import CENTRE, draw_line
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, SUIT_SIGNS, VOID, WEST
from cardodds_gui.odds.english import listed
from cardodds_gui.report import CardTable, Link

HEIGHT = 276
_GOOD_WIDTH = 330
_CARD_STEP = 29
_SUITED_CARD_STEP = 38  # where each card has its suit's sign
_SUIT_GAP = 8
_CARD_HEIGHT = 34
_MOST_GROWTH = 1.6
_BUTTON, _SUITED_BUTTON = 34, 46
_VALUE_SIZE = 11
_FROM_THE_MIDDLE = {
    NORTH: QPointF(0, -27), EAST: QPointF(44, 0), SOUTH: QPointF(0, 27), WEST: QPointF(-44, 0),
}  # fmt: skip
_KEYS_FOR_LABELS = {"T": "1", "-": "S"}  # 10, and Shows out


def _gaps(hand: Sequence[str]) -> list[int]:
    """The room between suits, up to each card."""
    changes = (card[0] in SUIT_SIGNS and card[0] != before[0] for before, card in pairwise(hand))
    return [*accumulate((_SUIT_GAP * change for change in changes), initial=0)]


class CardTableDrawing(BlockDrawing[CardTable]):
    role = Role.PICTURE

    @property
    def description(self) -> str:
        table = self.block
        north, south = (" ".join(hand) or "no cards" for hand in (table.north, table.south))
        sentences = [f"North holds {north}, and South {south}."]
        played = [
            f"{seat.word} {'shows out' if card == VOID else f'plays the {card}'}"
            for seat, card in table.trick.items()
        ]
        if played:
            sentences.append(
                f"On {'the last' if table.finished else 'this'} round {listed(played)}."
            )
        printed = self.look.numbers.printed
        if values := [f"the {card} {printed(value)}" for card, value in table.values.items()]:
            sentences.append(f"The figure for each card: {listed(values)}.")
        return " ".join(sentences)

    @property
    def hand_is_to_play(self) -> bool:
        """Whether the choices are cards in the two hands, and so are not a defender's."""
        hands = self.block.north + self.block.south
        return any(link.label in hands for link in self.block.choices)

    @property
    def hint(self) -> str:
        hands = {NORTH: "dummy", SOUTH: "your hand", None: "either hand"}
        example = ", such as SA" if self._has_suits and self.block.to_play is None else ""
        return f"Click a card in {hands[self.block.to_play]}, or type it{example}."

    def name_of(self, choice: Link) -> str:
        """`North: Q`."""
        seat = self.block.to_play
        if seat is None and self.hand_is_to_play:
            seat = NORTH if choice.label in self.block.north else SOUTH
        return choice.label if seat is None else f"{seat.word}: {choice.label}"

    @property
    def _has_suits(self) -> bool:
        table = self.block
        return any(
            card[0] in SUIT_SIGNS for card in (*table.north, *table.south, *table.trick.values())
        )

    def button_width(self, choice: Link) -> int:
        if any(sign in choice.label for sign in SUIT_SIGNS):
            return max(_SUITED_BUTTON, int(text_width(choice.label, FIGURE, strong=True)) + 16)
        return _BUTTON * (1 if len(choice.label) <= len("10") else 3)

    def suit_typed(self, key: str) -> str:
        """Its sign, but only where the choices are in several suits."""
        suits = {
            SUIT_SIGNS[sign]
            for link in self.block.choices
            for sign in link.label
            if sign in SUIT_SIGNS
        }
        typed = (suit.sign for suit in suits if key.upper() == suit.letter)
        return next(typed, "") if len(suits) > 1 else ""

    def choice_typed(self, key: str, sign: str = "") -> Link | None:
        """None if the key fits none, or more than one."""
        start = _KEYS_FOR_LABELS.get(key.upper(), key.upper())
        matches = [
            link
            for link in self.block.choices
            if start
            and link.label.lstrip("".join(SUIT_SIGNS)).upper().startswith(start)
            and sign in link.label
        ]
        if (
            key.upper() == "X"
            and not matches
            and self._has_suits
            and self.block.to_play is not None
        ):
            return next(iter(self.block.choices), None)  # the lowest card
        cards = [link for link in matches if link.label[0] in SUIT_SIGNS] or matches
        return cards[0] if len(cards) == 1 else None

    @property
    def _step(self) -> float:
        measure = partial(text_width, pixels=_VALUE_SIZE, strong=True)
        values = map(self.look.numbers.text, self.block.values.values())
        least = _SUITED_CARD_STEP if self._has_suits else _CARD_STEP
        return max([least, *(measure(value) + 7 for value in values)])

    @property
    def least_width(self) -> float:
        hands = self.block.north, self.block.south
        return max(self._step * len(hand) + _gaps(hand)[-1] for hand in hands) + 16

    @property
    def good_width(self) -> float:
        return max(_GOOD_WIDTH, self.least_width)

    def height(self, width: float) -> float:
        return HEIGHT

    def _growth(self, width: float) -> float:
        """Cards with no figures beside them take that room, if the hands still fit."""
        if self.block.values:
            return 1
        return max(1, min(width / self.least_width - 0.1, _MOST_GROWTH))

    def hand_font(self, width: float, zoom: float = 1) -> QFont:
        return font(round(TITLE * self._growth(width) * zoom), strong=True)

    def hand_boxes(self, width: float) -> dict[str, QRectF]:
        """Where each card in the two hands is."""
        boxes, growth = {}, self._growth(width)
        widest, height = growth * (38 if self._has_suits else 30), growth * _CARD_HEIGHT
        for hand, side in ((self.block.north, -1), (self.block.south, 1)):
            gaps = _gaps(hand)
            step = min(growth * self._step, (width - 16 - gaps[-1]) / max(len(hand), 1))
            down = HEIGHT / 2 + side * (61 + height / 2)
            for place, letter in enumerate(hand):
                boxes[letter] = QRectF(0, 0, min(step - 3, widest), height)
                across = (place - (len(hand) - 1) / 2) * step + gaps[place] - gaps[-1] / 2
                boxes[letter].moveCenter(QPointF(width / 2 + across, down))
        return boxes

    def paint_face(self, painter: QPainter, box: QRectF, text: str) -> None:
        """A card's name on plain paper, where a heart or a diamond has a red sign."""
        painter.setPen(QColor(self.look.palette.ink))
        draw_line(painter, box, CENTRE, text, self.look.palette)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        painter.translate(box.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.look.palette.panel))
        painter.drawRoundedRect(QRectF(0, 0, box.width(), HEIGHT), 10, 10)
        self._paint_hands(painter, box.width())
        self._paint_trick(painter, QPointF(box.width() / 2, HEIGHT / 2))
        painter.restore()

    def _paint_hands(self, painter: QPainter, width: float) -> None:
        table, palette = self.block, self.look.palette
        for name, side in (("North (dummy)", -1), ("South (you)", 1)):
            self._paint_name(painter, QPointF(width / 2, HEIGHT / 2 + side * 126), name)
        for letter, box in self.hand_boxes(width).items():
            painter.setFont(self.hand_font(width))
            self._paint_card(painter, box, letter, palette.paper, palette.ink)
            if letter in table.values:
                is_best, side = letter in table.best, -1 if letter in table.north else 1
                painter.setFont(font(_VALUE_SIZE, strong=is_best))
                painter.setPen(QColor(palette.accent if is_best else palette.muted))
                beside = box.adjusted(-60, 0, 60, 0).translated(0, side * 26)
                painter.drawText(beside, CENTRE, self.look.numbers.text(table.values[letter]))

    def _paint_trick(self, painter: QPainter, middle: QPointF) -> None:
        table, palette = self.block, self.look.palette
        for seat, offset in _FROM_THE_MIDDLE.items():
            defends = seat in (WEST, EAST)
            if defends:
                self._paint_name(
                    painter, middle + offset * (2.1 if self._has_suits else 2), seat.word
                )
            painter.setFont(font(FIGURE, strong=True))
            box = QRectF(0, 0, 42 if self._has_suits else 34, 44)
            box.moveCenter(middle + offset)
            if seat == table.to_play:
                waiting = palette.wash(palette.accent, 0.2).name()
                self._paint_card(painter, box, "?", waiting, palette.accent)
            elif table.finished:
                self._paint_card(painter, box, table.trick[seat], palette.rule, palette.muted)
            elif seat in table.trick:
                fill = palette.muted if defends else palette.accent
                self._paint_card(painter, box, table.trick[seat], fill, palette.on_accent)

    def _paint_card(self, painter: QPainter, box: QRectF, text: str, fill: str, ink: str) -> None:
        palette = self.look.palette
        painter.setPen(QPen(QColor(palette.border if fill == palette.paper else fill), 1))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, 5, 5)
        if fill == palette.paper:
            self.paint_face(painter, box, text)
        else:
            painter.setPen(QColor(ink))
            painter.drawText(box, CENTRE, text)

    def _paint_name(self, painter: QPainter, centre: QPointF, name: str) -> None:
        painter.setFont(font(SMALL))
        painter.setPen(QColor(self.look.palette.muted))
        painter.drawText(QRectF(centre.x() - 80, centre.y() - 10, 160, 20), CENTRE, name)
