"""Reads words about layouts as a test of real hands. Shares no code with the wording.

An x, or a small card, is any missing card but an honour. A nine that touches the ten goes with it,
and a run of equals that reaches down to the eight is all small.
"""

import re

NAMES = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine",
    "ten", "jack", "queen", "king", "ace",
]  # fmt: skip
LETTERS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
NUMBERS = [
    "no", "one", "two", "three", "four", "five", "six", "seven",
    "eight", "nine", "ten", "eleven", "twelve", "thirteen",
]  # fmt: skip
NAME, NUMBER = f"(?:{'|'.join(NAMES)})", f"(?:{'|'.join(NUMBERS)})"
CARD = "(?:10|[2-9JQKAx])"
WRITTEN = f"{CARD}(?:\u00a0{CARD})+"
SUBJECT = (
    f"(?:West|East|either defender) has |(?:West|East) is |the suit breaks |the {NAME} is "
    f"|the {NAME} and {NAME} are "
)
SHORT = {"void": 0, "singleton": 1, "doubleton": 2}


def cards(text):
    return {NAMES.index(name) for name in re.findall(rf"\b{NAME}\b", text)}


def small_cards(missing):
    def run_of(card):
        low = high = card
        while low - 1 in missing:
            low -= 1
        while high + 1 in missing:
            high += 1
        return low, high

    return {card for card in missing if run_of(card)[0] < 7 or run_of(card)[1] < 8}


def numbers(text):
    text = text.removesuffix(" cards")
    if re.fullmatch(r"(a )?(singleton|doubleton)( or (doubleton|void))?", text):
        return {SHORT[each] for each in SHORT if each in text}
    found = [NUMBERS.index(each) for each in re.findall(rf"\b{NUMBER}\b", text)]
    if text == "any number of":
        return set(range(14))
    if re.fullmatch(f"{NUMBER} or more", text):
        return set(range(found[0], 14))
    if re.fullmatch(f"at most {NUMBER}", text):
        return set(range(found[0] + 1))
    if re.fullmatch(f"{NUMBER} to {NUMBER}", text):
        return set(range(found[0], found[1] + 1))
    assert re.fullmatch(f"(all )?{NUMBER}((, | or ){NUMBER})*", text), text
    return set(found)


def holds(text, hand):
    """`the king and jack with just one of the ten and nine`."""
    for part in text.split(" with "):
        if found := re.fullmatch(f"(just|at least) ({NUMBER}) of (the .*)", part):
            held, wanted = len(hand & cards(found[3])), NUMBERS.index(found[2])
            if held < wanted or (found[1] == "just" and held > wanted):
                return False
            continue
        assert re.fullmatch(f"the {NAME}((, | and | or ){NAME})*", part), part
        if not (hand & cards(part) if " or " in part else hand >= cards(part)):
            return False
    return True


def written(text):
    signs = text.split("\u00a0")
    return {LETTERS.index(sign) for sign in signs if sign != "x"}, signs.count("x")


def has(text, hand, missing):
    small = small_cards(missing)
    if found := re.fullmatch("(.*) (?:but not|without) (the .*)", text):
        return has(found[1], hand, missing) and not hand & cards(found[2])
    if found := re.fullmatch(f"({WRITTEN})( doubleton)?", text):
        named, xs = written(found[1])
        return hand >= named and hand - named <= small and len(hand - named) == xs
    if found := re.fullmatch("(the .*) with (.*) other cards?", text):
        return holds(found[1], hand) and len(hand - cards(found[1])) in numbers(found[2])
    if found := re.fullmatch("(.*) with (.*) small cards?", text):
        ways = [written(each)[0] for each in re.findall(WRITTEN, found[1])]
        ways = ways or [{card} for card in cards(found[1])]
        return hand - small in ways and len(hand & small) in numbers(found[2])
    if found := re.fullmatch(f"a small (singleton|doubleton)|({NUMBER}) small", text):
        return hand <= small and len(hand) in numbers(found[1] or found[2])
    if found := re.fullmatch("the (singleton or doubleton|singleton|doubleton) (.*)", text):
        return len(hand) in numbers(found[1]) and holds(f"the {found[2]}", hand)
    if found := re.fullmatch(f"the guarded ({NAME})", text):
        return len(hand) > 1 and hand >= cards(found[1])
    if found := re.fullmatch(f"(.*) to the ({NAME})", text):
        return len(hand) in numbers(found[1]) and {max(hand)} == cards(found[2])
    if found := re.fullmatch("(.*) including (.*)", text):
        return len(hand) in numbers(found[1]) and holds(found[2], hand)
    if re.match(f"the |(just|at least) {NUMBER} of", text):
        return holds(text, hand)
    return len(hand) in numbers(text)


def alternatives(text):
    """A plain list is of short holdings. Anything longer is set off by a comma."""
    short = (
        f"{WRITTEN}(?: doubleton)?|the (?:singleton |doubleton |guarded )?{NAME}|all {NUMBER}"
        f"|a (?:small )?(?:singleton|doubleton)|{NUMBER} (?:small|cards|to the {NAME})"
        f"|at most {NUMBER} (?:cards|to the {NAME})"
    )
    if found := re.fullmatch(f"(the singleton {NAME} or {NAME}), (.* or .*)", text):
        return [found[1], *alternatives(found[2])]
    parts = re.split(", | or ", text)
    return parts if all(re.fullmatch(short, part) for part in parts) else [text]


def breaks(text, longer):
    lengths = [int(each) for each in re.findall(r"(\d+)-\d", text)]
    if text.endswith("or worse"):
        return longer >= lengths[0]
    return longer <= lengths[0] if text.startswith("no worse than") else longer in lengths


def is_true(clause, west, missing):
    """Of the layout on which West has these of the missing cards."""
    hands, subject, answers = {"West": west, "East": missing - west}, None, []
    for part in clause.split(", or "):
        if found := re.match(SUBJECT, part):
            subject, part = found[0], part[found.end() :]
        whose = [hands[subject[:4]]] if subject[:4] in hands else hands.values()
        if subject.endswith("has "):
            answers += [has(each, hand, missing) for each in alternatives(part) for hand in whose]
        elif subject == "the suit breaks ":
            answers.append(breaks(part, max(map(len, whose))))
        elif part == "split":
            answers.append(len(west & cards(subject)) == 1)
        else:
            answers += [hand >= cards(subject) and len(hand) in lengths(part) for hand in whose]
    return any(answers)


def lengths(text):
    return {SHORT[each] for each in text.split(" or ")}


def as_clause(noun):
    """`East’s singleton king`, `a 4-1 break`, `Q x with East`."""
    if found := re.fullmatch("(West|East)’s (.*)", noun):
        return f"{found[1]} has the {found[2]}"
    if found := re.fullmatch("a (.*) break", noun):
        return f"the suit breaks {found[1]}"
    if found := re.fullmatch(f"the (.*) ({NAME}) on either side", noun):
        return f"the {found[2]} is {found[1]}"
    what, who = re.fullmatch("(.*) with (West|East|either defender)", noun).groups()
    return f"{who} has {what}"
