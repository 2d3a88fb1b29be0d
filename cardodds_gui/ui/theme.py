"""Light and dark: the palette and the style sheet that every widget takes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from cardodds_gui.drawing.look import DARK, FIGURE, LIGHT, SMALL, TITLE, Palette

_STYLE = """
QToolTip {{ color: {ink}; background: {paper}; border: 1px solid {border}; padding: 6px; }}
QMenuBar {{ background: {panel}; border-bottom: 1px solid {rule}; }}
QMenuBar::item {{ padding: 4px 10px; background: transparent; }}
QMenuBar::item:selected {{ background: {tint}; }}
QMenu {{ background: {paper}; border: 1px solid {border}; padding: 4px; }}
QMenu::item {{ padding: 5px 24px 5px 14px; border-radius: 4px; }}
QMenu::item:selected {{ background: {tint}; color: {ink}; }}
QMenu::item:disabled {{ color: {muted}; }}
QMenu::indicator {{ left: 6px; }}
QMenu::separator {{ height: 1px; background: {rule}; margin: 4px 8px; }}

#top {{ border-bottom: 1px solid {rule}; }}
#status {{ border-top: 1px solid {rule}; }}
#inputs {{ background: {panel}; border-right: 1px solid {rule}; }}
#notice {{ background: {tint}; }}
#page {{ border: 1px solid transparent; }}
#page[framed="true"]:focus {{ border-color: {accent}; }}
#panel {{ background: {panel}; }}
#rule {{ background: {rule}; }}
#box {{ background: {tint}; border-radius: 8px; }}
#group {{ border-left: 2px solid {border}; }}
#boards {{ border: 1px solid {border}; }}
#boards QHeaderView::section {{
    font-size: {small}px; color: {muted}; background: {panel}; border: none; padding: 5px 3px;
}}
#fact {{ border: 1px solid {rule}; border-radius: 8px; }}

QLabel[role="headline"] {{ font-size: 19px; font-weight: 600; }}
QLabel[role="figure"], QLabel[role="small headline"] {{ font-size: {figure}px; font-weight: 600; }}
QLabel[role="title"] {{ font-size: {title}px; font-weight: 600; }}
QLabel[role="strong"] {{ font-weight: 600; }}
QLabel[role="note"] {{ font-size: {small}px; color: {muted}; }}
QLabel[role="problem"] {{ font-size: {small}px; color: {problem}; }}
QLabel[role="problem"][prompt="true"] {{ color: {ink}; }}

