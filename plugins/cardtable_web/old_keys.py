"""JSON keys that release 1.0.0 promised to other clients. The page reads none of them."""

from cardtable import Game, Match, Move, Pile, Play, View

from .bodies import Json


def old_pile_keys(game: Game) -> dict[Pile, Json]:
    rules, select = game.rules.values(), game.layout.select
    played = {pile for rule in rules if isinstance(rule, Play) for pile in select(rule.to)}
    pairs = {pile for rule in rules if isinstance(rule, Match) for pile in select(rule.source)}
    return {
        pile: {
            "covered": bool(pile.covered_by),
            "stock": pile.role == "stock",
            "played": pile in played,
            "pairs": pile in pairs,
        }
        for pile in game.layout.piles
    }


def old_move_keys(move: Move) -> Json:
    card = None if move.card is None else str(move.card)
    ends = {"source": move.source, "target": move.target, "size": move.size}
    return {"kind": move.kind, "card": card, **ends}


def old_view_keys(view: View) -> Json:
    variables = view.game.layout.variables
    public = (v for v in variables if not v.secret and v.name not in ("turn", "scores"))
    keys: Json = {"variables": {v.name: v.show(view.var(v.name)) for v in public}, "choice": None}
    if (prompt := view.prompt) and prompt.count + prompt.chosen > 1:
        rule = view.legal_moves()[0].rule
        keys["choice"] = {"count": prompt.count, "rule": rule, "for": prompt.recipient}
    if view.game.seats > 1:
        keys["sheet"] = [hand.totals for hand in view.sheet]
    return keys
