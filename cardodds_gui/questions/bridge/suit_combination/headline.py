"""The headline for a trick target or for most tricks, and how any headline quotes a line."""

from collections.abc import Sequence
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.wording.summary import as_clause, gist_of
from cardodds_gui.odds.english import capital, spelled, word
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidate, Candidates
from cardodds_gui.report import Average, KeyFigure, Text

_LINES_IN_HEADLINE = 2
_FREAK = Fraction(1, 20)


def _gist(candidate: Candidate) -> str:
    return gist_of(candidate.line.summary)


def advice(candidate: Candidate, shown: Sequence[Candidate]) -> str:
    """The line's summary, for mid-sentence. It names the line if another has the same summary."""
    clause = as_clause(candidate.line.summary)
    has_twin = any(each is not candidate and _gist(each) == _gist(candidate) for each in shown)
    return f"{clause} ({candidate.mention})" if has_twin else clause


def _sentence(occasion: str, clause: str, figure: Text) -> Text:
    """After a clause with stops of its own, the figure would seem to be for its last part alone."""
    if any(stop in clause for stop in ";:."):
        return f"{occasion} (", *figure, f"), {clause}."
    return f"{occasion}, {clause}: ", *figure, "."


def _for_most_tricks(candidate: Candidate, clause: str) -> Text:
    average = Average(candidate.line.average, 2)
    return _sentence("For most tricks", clause, (average, " on average"))


def _for_the_target(candidates: Candidates, target: int, clause: str) -> Text:
    best, counted = candidates.best, candidates.question.counted
    chances, wanted = best.line.chances, spelled(target, "trick")
    if not chances[target]:
        return (f"No line takes {wanted} against good defence.",)
    higher = [each for each in best.targets if 0 < chances[each] < 1]
    if chances[target] == 1 and higher:
        # The summary is about the overtrick, and would be odd advice for the target itself.
        more = max(higher)
        safe = f"{capital(wanted)} {'is' if target == 1 else 'are'} safe while you try for more. "
        return safe, *_sentence(f"For {word(more)}", clause, (counted(chances[more]),))
    return _sentence(f"For {wanted}", clause, (counted(chances[target]),))


def _worth_naming(candidates: Candidates, candidate: Candidate) -> list[int]:
    """Its targets that are neither a freak nor certain."""
    chances = candidate.line.chances
    return [each for each in candidates.targets_served(candidate) if _FREAK <= chances[each] < 1]


def _in_the_headline(candidates: Candidates, shown: Sequence[Candidate]) -> list[Candidate]:
    def is_for_a_freak(candidate: Candidate) -> bool:
        targets = candidates.targets_served(candidate)
        return bool(targets) and all(candidate.line.chances[each] < _FREAK for each in targets)

    return sorted(sorted(shown, key=is_for_a_freak)[:_LINES_IN_HEADLINE], key=shown.index)


def key_line(candidates: Candidates, shown: Sequence[Candidate]) -> tuple[Candidate, int | None]:
    """The user's own line, or else the first in the headline, with any target that it is for."""
    question = candidates.question
    is_for_a_target = question.scoring == "target"
    pins = [each for each in shown if each.pin is not None]
    if pins or ((question.target or not is_for_a_target) and candidates.best in shown):
        line, targets = [candidates.best, *pins][-1], [candidates.target]
    else:
        line = _in_the_headline(candidates, shown)[0]
        targets = _worth_naming(candidates, line) or candidates.targets_served(line)
    return line, targets[0] if is_for_a_target and targets else None


def key_figure(candidates: Candidates, shown: Sequence[Candidate]) -> KeyFigure:
    line, target = key_line(candidates, shown)
    by = f", by {line.mention}" if len(shown) > 1 else ""
    if target is None:
        return KeyFigure((Average(line.line.average, 2),), (f"tricks on average{by}",))
    chance = candidates.question.counted(line.line.chances[target])
    return KeyFigure((chance,), (f"for {spelled(target, 'trick')}{by}",))


def _for_each_line(candidates: Candidates, shown: Sequence[Candidate]) -> Text:
    chosen = _in_the_headline(candidates, shown)
    headline: Text = ()
    for candidate in chosen:
        clause = advice(candidate, shown)
        if headline and _gist(candidate) == _gist(chosen[0]):
            clause = f"start the same way but follow {candidate.mention}"
        if targets := _worth_naming(candidates, candidate) or candidates.targets_served(candidate):
            goal = word(targets[0]) if headline else spelled(targets[0], "trick")
            chance = candidates.question.counted(candidate.line.chances[targets[0]])
            sentence = _sentence(f"For {goal}", clause, (chance,))
        else:
            sentence = _for_most_tricks(candidate, clause)
        headline = (*headline, " ", *sentence) if headline else sentence
    return headline


def headline(candidates: Candidates, shown: Sequence[Candidate]) -> Text:
    question, best = candidates.question, candidates.best
    if not candidates.answer.most_tricks:
        return (f"{capital(str(question.combination.holding))} takes no tricks.",)
    if question.scoring == "most_tricks" and best in shown:
        return _for_most_tricks(best, advice(best, shown))
    if question.scoring == "target" and question.target and best in shown:
        return _for_the_target(candidates, question.target, advice(best, shown))
    return _for_each_line(candidates, shown)
