"""The inputs of the Deal view."""

from functools import partial

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.auction import read_auction
from cardodds_gui.odds.bridge.card_play import read_play
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.cards import Hand, read_hand
from cardodds_gui.odds.english import counted, listed
from cardodds_gui.questions.bridge.deal_suits import NO_SUIT, hands_in
from cardodds_gui.questions.bridge.fact_rows import rows_of, with_rows
from cardodds_gui.questions.bridge.offers import offers_from_calls, tricks_played
from cardodds_gui.questions.question import Question
from cardodds_gui.ui.accessibility import announce
from cardodds_gui.ui.panels.hands import (
    HANDS,
    OF_THE_BOARD,
    HasDummy,
    card_grid,
    hand_echo,
    hand_field,
    hands_so_far,
)
from cardodds_gui.ui.panels.offers import Offers
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.panels.what_you_know import what_you_know
from cardodds_gui.ui.widgets.buttons import Button, LinkButton
from cardodds_gui.ui.widgets.fields import Field
from cardodds_gui.ui.widgets.labels import label

_OFFERED = "What the calls show is offered below, to add."
_NOT_OFFERED = "No call by a defender has a usual meaning, so type whatever they showed."
_IDLE_PLAY = "It offers facts only with a contract, and if it fits the hands."


def whole_deal(panel: Panel) -> None:
    change = ChangeOfHands(panel)
    afresh = LinkButton("Start afresh")
    afresh.setToolTip("Clears both hands, and all that was known of this deal")
    afresh.clicked.connect(change.start_afresh)
    panel.heading("The hands", afresh)
    the_hands(panel, change)
    _the_board(panel)
    facts = what_you_know(panel)
    panel.add(Offers(panel, facts))


def the_hands(panel: Panel, change: "ChangeOfHands", has_dummy: HasDummy = lambda: True) -> None:
    sources = {"open_board": Button("Open a file…"), "paste_deal": Button("Paste a deal")}
    sources["open_board"].setToolTip("A PBN or LIN file")
    sources["paste_deal"].setToolTip("A diagram, a BBO link, or the text of a PBN or LIN file")
    for command, button in sources.items():
        button.clicked.connect(partial(panel.commanded.emit, command))
    panel.buttons(*sources.values())
    # Above the fields, whose sentences come and go and would move it from under the pointer.
    with panel.folded("Click the cards", opens=lambda: not any(panel.inputs[n] for n in HANDS)):
        card_grid(panel, change.set_hands, has_dummy)
    for name in HANDS:
        with panel.section(name):
            hand_field(panel, name, change.set_hands, has_dummy)
    panel.watch(lambda _: panel.show_section("north_hand", has_dummy()))
    change.lay_out()


class ChangeOfHands:
    """The facts, contract and auction outlive a change of cards, which may only mend a slip.

    But they may be another deal's, so they are pointed out until they are kept, cleared or edited.
    """

    def __init__(self, panel: Panel) -> None:
        assert issubclass(panel.form, Question)
        self._panel, self._view = panel, panel.form
        self._question = label(wraps=True)
        self._earlier: tuple[dict[str, Hand | None], dict[str, object]] | None = None

    def _left_over(self) -> dict[str, object]:
        inputs = self._panel.inputs
        parts = {
            "facts": rows_of(self._view, inputs),
            "contract": inputs["deal_contract"],
            "auction": inputs["auction"],
        }
        return {part: value for part, value in parts.items() if value}

    def _clearing(self) -> dict[str, object]:
        return {**with_rows(self._view, self._panel.inputs, ()), "deal_contract": "", "auction": ""}

    def _is_in_doubt(self) -> bool:
        if not self._earlier:
            return False
        cards, parts = self._earlier
        return (
            bool(parts) and parts == self._left_over() and cards != hands_so_far(self._panel.inputs)
        )

    def set_hands(self, texts: dict[str, str]) -> None:
        cards = hands_so_far(self._panel.inputs)
        if hands_so_far({**self._panel.inputs, **texts}) == cards:
            self._panel.edit(**texts)
            return
        if not self._is_in_doubt():
            # What was given while the hands were unfinished is meant for these.
            self._earlier = (cards, self._left_over()) if hands_in(self._panel.inputs) else None
        was_asked = self._question.isVisible()
        self._panel.edit(**texts, **OF_THE_BOARD)
        if not was_asked:
            announce(self._question, self._question.text())

    def start_afresh(self) -> None:
        """Facts that were given with no deal may be waiting for these very hands."""
        self._panel.commanded.emit("forget_answer")
        blanks = dict.fromkeys(HANDS, "")
        if self._panel.inputs["deal_suit"] == NO_SUIT and [*self._left_over()] == ["facts"]:
            self.set_hands(blanks)
        else:
            self._panel.edit(**blanks, **OF_THE_BOARD, **self._clearing())

    def _keep(self) -> None:
        self._earlier = None
        self._panel.show_inputs(self._panel.inputs)

    def lay_out(self) -> None:
        panel, question = self._panel, self._question
        clear, keep = Button("Clear"), Button("Keep")
        clear.clicked.connect(lambda: panel.edit(**self._clearing()))
        keep.clicked.connect(self._keep)

        def refresh(_: Inputs) -> None:
            panel.show_section("left over", is_in_doubt := self._is_in_doubt())
            if is_in_doubt:
                parts = f"the {listed([*self._left_over()])}"
                question.setText(f"The hands have changed. Keep {parts} from before?")
                for button in (keep, clear):
                    button.setAccessibleName(f"{button.text()} {parts}")

        with panel.section("left over", boxed=True):
            panel.add(question)
            panel.buttons(keep, clear)
        panel.watch(refresh)


def _the_board(panel: Panel) -> None:
    def text_field(name: str, title: str, example: str, tip: str) -> None:
        field = Field(title, f"e.g. {example}")
        field.setToolTip(tip)
        panel.bind(name, field)
        panel.add(label(title))
        panel.add(field)
        panel.problem_line(name, field)
        panel.note(lambda: _echo(name, panel.inputs[name]))

    def summary() -> str:
        return _echo("deal_contract", panel.inputs["deal_contract"]).removeprefix("Read as ")

    with panel.folded("Contract, auction and play", summary):
        text_field("deal_contract", "Contract", "4S", "South is declarer")
        text_field("auction", "Auction", "West: 1NT Pass Pass 2S", "The dealer, then each call")
        panel.note(lambda: _on_the_calls(panel.inputs))
        text_field("deal_play", "Play", "HK H2 H5 HA", "Each card in turn, from West’s lead")
        panel.note(lambda: _IDLE_PLAY if _is_idle_play(panel.inputs) else "")
        text_field(
            "west_hand",
            "West’s real hand",
            "Q8.AJ2.AJ98.KJ54",
            "Shows what each line would have taken. It never changes the odds.",
        )


def _on_the_calls(inputs: Inputs) -> str:
    if any(offers_from_calls(inputs)):
        return _OFFERED
    return _NOT_OFFERED if _echo("auction", inputs["auction"]) else ""


def _is_idle_play(inputs: Inputs) -> bool:
    return bool(_echo("deal_play", inputs["deal_play"])) and not tricks_played(inputs)


def _echo(name: str, text: str) -> str:
    if not text.strip():
        return ""
    try:
        if name == "west_hand":
            return hand_echo(read_hand(text, name))
        if name == "deal_play":
            return f"Read as {counted(len(read_play(text)), 'card')} played"
        return f"Read as {read_auction(text) if name == 'auction' else Contract.read(text, name)}"
    except InputError:
        return ""
