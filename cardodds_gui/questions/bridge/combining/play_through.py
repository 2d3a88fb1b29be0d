"""Playing the suits through: the line with the user defending, or the user playing every card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from cardodds_gui.odds.bridge.combining.analysis import Analysis
from cardodds_gui.odds.bridge.combining.model import Path
from cardodds_gui.odds.bridge.combining.play import Play
from cardodds_gui.odds.bridge.combining.promise import distinct_cards, standing
from cardodds_gui.odds.bridge.combining.solver import Search
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.english import word
from cardodds_gui.questions.bridge.combining.from_the_deal import ANSWER, TRYING
from cardodds_gui.questions.bridge.combining.inputs import NOT_THE_CONTRACT, CombiningInputs
from cardodds_gui.questions.bridge.combining.mid_play import (
    Replay,
    card_for,
    printed,
    same_card,
    sign_of,
)
from cardodds_gui.questions.bridge.combining.overview import (
    CONVENTIONS,
    line_card,
    spots_note,
    warrant_of,
)
from cardodds_gui.questions.bridge.play_so_far import play_so_far
from cardodds_gui.questions.bridge.suit_combination.inputs import PROVEN
from cardodds_gui.questions.bridge.suit_combination.mid_play import cut_short, ways_back
from cardodds_gui.report import (
    Block,
    CardTable,
    Chance,
    Facts,
    InFigures,
    Link,
    Paragraph,
    Report,
    Span,
    Status,
    Text,
)

_SECONDS_FOR_A_CARD = (0.04, 1.0)  # at a first look, and in all
_BEYOND_THE_WORDS = "This card is not in the line’s words, which leave out the rarest cases. "
_SOME_UNPROVEN = "Exact; a figure with ≥ is not proven best"
_SHARE = (
    "The chance from here weighs the layouts still possible as they were dealt. It reads nothing "
    "into a defender’s choice of card."
)
_CARD_FIGURES = (
    "A card’s figure is the best chance, from the start, of any plan that makes your choices after "
    "these cards and plays as it likes after any others. The defenders know the plan, and may "
    "falsecard to steer you here. A figure with ≥ is not proven best."
)


def _with_cards(question: CombiningInputs, signs: Sequence[str]) -> CombiningInputs:
    return replace(question, combined_cards=" ".join(signs))


def _back(question: CombiningInputs) -> Link:
    return Link("Back to the answer", replace(question, combined_mode=ANSWER, combined_cards=""))


def _report(
    question: CombiningInputs,
    replay: Replay,
    standing: Text,
    cards: CardTable,
    after: Sequence[Block],
    working: Sequence[Text],
    used: Sequence[str],
    warrant: str,
) -> Report:
    stopped = cut_short(question.combined_cards.split(), used, _with_cards(question, used))
    goal = question.goal.removesuffix(",")
    opening = Paragraph(standing) if standing else None
    tricks = replay.tricks_table()
    blocks = question.diagram, opening, cards, tricks, *after, NOT_THE_CONTRACT
    return Report(
        headline=(
            replay.prompt(is_advice=question.combined_mode != TRYING)
            if cards.choices
            else replay.ending,
        ),
        blocks=tuple(filter(None, blocks)),
        working=tuple(working),
        assumptions=(
            InFigures(f"The goal is {goal}. "),
            play_so_far(tricks),
            *question.assumptions,
        ),
        warrant=warrant,
        notices=(*question.notices, *stopped),
    )


def _as_my_own(replay: Replay, play: Play) -> str:
    """Up to the line's last card, since that is the one for the user to choose."""
    turns = [at for at, (before, _) in enumerate(replay.moves) if before.is_declarers_turn]
    chosen = [at for at in turns if not _is_void(replay.moves[at][0])]
    signs = []
    for before, card in replay.moves[: max(chosen, default=0)]:
        if play.is_made or not (same := same_card(card, before, play)):
            break
        signs += [] if _is_void(play) else [sign_of(play, same)]
        play = play.after(same)
    return " ".join(signs)


