"""The words of the language. The first entry that matches is taken, whatever the letter case."""

from cardodds_gui.odds.cards import EAST, SUIT_WORD, WEST, Suit
from cardodds_gui.odds.conditions.suit_choices import COLOURS
from cardodds_gui.odds.english import NUMBER_WORD, ORDINALS

_MY = "(?:my|the|your|our|declarer's|south's)"
_DEFENDERS = "(?:defenders|opponents|opps|oppos?|hands)"
_DEFENDER = "(?:defender|opponent|opp|hand)"
_HAS = "(?:has|have|had|having|holds?|held|holding|owns?|contains?)"
_BEGAN = "(?:(?:started|starts?|began|begun|begins?)(?: life| out| off)? with|(?:was|been) dealt)"
_BE = "(?:is|are|was|were|be|been|being)"
_PAIR = f"(?:west(?: and |[/-])east|east(?: and |[/-])west|e[/-]?w|they|(?:the )?{_DEFENDERS})"
_EACH = r"[^,.;\n]{1,40} (?:each|apiece)(?:$|[,.;\n])"
_NUMBER = rf"(?:\d\d?|{NUMBER_WORD})"
_TRICK = f"(?:trick {_NUMBER}|the (?:{'|'.join(ORDINALS)}) trick)"
_NO_TRUMP = "(?:nt|no[ -]?trumps?)"
_OWN_KIND = (
    "or nor either neither both each all any no the of in on to with between top card cards "
    "support length weak strong tight for at after lead"
)
_COLOURS = {name: choice.suits for name, choice in COLOURS.items()}


def _seat(name: str, side: str) -> str:
    opponent = f"(?:{_MY} )?(?:{side}[ -]hand (?:opponent|opp|defender)|{side[0]}ho|{side}y)"
    hand = "(?:(?:'s)? (?:hand|shape|distribution|pattern))?"
    return f"(?:(?:the )?{name}|{name[0]}|{opponent}){hand}|{side}(?= (?:has|had|holds) )"


