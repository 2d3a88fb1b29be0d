"""Rules for what follows `West has`: particular cards."""

from cardodds_gui.odds.cards import ACE_DOWN, DEFENDERS, JACK, TEN, Rank, Suit
from cardodds_gui.odds.conditions.grammar.amounts import SOME, amounts_in, one_of
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.runs import Run
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene, refuse, rule
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Card,
    Holder,
    Holds,
    HoldsAll,
    HoldsSome,
    InSuit,
    Length,
    Not,
    RankCount,
    Statement,
    all_of,
    any_of,
    cards_in,
    suits_in,
)
from cardodds_gui.odds.conditions.suit_choices import SOME_SUIT
from cardodds_gui.odds.limits import InputError

PLACED_CARDS: Rules = {}


def which_suit(phrase: Phrase) -> InputError:
    return InputError(f"Say which suit {phrase.quoted} is in, or add “in this suit”.")


def _shared_suit(runs: list[Run], place: int) -> Run | None:
    """The run that gives its suit to this one, as in `the ace and king of hearts`."""
    later = next((run for run in runs[place:] if run.names_suit), None)
    if later is runs[place] or (later and later.suit_after_of):
        return later
    earlier = next((run for run in reversed(runs[:place]) if run.names_suit), None)
    return earlier if earlier and earlier.suit_first and not runs[place].has_article else None


def suited_runs(phrase: Phrase, scene: Scene) -> list[tuple[Suit | None, Run]]:
    runs: list[Run] = phrase.values("run")
    if scene.setting and scene.setting.decks > 1 and any(run.small_cards for run in runs):
        raise InputError(f"Name each card in {phrase.quoted}: an x does not say which it is.")
    if named := phrase.values("sign", "suit", "suits"):
        if any(run.names_suit and run.suit != named[0] for run in runs):
            raise InputError(f"{phrase.quoted} mixes two suits.")
        return [(named[0], run) for run in runs]
    if not any(run.names_suit for run in runs):
        if scene.topic is None:
            if any(len(suits_in(fact) - {None}) == 1 for fact in scene.said):
                raise which_suit(phrase)
            scene.suitless_card = phrase
        return [(scene.topic, run) for run in runs]
    givers = [_shared_suit(runs, place) for place in range(len(runs))]
    if None in givers:
        raise InputError(f"Give each card its suit in {phrase.quoted}.")
    return [(giver.suit, run) for giver, run in zip(givers, runs, strict=True) if giver]


def named_cards(phrase: Phrase, scene: Scene) -> tuple[Card, ...]:
    runs = suited_runs(phrase, scene)
    if any(run.small_cards for _, run in runs):
        raise InputError(f"Name each card in {phrase.quoted}: an x does not say which it is.")
    return tuple(dict.fromkeys((suit, rank) for suit, run in runs for rank in run.ranks))


def _no_other_honour(
    seat: Holder, suit: Suit | None, held: tuple[Rank, ...], scene: Scene
) -> list[Statement]:
    others = tuple((suit, rank) for rank in ACE_DOWN if rank >= JACK and rank not in held)
    if scene.setting and scene.setting.is_a_deal and suit is not None and seat in DEFENDERS:
        others = tuple(card for card in others if card[1] in scene.setting.defenders_cards[suit])
    if len(others) == 1:
        return [Not(Holds(seat, *others[0]))]
    return [HoldsSome(seat, others, Amount.exactly(0))] if others else []


def all_held(seat: Holder, cards: list[Card]) -> Statement:
    return HoldsAll(seat, tuple(cards)) if len(cards) > 1 else Holds(seat, *cards[0])


def _holding(seat: Holder, suit: Suit | None, run: Run, scene: Scene) -> Statement:
    """With an x, it is the whole suit."""
    facts = [all_held(seat, [(suit, rank) for rank in run.ranks])] if run.ranks else []
    if run.small_cards:
        facts.append(Length(seat, suit, Amount.exactly(len(run.ranks) + run.small_cards)))
        facts += _no_other_honour(seat, suit, run.ranks, scene)
    return all_of(facts)


def _as_dealt(seat: Holder, suit: Suit | None, run: Run, phrase: Phrase, scene: Scene) -> Statement:
    """`Started with ♠Q104` gives the whole suit, where `started with the ♠Q` does not."""
    holding = _holding(seat, suit, run, scene)
    if run.has_article or run.small_cards or len(run.ranks) == 1 or phrase.has("both", "all"):
        return holding
    if len(run.ranks) == 2 and min(run.ranks) >= TEN:
        raise InputError(f"Add “doubleton” to {phrase.quoted} if that is all, or else say “has”.")
    return all_of([holding, Length(seat, suit, Amount.exactly(len(run.ranks)))])