QPushButton, QLineEdit, #panel QPlainTextEdit {{
    background: {paper}; border: 1px solid {border}; border-radius: 6px; outline: none;
}}
QPushButton {{ padding: 6px 14px; }}
QLineEdit {{ padding: 5px 6px; }}
QPushButton:hover {{ background: {tint}; }}
QPushButton:focus, QLineEdit:focus, #panel QPlainTextEdit:focus {{ border-color: {accent}; }}
QPushButton:disabled {{ color: {muted}; background: {rule}; }}
QLineEdit[unused="true"] {{ color: {muted}; background: transparent; border-style: dashed; }}
QLineEdit[locked="true"] {{ background: transparent; }}
QLineEdit[wrong="true"], #panel QPlainTextEdit[wrong="true"] {{ border-color: {problem}; }}
QPushButton[role="primary"] {{ color: {on_accent}; background: {accent}; font-weight: 600; }}
QPushButton[role="primary"]:focus {{ border-color: {ink}; }}
QPushButton[role="primary"]:disabled {{ color: {muted}; background: {rule}; }}
QPushButton[role="menu"] {{ padding: 6px 30px 6px 11px; text-align: left; }}
QPushButton[role="quiet menu"], QPushButton[role="link"], QPushButton[role="link menu"] {{
    font-size: {small}px; border-color: transparent; background: transparent; padding: 2px 6px;
}}
QPushButton[role="quiet menu"] {{ color: {muted}; padding-right: 26px; }}
QPushButton[role="link"] {{ color: {accent}; }}
QPushButton[role="link"]:disabled {{ color: {muted}; }}
QPushButton[role="link menu"] {{ color: {accent}; padding-right: 26px; }}
QPushButton[role="sum"] {{
    font-weight: 600; color: {on_accent}; background: {accent}; border: none; padding: 2px 10px;
}}
QPushButton[role="joint menu"] {{
    font-weight: 600; border-color: transparent; background: transparent; padding: 2px 26px 2px 2px;
}}
QPushButton[role="disclosure"] {{
    font-weight: 600; text-align: left; background: transparent; border-color: transparent;
    padding: 3px 4px 3px 15px;
}}
QPushButton[role="game"] {{
    font-size: 15px; font-weight: 600; color: {muted}; background: transparent; border: none;
    border-bottom: 3px solid transparent; border-radius: 0; padding: 12px 20px 10px 20px;
}}
QPushButton[role="game"]:hover {{ color: {ink}; }}
QPushButton[role="game"]:checked {{ color: {accent}; border-bottom-color: {accent}; }}
QPushButton[role="game"]:focus {{ background: {tint}; }}
QPushButton[role="view"], QPushButton[role="view menu"] {{
    font-weight: 600; color: {muted}; background: transparent; border-color: transparent;
    border-radius: 14px; padding: 6px 11px;
}}
QPushButton[role="view menu"] {{ padding-right: 26px; }}
QPushButton[role="view"]:hover, QPushButton[role="view menu"]:hover {{ color: {ink}; }}
QPushButton[role="view"]:checked,
QPushButton[role="view menu"]:checked {{ color: {accent}; background: {tint}; }}
QPushButton[role="chip"] {{
    font-size: {small}px; color: {muted}; padding: 7px 0; border-radius: 5px;
}}
QPushButton[role="chip"]:checked {{
    font-weight: 600; color: {on_accent}; background: {accent}; border-color: {accent};
}}
QPushButton[role="chip"][muted="true"]:checked {{ background: {muted}; border-color: {muted}; }}
QPushButton[role="chip"]:disabled {{ color: {border}; background: transparent; }}
QPushButton[role="chip"][elsewhere="true"] {{
    background: transparent; border-color: transparent; text-decoration: line-through;
}}
QPushButton[role="card"] {{ color: transparent; }}
QPushButton[role="chip"][muted="true"]:focus,
QPushButton[role="chip"]:focus {{ border-color: {ink}; }}
QPushButton[role="view"]:focus, QPushButton[role="view menu"]:focus,
QPushButton[role="disclosure"]:focus, QPushButton[role="link menu"]:focus,
QPushButton[role="joint menu"]:focus,
QPushButton[role="link"]:focus, QPushButton[role="quiet menu"]:focus {{ border-color: {accent}; }}
QPushButton[role="step"] {{ border: none; background: transparent; padding: 0; }}
QPushButton[role="step"]:focus {{ border: 1px solid {accent}; }}
QPushButton[role="step"]:hover {{ background: {tint}; }}

QProgressBar {{ background: {rule}; border: none; border-radius: 3px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {border}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QAbstractScrollArea::corner {{ background: transparent; }}
"""


def palette_for(theme: str) -> Palette:
    """`theme` is light, dark or system."""
    if theme == "system":
        return DARK if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    return DARK if theme == "dark" else LIGHT


def style_sheet(palette: Palette) -> str:
    tint = palette.wash(palette.accent).name()
    return _STYLE.format(**vars(palette), tint=tint, figure=FIGURE, small=SMALL, title=TITLE)


def qt_palette(palette: Palette) -> QPalette:
    role = QPalette.ColorRole
    made = QPalette(QColor(palette.panel), QColor(palette.paper))
    for colour, roles in (
        (palette.paper, (role.Window, role.Base, role.ToolTipBase)),
        (palette.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (palette.muted, (role.PlaceholderText,)),
        (palette.border, (role.Mid,)),
        (palette.accent, (role.Highlight, role.Link, role.Accent)),
        (palette.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            made.setColor(each, QColor(colour))
    return made