PHRASES: tuple[tuple[str, str, object], ...] = (
    # A pattern, the kinds of the tokens that it gives, and their value.
    (f"{_PAIR}(?: both| each|(?= (?:have )?follow| {_EACH}))", "defenders", None),
    ("both (?:west and east|east and west)", "defenders", None),
    ("neither (?:west nor east|east nor west)", "nobody", None),
    ("(?<=is )west's(?=$|[,.;])", "with seat", WEST),
    ("(?<=is )east's(?=$|[,.;])", "with seat", EAST),
    (_seat("west", "left"), "seat", WEST),
    (_seat("east", "right"), "seat", EAST),
    (f"(?:on|to) {_MY} left", "with seat", WEST),
    (f"(?:on|to) {_MY} right", "with seat", EAST),
    (f"(?:both|each) of (?:them|the {_DEFENDERS})|both (?:the )?{_DEFENDERS}", "defenders", None),
    (f"each {_DEFENDER}", "defenders", None),
    ("every(?:one|body)(?= follow)|all(?= follow)", "defenders", None),
    (f"neither (?:{_DEFENDER}|of them|of the {_DEFENDERS})|nobody|no[ -]one", "nobody", None),
    (
        f"(?:one|either) (?:{_DEFENDER}|of them|of the {_DEFENDERS})|some(?:one|body)",
        "anyone",
        None,
    ),
    ("he|she|who", "he", None),
    # Words that change nothing.
    ("(?:i|we) know(?: that)?|(?:assume|suppose|given)(?: that)?", "", None),
    (f"{_BE} (?:known|marked|proved) to|proved to|turn(?:s|ed) out to|must(?! ?n)", "", None),
    ("(?:does|did|do)(?! ?n[o']?t)|also|already|definitely|certainly|clearly", "", None),
    ("can(?= (?:have|hold) (?:at most|no more))|(?:dealt|deals) and(?= open)", "", None),
    ("marked(?= (?:with|in|on) (?:the )?(?:west|east|[lr]ho|my))|as dealer(?=,? open)", "", None),
    (
        rf"there(?:'s| {_BE})(?= a \d-\d)|it (?:is|was)(?= (?:west|east) who)",
        "",
        None,
    ),
    (f"somewhere(?= between)|from(?= {_NUMBER} to {_NUMBER})|the other(?= {_NUMBER})", "", None),
    ("(?:from|on|by) the (?:bidding|auction)|for (?:his|her) (?:opening )?bid", "", None),
    ("(?:is|was) (?:led|played|cashed)(?! by)", "wasled", None),
    (f"at all|-(?= or | to )|against {_NUMBER} ?(?:{_NO_TRUMP}|{SUIT_WORD}|[shdc♠♥♦♣])", "", None),
    ("passed (?:originally|initially)|(?:originally|initially) passed", "passedhand", None),
    ("originally|initially|to (?:start|begin) with|at the (?:start|outset)", "", None),
    # The auction.
    (
        "(?:a )?passed hands?|(?:failed to|did ?n[o']?t|could ?n[o']?t) open(?: the bidding)?",
        "passedhand",
        None,
    ),
    ("pass(?:ed|es) (?:as (?:the )?dealer|in (?:first|1st) (?:seat|position))", "passedhand", None),
    ("(?:dealt and passed|deals and passes)", "passedhand", None),
    ("pass(?:ed|es)", "passed", None),
    ("open(?:ed|s)(?: the bidding)?(?: with)?", "opened", None),
    ("overcall(?:ed|s)(?: with)?", "overcalled", None),
    ("pre-?empt(?:ed|s)(?: with)?", "preempted", None),
    ("raise[sd](?: partner)?", "raised", None),
    ("double[sd]", "doubled", None),
    ("(?:re)?bids?|made|makes|gave|gives|respond(?:ed|s)|jump(?:ed|s) to", "bid", None),
    ("the opening lead (?:was|is)", "seat played", WEST),
    ("(?:'s )?(?:opening )?lead (?:was|is)", "played", None),
    ("opening(?: bid)?|opener", "opening", None),
    ("(?:simple |(?<=weak )jump[ -])?overcall", "overcall", None),
    ("pre-?empt(?:ive)?", "preempt", None),
    ("(?:simple|single) raise", "raise", None),
    ("(?:take[ -]?out|t/o) (?:double|dbl|x)", "takeoutdouble", None),
    ("for take[ -]?out", "fortakeout", None),
    (rf"{_NO_TRUMP}|(?<=\d)n", "notrump", None),
    # Amounts.
    ("not? (?:more|longer) than|at (?:the )?most|up to|max(?:imum)?(?: of)?|<=|≤", "atmost", None),
    ("not? (?:fewer|less) than|at least|min(?:imum)?(?: of)?|>=|≥", "atleast", None),
    ("(?:more|longer|greater) than|over|above|>", "morethan", None),
    ("(?:fewer|less|shorter) than|under|below|<", "lessthan", None),
    (
        rf"(?<= )\+(?= (?!{SUIT_WORD}|p|hcp|card))|plus(?= (?:\d|an? |the |{NUMBER_WORD}))",
        "and",
        None,
    ),
    (r"\+|plus|or (?:more|longer|better)(?! than)", "plus", None),
    ("or (?:fewer|less|shorter)(?! than)", "orless", None),
    ("limited to", "atmost", None),
    ("no worse than", "noworse", None),
    ("exactly|precisely|in that order|in suit order|respectively", "exactly", None),
    ("only|just", "only", None),
    ("once", "number round", 1),
    ("twice", "number round", 2),
    ("zero|none", "number", 0),
    (r"(?:high[ -]card )?points?|hcps?|pts?|h\.c\.p\.?|count", "points", None),
    ("voids?|chicane", "short", 0),
    (f"singletons?|stiff|bare|single(?= (?:{SUIT_WORD}))", "short", 1),
    ("doubletons?|dbltn", "short", 2),
    ("tripleton|trebleton", "short", 3),
    # Shapes and suits.
    ("balanced|bal", "balanced", None),
    ("unbalanced", "unbalanced", None),
    ("yarborough", "yarborough", None),
    ("cop(?:y|ies)(?= of)", "", None),
    ("in (?:any|some|either) order|(?:either|one) way(?: or the other| a?round)?", "anyway", None),
    ("shape|distribution|pattern|hand", "hand", None),
    ("(?:this|that|the) suit(?: in question)?", "suits", None),
    *((f"{suit.word}(?: suit)?", "suits", suit) for suit in Suit),
    *((f"{suit.singular}(?: suit)?", "suit", suit) for suit in Suit),
    *((f"(?:the )?{name}(?:s|[ -]suits)", "colours", suits) for name, suits in _COLOURS.items()),
    *((f"{name}(?:[ -]suit)?", "colour", suits) for name, suits in _COLOURS.items()),
    ("suit", "colour", tuple(Suit)),
    ("somewhere", "in a colour", tuple(Suit)),
    ("small|low|little", "low", None),
    ("honou?rs", "honours", None),
    ("missing|outstanding", "missing", None),
    ("rounds?|times", "round", None),
    ("in (?:different|opposite|separate) hands", "apart", None),
    ("in (?:the same|one) hand|together", "together", None),
    # Verbs.
    ("(?:does|did|could) ?n[o']?t follow(?: suit)?", "showedout", None),
    ("(?:does|did|do|can|could|must) ?n[o']?t|can't|never|not", "not", None),
    ("(?:is|are|was|were)n'?t", "is not", None),
    ("(?:has|have|had)n'?t", "has not", None),
    ("show(?:ed|s|n|ing)? out|fail(?:ed|s) to follow(?: suit)?", "showedout", None),
    ("(?:over)?ruff(?:ed|s|ing)|trumped", "ruffed", None),
    ("follow(?:ed|s|ing)?(?: suit)? with", "played", None),
    ("follow(?:ed|s|ing)?(?: suit)?", "followed", None),
    ("discard(?:ed|s|ing)|pitche[ds]|threw|throws|thrown|shed|sluff(?:ed|s)", "discarded", None),
    (f"(?:won|wins|took|takes)(?: {_TRICK}| it)? with|won|wins|took|takes", "played", None),
    ("(?:cover|exit|return)(?:ed|s) with|continue[ds](?: with)?|puts? up", "played", None),
    ("(?:overtook|overtakes|rose|rises|went up|goes up) with", "played", None),
    (f"(?:at|on|to) {_TRICK}", "trick", None),
    ("(?:switche|shifte)[ds] to|led|leads|play(?:ed|s)|cashe[ds]|returned|returns", "played", None),
    ("drop(?:ped|s|ping)?|fell|fall(?:s|ing)?", "played", "dropped"),
    ("produce[ds]", "played", None),
    ("(?:show(?:ed|s|n)|turn(?:ed|s)) up with|show(?:ed|s|n|ing)", "showed", None),
    ("promis(?:ed|es|ing)|guarantee[ds]", "promised", None),
    ("denie[ds]|denying|lack(?:s|ed)|(?:is|was) missing(?= the)", "denied", None),
    ("(?:held|led|played) by", "with", None),
    (_BEGAN, "has", "began"),
    (f"{_HAS}|got|marked with", "has", None),
    (f"{_BE}|'s|lies?|lay|sits?|sitting", "is", None),
    ("br(?:oke|oken|eak|eaks|eaking)|split(?:s|ting)?|divide[ds]?", "split", None),
    ("headed by|including", "including", None),
    # The rest.
    ("and then|then|before", "then", None),
    ("and|&|as well as", "and", None),
    ("(?<!or )so(?! far)|therefore|hence|because|since", "and", None),
    ("when(?= the)", "on", None),
    (f"within(?= {_NUMBER} round)", "in", None),
    (f"by(?= the (?:{'|'.join(ORDINALS)}) round)", "by", None),
    ("but|while|whereas", "but", None),
    ("their", "the", None),
    ("an?", "a", None),
    ("some", "any", None),
    ("apiece", "each", None),
    *((word, word, None) for word in _OWN_KIND.split()),
    (",", "comma", None),
    (r"[.;!\n•]", "stop", None),
    (r"[(\[]", "open", None),
    (r"[)\]]", "close", None),
    ("-", "dash", None),
    (r"(?<=[\d+]) ?[/:] ?(?=\d)", "dash", None),
    ("=", "equals", None),
    ("[:\"']", "", None),
)

REFUSED: tuple[tuple[str, str], ...] = (
    # A pattern, and the sentence for it, with {} for the text.
    (
        f"i|we|you|my|me|north|south|n|dummy|declarer|partner|pard|they|them|(?:the )?{_DEFENDERS}",
        "{} is not a defender: facts are about West or East.",
    ),
    ("trumps?", "Name the suit in place of {}, as in “West has 3 spades”."),
    (
        "left|remaining|remains?|now|still|so far|another",
        "Give what each defender started with, since {} depends on the play so far.",
    ),
    ("on ?side|off ?side|behind", "Say West or East in place of {}."),
    (
        "short(?:ness|age)?|long(?:er|est)?|few|many|several",
        "Say how many cards in place of {}, as in “West has at most 1 heart”.",
    ),
    ("honou?r", "Name the cards in place of {}, as in “West has 1+ of ♠KQJ”."),
    (
        "if|unless|probably|likely|maybe|perhaps|possibly|may|might|should|seems?|about|around",
        "A fact must be certain, so {} cannot be part of one.",
    ),
    ("vacant", "Give suit lengths in place of {} places, as in “hearts 5-3”."),
    ("flat|semi[ -]?balanced", "Players differ on {}: say “balanced”, or give the shape."),
)
