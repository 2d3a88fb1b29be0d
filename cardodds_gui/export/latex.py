"""A table as a LaTeX document."""

import re
import unicodedata
from itertools import starmap

from cardodds_gui.column_formats import column_styles
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.tables import every_row, missing_places, title_and_notes
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Cell

_LATEX = {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
    "<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}", "'": r"\textquotesingle{}", "[": "{[}", "]": "{]}", "*": "{*}",
    "×": r"$\times$", "−": "$-$", "↑": r"$\uparrow$", "↓": r"$\downarrow$", "≤": r"$\le$",
    "≥": r"$\ge$", "♠": r"$\spadesuit$", "♥": r"$\heartsuit$", "♦": r"$\diamondsuit$",
    "♣": r"$\clubsuit$", "\u202f": r"\,",
} | {special: f"\\{special}" for special in "&%$#_{}"}  # fmt: skip
_RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_GREEK = (
    "alpha", "beta", "gamma", "delta", "epsilon", "theta", "mu", "pi", "rho", "sigma", "phi", "chi",
)  # fmt: skip
_MATHS = {
    "≈": "approx", "≠": "ne", "≡": "equiv", "≃": "simeq", "∞": "infty", "√": "surd", "∑": "sum",
    "∈": "in", "⇒": "Rightarrow", "⇐": "Leftarrow", "⇔": "Leftrightarrow", "↔": "leftrightarrow",
    "⋅": "cdot", "★": "star", "♤": "spadesuit", "♡": "heartsuit", "♢": "diamondsuit",
    "♧": "clubsuit", "Δ": "Delta", "Σ": "Sigma", "Π": "Pi", "λ": "lambda",
} | {unicodedata.lookup(f"greek small letter {name}"): name for name in _GREEK}  # fmt: skip
_ESCAPES = str.maketrans(_LATEX | {sign: f"$\\{name}$" for sign, name in _MATHS.items()})


def _printable(text: str) -> str:
    """With a space for each break, and nothing invisible."""
    spaced = re.sub(r"[^\S\u00a0\u202f]", " ", unicodedata.normalize("NFC", text))
    unseen = ("Cc", "Cf", "Cs", "Cn")
    kept = (each for each in spaced if unicodedata.category(each) not in unseen)
    return re.sub(r"[\ufe00-\ufe0f]", "", "".join(kept))


def _stand_ins(document: str) -> list[str]:
    """pdfLaTeX stops at a character that it lacks, so it is told to print that one's number."""
    unusual = sorted({each for each in document if not each.isascii()})
    return [
        rf"\ifPDFTeX\ifcsname u8:\detokenize{{{each}}}\endcsname\else"
        rf"\DeclareUnicodeCharacter{{{ord(each):04X}}}{{{{[}}U+{ord(each):04X}{{]}}}}\fi\fi"
        for each in unusual
    ]


def _latex_text(text: str) -> str:
    escaped = re.sub(r"([-,])(?=\1)", r"\1{}", _printable(text).translate(_ESCAPES))
    lower = str.maketrans(_RAISED, "-0123456789")
    return re.sub(f"[{_RAISED}]+", lambda power: f"$^{{{power[0].translate(lower)}}}$", escaped)


def latex(request: ExportRequest, progress: Progress) -> str:
    """A whole document, so that it compiles as it is."""

    def with_red_signs(text: str) -> str:
        escaped = _latex_text(text)
        if request.settings.colours == "grey":
            return escaped
        return re.sub(r"\$\\(heart|diamond)suit\$", r"\\textcolor{red}{\g<0>}", escaped)

    def entry(place: int, cell: Cell) -> str:
        text = with_red_signs(styles[place].text(cell.text, brief=True))
        text = rf"\textbf{{{text}}}" if cell.strong else text
        missing = missing_from(cell, place)
        return rf"{text}\hphantom{{{'0' * missing}}}" if missing else text

    columns, styles = request.table.columns, column_styles(request.table, request.numbers)
    missing_from = missing_places(request.table, request.numbers)
    formats = {
        "number": "r",
        "label": "l",
        "prose": r">{\raggedright\arraybackslash}p{0.45\linewidth}",
    }
    title, notes = title_and_notes(request)
    preamble = [
        r"\documentclass{article}",
        r"\usepackage{iftex,array,booktabs,longtable,color}",
        r"\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\fi",
        r"\usepackage[landscape,margin=2cm]{geometry}",
    ]
    lines = [
        r"\begin{document}",
        rf"\begin{{longtable}}{{{''.join(formats[column.holds] for column in columns)}}}",
    ]
    if title:
        lines.append(rf"\caption*{{{_latex_text(title)}}} \\")
    lines += [
        r"\toprule",
        " & ".join(with_red_signs(column.title) for column in columns) + r" \\",
        r"\midrule\endhead",
    ]
    for row in every_row(request.table, progress):
        if row is request.table.total:
            lines.append(r"\midrule")
        lines.append(" & ".join(starmap(entry, enumerate(row.cells))) + r" \\")
    lines += [
        r"\bottomrule",
        r"\end{longtable}",
        *(rf"\begin{{center}}{with_red_signs(note)}\end{{center}}" for note in notes),
        r"\end{document}",
    ]
    document = "\n".join(lines)
    return "\n".join([*preamble, *_stand_ins(document), document]) + "\n"