def line_played(question: CombiningInputs, analysis: Analysis) -> Report:
    line, stored = analysis.line, question.combined_cards.split()
    declarer, replay = line.declarer, Replay(line.start)
    used: list[str] = []
    is_as_worded, is_over = True, False
    while True:
        play = replay.play
        if play.is_declarers_turn or not play.options:
            card = declarer.card()
            is_over = card is None
            is_as_worded = card is None or declarer.is_as_worded(card)
        elif card := card_for(play, stored[len(used)]) if len(used) < len(stored) else None:
            used.append(stored[len(used)])
            is_as_worded = True
        if card is None:
            break
        declarer, replay = declarer.after(card), replay.after(card)

    mine = _as_my_own(replay, Play.start(analysis.model_for_trying))
    trying = replace(question, combined_mode=TRYING, combined_cards=mine)
    controls = [
        *ways_back(used, lambda signs: _with_cards(question, signs)),
        Link("Choose my own cards", trying),
        _back(question),
    ]
    from_here: Text = ()
    if not is_over:
        deals = line.model.deals
        chance = Fraction(deals(play.possible & declarer.promise.wins), deals(play.possible))
        beyond = "" if is_as_worded else _BEYOND_THE_WORDS
        from_here = f"{beyond}From here the line’s chance is ", Chance.of(chance), "."
    options = [] if is_over else play.options
    cards = replay.card_table(options, lambda sign: _with_cards(question, [*used, sign]), controls)
    proven = analysis.search.is_proven
    working = (_SHARE,), *spots_note(line.model, is_proven=proven), (CONVENTIONS,)
    words = [Facts((line_card(question, analysis, links=False),))]
    warrant = warrant_of(analysis.search)
    return _report(question, replay, from_here, cards, words, working, used, warrant)


def _is_void(play: Play) -> bool:
    """Whether one of declarer's hands is to play, and has nothing to choose."""
    return play.is_declarers_turn and [card.rank for card in play.options] == [SHOWS_OUT]


def _figure(search: Search) -> Text:
    return ("≥" * (not search.is_proven), Chance.of(search.chance)) if search.best else ()


def line_tried(question: CombiningInputs, analysis: Analysis) -> Iterator[Report]:
    replay, used = Replay(Play.start(analysis.model_for_trying)), list[str]()
    for sign in question.combined_cards.split():
        if replay.play.is_made or not (card := card_for(replay.play, sign)):
            break
        replay, used = replay.after(card), [*used, sign]
        if _is_void(replay.play):
            replay = replay.after(replay.play.options[0])
    for seconds in _SECONDS_FOR_A_CARD:
        report = _tried(question, analysis, replay, used, seconds)
        if report.warrant == PROVEN or seconds == _SECONDS_FOR_A_CARD[-1]:
            yield report
            return
        yield replace(report, status=Status.PARTIAL)


def _tried(
    question: CombiningInputs, analysis: Analysis, replay: Replay, used: list[str], seconds: float
) -> Report:
    play = replay.play
    options = [] if play.is_made else play.options
    searches: list[Search] = []

    def value(path: Path) -> Search:
        searches.append(analysis.following(path, seconds))
        return searches[-1]

    controls = [*ways_back(used, lambda signs: _with_cards(question, signs)), _back(question)]
    cards = replay.card_table(options, lambda sign: _with_cards(question, [*used, sign]), controls)
    if options and play.is_declarers_turn:
        alike = {standing(play, c): value((*replay.path, c)) for c in distinct_cards(play)}
        values = {printed(play, card): alike[standing(play, card)] for card in options}
        most = max(search.chance for search in values.values())
        cards = replace(
            cards,
            values={label: _figure(search) for label, search in values.items()},
            best={label for label, search in values.items() if search.chance == most},
        )
    standing_now = _slips(replay, value)
    working = (_CARD_FIGURES,), *spots_note(play.model, is_proven=False)
    warrant = PROVEN if all(search.is_proven for search in searches) else _SOME_UNPROVEN
    return _report(question, replay, standing_now, cards, (), working, used, warrant)


def _slips(replay: Replay, value: Callable[[Path], Search]) -> Text:
    """Which of the user's cards have cost something, and what is left."""
    best = before = value(())
    choices = [at for at, (play, _) in enumerate(replay.moves) if play.is_declarers_turn]
    if not choices:
        return (
            "Beside each card is the best chance that it leaves you. The best is ",
            *_figure(best),
            ".",
        )
    told: list[Span] = []
    for at in choices:
        now = value(replay.path[: at + 1])
        play, card = replay.moves[at]
        if now.best and now.chance < before.chance:
            deed = f"{'Playing' if play.trick else 'Leading'} the {printed(play, card)}"
            cost = "cost" if now.is_proven and before.is_proven else "seems to have cost"
            trick = play.won + play.lost + 1
            told += [
                f"{deed} at trick {word(trick)} {cost} ",
                Chance.of(before.chance - now.chance),
                ". ",
            ]
        before = now if now.best else before
    if not told:
        return "You have given up nothing so far: ", *_figure(before), "."
    return *told, "From the start, your line’s best chance is ", *_figure(before), "."