@rule(PLACED_CARDS, "<CARDS>", "CARDS in SUIT", "SUIT has? is run")
def held_cards(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    runs: list[Run] = phrase.values("run")
    alternatives, has_whole_suits = phrase.has("or", "nor"), any(run.small_cards for run in runs)
    if alternatives and phrase.has("and", "plus", "both", "all"):
        raise InputError(f"Use brackets to show how “and” and “or” group in {phrase.quoted}.")
    if scene.verb == "played" and has_whole_suits:
        raise InputError(f"Name each card in {phrase.quoted}: an x does not say which it is.")
    if alternatives and has_whole_suits and not all(r.small_cards or r.has_article for r in runs):
        raise InputError(f"Add “singleton” or “doubleton” to what has no x in {phrase.quoted}.")
    bare = len(runs[0].ranks) == 1 and not (runs[0].names_suit or runs[0].has_article)
    if scene.denying and bare and not any(run.names_suit or run.small_cards for run in runs):
        # "No ace" is about every suit.
        return any_of(RankCount(seat, rank, SOME) for run in runs for rank in run.ranks)
    after_a_count = scene.said and isinstance(scene.said[-1], RankCount)
    if after_a_count and not (runs[0].has_article or runs[0].suit_first):
        raise InputError(f"Put “a” or “the” before {phrase.quoted}.")
    suited = suited_runs(phrase, scene)
    has_a_run_a_suit = alternatives or len(dict(suited)) == len(suited)
    if scene.verb == "began" and has_a_run_a_suit:
        holdings = [_as_dealt(seat, suit, run, phrase, scene) for suit, run in suited]
    elif not alternatives and not has_whole_suits:
        return all_held(seat, [(suit, rank) for suit, run in suited for rank in run.ranks])
    else:
        holdings = [_holding(seat, suit, run, scene) for suit, run in suited]
    return any_of(holdings) if alternatives else all_of(holdings)


def _with_length(phrase: Phrase, seat: Holder, scene: Scene, amounts: list[Amount]) -> Statement:
    runs = suited_runs(phrase, scene)
    suit = runs[0][0]
    if any(other != suit for other, _ in runs):
        raise InputError(f"Give each suit by itself in place of {phrase.quoted}.")
    cards = [len(run.ranks) + run.small_cards for _, run in runs]
    most = amounts[-1].most
    if most is not None and (max(cards) if "or" in phrase else sum(cards)) > most:
        raise InputError(f"{phrase.quoted} names more cards than the suit has room for.")
    holdings = [_holding(seat, suit, run, scene) for _, run in runs]
    length = any_of(Length(seat, suit, amount) for amount in amounts)
    return all_of([any_of(holdings) if "or" in phrase else all_of(holdings), length])


@rule(
    PLACED_CARDS,
    "(a|the)? short run (or run)? (in SUIT)?",
    "a? run dash? (SHORTS|short|nth) ((in|of) SUIT)?",
)
def holding_of_a_length(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    """`the singleton ♠K`, `queen third`."""
    holding = _with_length(phrase, seat, scene, one_of(phrase.values("short", "nth")))
    if scene.setting and scene.suitless_card is phrase and "a" in phrase:
        scene.suitless_card = None
        return InSuit(SOME_SUIT, holding)
    return holding


@rule(PLACED_CARDS, "run tight ((in|of) SUIT)?")
def _tight(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (run,) = phrase.values("run")
    return _with_length(phrase, seat, scene, [Amount.exactly(len(run.ranks) + run.small_cards)])


@rule(
    PLACED_CARDS,
    "a? <AMOUNT> (dash? card)? SUIT comma? (to|including) run (and run)?",
    "<AMOUNT> cards? (to|including) run",
)
def _headed_by(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return _with_length(phrase, seat, scene, amounts_in(phrase, scene))


@rule(PLACED_CARDS, "<AMOUNT> low (cards in)? SUIT", "a? low <SHORT> in? SUIT")
def _small_cards(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suit = scene.suit_of(phrase)
    if scene.denying or any(suit == other for other, _ in cards_in(*scene.said)):
        raise InputError(f"Give the whole suit, as in “♠Kxx”, in place of {phrase.quoted}.")
    length = any_of(Length(seat, suit, amount) for amount in amounts_in(phrase, scene))
    return all_of([length, *_no_other_honour(seat, suit, (), scene)])


@rule(PLACED_CARDS, "(<AMOUNT> | any | either | DENIED) of <CARDS>")
def _some_of(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    listed = phrase.part("CARDS")
    runs, cards = listed.values("run"), named_cards(listed, scene)
    separate = listed.has("and", "or", "comma", "plus") and len(runs[0].ranks) > 1
    if separate or (len(cards) == 1 and not runs[0].names_suit):
        raise InputError(f"Use brackets to show which cards {phrase.quoted} counts.")
    amounts = amounts_in(phrase, scene) if "AMOUNT" in phrase.parts else [SOME]
    return any_of(HoldsSome(seat, cards, amount) for amount in amounts)


@rule(PLACED_CARDS, "run comma? but not run (?= comma|stop|close|$)")
def _one_but_not_the_other(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (suit, held), (other_suit, lacked) = suited_runs(phrase, scene)
    if len(lacked.ranks) != 1 or lacked.small_cards:
        raise InputError(f"Deny one card at a time in {phrase.quoted}.")
    return all_of(
        [_holding(seat, suit, held, scene), Not(Holds(seat, other_suit, lacked.ranks[0]))]
    )


@rule(PLACED_CARDS, "either? run or run comma? but not both")
def _just_one(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    if len(cards := named_cards(phrase, scene)) != 2:
        raise InputError(f"Name two cards in {phrase.quoted}.")
    return HoldsSome(seat, cards, Amount.exactly(1))


@rule(
    PLACED_CARDS,
    "(<AMOUNT> of)? the (top number | number top) (honours in)? SUIT honours?",
)
def _top_cards(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suit, number = scene.suit_of(phrase), phrase.values("number")[-1]
    if not 1 <= number <= 5:
        raise InputError(f"Name the cards in place of {phrase.quoted}.")
    cards = tuple((suit, rank) for rank in ACE_DOWN[:number])
    if "AMOUNT" not in phrase.parts:
        return all_held(seat, [*cards])
    return any_of(HoldsSome(seat, cards, amount) for amount in amounts_in(phrase, scene))


refuse(
    PLACED_CARDS,
    "Say “the singleton ♠K” or give the points, since {} could mean either.",
    "(only|exactly) CARDS",
    "CARDS only",
)
