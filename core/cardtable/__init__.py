"""A framework for card games. The core knows piles, decks and move rules, and no game."""

from .errors import (
    AmbiguousMove,
    CardtableError,
    IllegalMove,
    LoadError,
    NotationError,
    OptionError,
    RuleError,
    UnreadableMove,
    quoted,
    unknown,
)
from .hookspecs import hookimpl
from .loading.catalogue import Listing, search_games
from .loading.declarations import About, Amend, Declarations, Drop, Require
from .loading.discovery import (
    list_games,
    list_house_rules,
    list_plugins,
    load_plugin,
    refresh_plugins,
)
from .loading.loader import game_info, load_game
from .loading.plugins import load_file
from .model.board import Board
from .model.cards import HIDDEN, Card, Cards, Deck
from .model.draft import Draft
from .model.layout import Layout
from .model.moves import Event, Move
from .model.options import UNLIMITED, Option, Options
from .model.piles import REST, Pile, Piles, overlapping
from .model.relations import (
    ACE,
    ANY,
    DOWN,
    KING,
    NEVER,
    OTHER_COLOUR,
    SAME_COLOUR,
    SAME_RANK,
    SAME_SUIT,
    UP,
    Kind,
    Relation,
    exactly,
    neighbour,
    rank,
    step,
    suit,
    total,
)
from .model.shuffle import LAST_DEAL
from .model.variables import SEED, Seats, Var, base_rank
from .play.autoplay import obvious_move
from .play.game import Game, GameInfo
from .play.position import Position
from .play.table import Ply, Table
from .play.view import View
from .rulebook.page import Section, rules_page
from .rules.base import Rule
from .rules.conditions import Need, PileSizes, all_empty, each_holds, none_empty
from .rules.lines import FillGap, Leap, rows_in_order
from .rules.match import Match
from .rules.play import Play
from .rules.points import Points
from .rules.shift import Shift, Supermove
from .rules.steps import Goal, Invariant, Setup, Step, set_aside
from .rules.stock import Draw, Recycle, Redeal
from .rules.tricks import card_led, follow_suit, take_trick, trick_winner

__all__ = [
    "ACE",
    "ANY",
    "DOWN",
    "HIDDEN",
    "KING",
    "LAST_DEAL",
    "NEVER",
    "OTHER_COLOUR",
    "REST",
    "SAME_COLOUR",
    "SAME_RANK",
    "SAME_SUIT",
    "SEED",
    "UNLIMITED",
    "UP",
    "About",
    "AmbiguousMove",
    "Amend",
    "Board",
    "Card",
    "Cards",
    "CardtableError",
    "Deck",
    "Declarations",
    "Draft",
    "Draw",
    "Drop",
    "Event",
    "FillGap",
    "Game",
    "GameInfo",
    "Goal",
    "IllegalMove",
    "Invariant",
    "Kind",
    "Layout",
    "Leap",
    "Listing",
    "LoadError",
    "Match",
    "Move",
    "Need",
    "NotationError",
    "Option",
    "OptionError",
    "Options",
    "Pile",
    "PileSizes",
    "Piles",
    "Play",
    "Ply",
    "Points",
    "Position",
    "Recycle",
    "Redeal",
    "Relation",
    "Require",
    "Rule",
    "RuleError",
    "Seats",
    "Section",
    "Setup",
    "Shift",
    "Step",
    "Supermove",
    "Table",
    "UnreadableMove",
    "Var",
    "View",
    "all_empty",
    "base_rank",
    "card_led",
    "each_holds",
    "exactly",
    "follow_suit",
    "game_info",
    "hookimpl",
    "list_games",
    "list_house_rules",
    "list_plugins",
    "load_file",
    "load_game",
    "load_plugin",
    "neighbour",
    "none_empty",
    "obvious_move",
    "overlapping",
    "quoted",
    "rank",
    "refresh_plugins",
    "rows_in_order",
    "rules_page",
    "search_games",
    "set_aside",
    "step",
    "suit",
    "take_trick",
    "total",
    "trick_winner",
    "unknown",
]
