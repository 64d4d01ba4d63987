"""Showing that the copy can follow every move of the line. The package's docstring has the idea."""

from collections.abc import Iterator
from functools import reduce
from operator import and_

from ...model.moves import Move
from ...model.piles import Pile
from ...rules.shift import Shift
from ...rules.stock import Deal, Draw, Recycle, Redeal
from ..position import Position
from .conditions import Difference
from .foundations import Foundations, binds_piles, card_set, members, union
from .transfers import Activity, PileSet, Transfer, Unproven, live_activities, require


def is_safe(position: Position, move: Move) -> bool:
    """Whether a position that can be won is sure to stay so after this `Shift` to a foundation."""
    try:
        _Proof(position, move).run()
    except Unproven:
        return False
    return True


class _Proof:
    def __init__(self, position: Position, move: Move) -> None:
        require(not position.game.vetoes)
        self._position, self._move = position, move
        self._activities = live_activities(position)
        self._transfers = [each for activity in self._activities for each in activity.transfers]
        self._shifts = [
            (activity.rule, activity.own)
            for activity in self._activities
            if isinstance(activity.rule, Shift) and activity.own and not activity.is_automatic
        ]
        self._home = frozenset(position.game.layout.with_role("foundation"))
        self._founding = [rule for rule, shift in self._shifts if shift.targets & self._home]
        self._cards_return = any(shift.sources & self._home for _, shift in self._shifts)
        self._region = self._reach_of_spare_cards()
        self._mixed = self._region & frozenset().union(
            *(each.targets for each in self._transfers if each.kind in ("draw", "recycle")),
            *(shift.targets for rule, shift in self._shifts if self._goes_anywhere(rule)),
        )

    def run(self) -> None:
        position, layout = self._position, self._position.game.layout
        require(not any(pile.private for pile in self._region | self._home))
        require(not any(layout.piles[i] in self._home for p in layout.piles for i in p.covered_by))
        height = self._check_whole_run() if self._move.size > 1 else self._check_places_wait()
        difference = Difference(layout, self._home, height, self._region, self._mixed)
        require(all(difference.keeps(need, True, None) for need in position.game.goal.when))
        bases = {rule.base for rule in position.game.rules.values() if isinstance(rule, Shift)}
        for activity in self._activities:
            require(bases.isdisjoint(activity.sets))
            self._check_conditions(activity, difference)
            for effect in activity.effects:
                self._check_transfer(effect, is_forced=True)
            if activity.own:
                self._check_own_move(activity, activity.own)

    def _reach_of_spare_cards(self) -> PileSet:
        reached, more = self._home, frozenset([self._position.pile(self._move.source)])
        while more:
            reached |= more
            onward = (each.targets for each in self._transfers if each.sources & reached)
            more = frozenset().union(*onward) - reached
        return reached - self._home

    # Which cards may become spare, and whether each can go home.

    def _check_places_wait(self) -> int:
        """Returns the most cards that a foundation can hold."""
        position, move = self._position, self._move
        require(not any(self._lifts_runs(rule) for rule in self._founding))
        contents = list(position.contents)
        card = position[move.source][-1]
        contents[position.pile(move.source).index] = position[move.source][:-1]
        contents[position.pile(move.target).index] += (card,)
        foundations = Foundations(
            Position(position.game, contents, position.values), self._founding
        )
        out, origins = foundations.cards_out, self._origins_of_guests()
        spare, guests, waiting = 0, 0, 1 << card
        while waiting:
            spare |= waiting
            require(all(map(foundations.is_ready, members(waiting))))
            guests |= self._guests(waiting)
            while carried := self._in_runs_on(guests & out) & ~guests:
                guests |= carried
            if self._cards_return:
                waiting = (guests | union(map(foundations.beneath, members(waiting)))) & ~spare
            else:
                waiting = guests & out & ~spare
        require(all(origins <= foundations.senders(guest) for guest in members(guests & out)))
        return foundations.height

    def _check_whole_run(self) -> int:
        """A finished suit is safe only if no other card could go on it, or it on another's run."""
        position, size = self._position, self._move.size
        rule, deck = self._founding[0], position.game.layout.deck.cards
        masks = rule.masks(position)
        require(len(self._founding) == 1 and rule.size == size and not rule.when)
        require(not any(masks.onto) and not self._cards_return)
        require(len(position.piles(rule.to or "")) * size >= len(deck))
        run = position[self._move.source][-size:]
        left = list(deck)
        for card in (*run, *(card for pile in self._home for card in position[pile])):
            left.remove(card.up)
        spare, out = card_set(run), card_set(left)
        require(not out & (spare | self._guests(spare) | union(masks.runs[card] for card in run)))
        require(not any(masks.runs[card] & spare for card in left))
        return size

    def _guests(self, hosts: int) -> int:
        """The cards that could use one of these, by being built on it or by moving with it."""
        guests = self._in_runs_on(hosts) if any(pile.runs for pile in self._mixed) else 0
        for rule, shift in self._shifts:
            if any(pile.limit != 1 for pile in shift.targets & self._region):
                onto = rule.masks(self._position).onto
                guests |= union(onto[host] for host in members(hosts)) & ~self._goes_anywhere(rule)
        return guests

    def _in_runs_on(self, cards: int) -> int:
        rules = (rule for rule, _ in self._shifts if self._lifts_runs(rule))
        tables = [rule.masks(self._position).runs for rule in rules]
        return union(table[card] for table in tables for card in members(cards))

    def _goes_anywhere(self, rule: Shift) -> int:
        """The cards that the rule puts on a pile whatever it holds. They need no spare card."""
        position, masks = self._position, rule.masks(self._position)
        if rule.when or any(p.facing in ("down", "manual") for p in position.piles(rule.to or "")):
            return 0
        return reduce(
            and_, (masks.onto[card] for card in position.game.layout.deck.cards), masks.empty
        )

    def _origins_of_guests(self) -> PileSet:
        builds = (shift for _, shift in self._shifts if shift.targets & self._region)
        return frozenset().union(*(shift.sources for shift in builds)) - self._home

    def _lifts_runs(self, rule: Shift) -> bool:
        return any(map(rule._lifts_runs, self._position.piles(rule.source)))

    # Whether each rule does in the copy what it does in the line.

    def _is_forced(self, activity: Activity) -> bool:
        """Whether it may happen unasked: it is automatic, or it shares `deal` with another rule."""
        deals = [
            each.rule
            for each in self._activities
            if isinstance(each.rule, Draw | Recycle | Redeal | Deal) and not each.is_automatic
        ]
        match sorted(deals, key=lambda rule: isinstance(rule, Recycle)):
            case [Draw(source=stock), Recycle(to=refilled)] if stock == refilled:
                return activity.is_automatic  # one needs the stock empty, and the other does not
        return activity.is_automatic or (len(deals) > 1 and activity.rule in deals)

    def _check_conditions(self, activity: Activity, difference: Difference) -> None:
        is_forced, move = self._is_forced(activity), activity.own
        for need in activity.needs:
            if not (binds_piles(need) and activity.rule in self._founding):
                require(difference.keeps(need, True, move))
                require(not is_forced or difference.keeps(need, False, move))
        require(all(difference.is_exact(need, move) for need in activity.branches))

    def _check_own_move(self, activity: Activity, own: Transfer) -> None:
        rule, touched = activity.rule, (own.sources | own.targets) & (self._region | self._home)
        if activity.effects or activity.sets:  # the copy may neither skip nor replace the move
            require(not touched or (own.kind == "draw" and not own.sources & touched))
        if activity.is_automatic:
            require(not any(pile.covered_by for pile in own.sources | own.targets))
        if isinstance(rule, Shift) and not rule.auto:
            self._check_shift(rule, own)
        else:
            self._check_transfer(own, self._is_forced(activity))

    def _check_shift(self, rule: Shift, shift: Transfer) -> None:
        if rule.carry:
            require(
                self._home.isdisjoint(
                    self._position.piles(f"{rule.carry.cells} {rule.carry.spaces}")
                )
            )
        if shift.sources & self._home:
            require(not shift.targets & self._home)
            require(not any(map(rule._lifts_runs, shift.sources & self._home)))
        if shift.targets & self._home:
            require(shift.targets <= self._home and rule.lift in ("any", "top-or-whole"))
            require(self._move.size > 1 or rule.size in (None, 1))
        elif shift.sources & (self._region | self._home):
            require(rule.lift in ("any", "top-or-whole") and rule.size in (None, 1))

    def _check_transfer(self, transfer: Transfer, is_forced: bool) -> None:
        require(not (transfer.sources | transfer.targets) & self._home)
        moves_spare_cards = bool(transfer.sources & self._region)
        if not moves_spare_cards and not transfer.targets & self._region:
            return
        if transfer.kind == "refill":
            require(not moves_spare_cards)
            require(all(map(self._keeps_another_card, transfer.targets & self._region)))
        elif transfer.kind == "draw":
            # The copy can skip or put off a draw of one card, and still be in step.
            is_single = transfer.size == 1 and len(transfer.targets) == 1 and not is_forced
            require(is_single or not (moves_spare_cards or transfer.needs_room))
        else:
            require(transfer.kind == "recycle" and not is_forced)

    def _keeps_another_card(self, pile: Pile) -> bool:
        """Whether the pile never holds only spare cards, when the copy alone would refill it."""
        position, move = self._position, self._move
        if pile.name == move.source and len(position[pile]) == move.size:
            return False
        ways_in = [
            each for each in self._transfers if each.kind != "refill" and pile in each.targets
        ]
        fills_spaces = any(
            rule.masks(position).empty for rule, shift in self._shifts if pile in shift.targets
        )
        if not fills_spaces and all(each.kind == "shift" for each in ways_in):
            return True
        if any(each.sources & self._region for each in ways_in if each.kind != "shift"):
            return False
        supply = frozenset(self._sure_supply(pile, frozenset()))
        feeders = (each.sources for each in self._transfers if each.targets & supply)
        refills = (t.sources for t in self._transfers if t.kind == "refill" and pile in t.targets)
        # Then the pile is never left empty until nothing can refill it again.
        return bool(position[pile]) and all(piles <= supply for piles in (*feeders, *refills))

    def _sure_supply(self, pile: Pile, passed: PileSet) -> Iterator[Pile]:
        """The piles that must all be empty before this one is left so."""
        every_card = card_set(self._position.game.layout.deck.cards)
        for activity in self._activities:
            rule, own = activity.rule, activity.own
            if not own or own.kind != "refill" or pile not in own.targets or activity.needs:
                continue
            if isinstance(rule, Shift) and not (
                rule.masks(self._position).empty == every_card
                and all(source.facing in ("up", "top") for source in own.sources)
            ):
                continue
            for source in own.sources - passed:
                yield source
                yield from self._sure_supply(source, passed | {source})
