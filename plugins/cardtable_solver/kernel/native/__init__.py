"""The compiled half of the kernel. It runs from tables, and knows no game.

Each module's `.pxd` file is its interface, and each uses only those before it:

    bits, heap, rules, state          the data
    callbacks                         the rules that are Python
    conditions, effects, movegen,
    playing                           the rules, exactly as the core plays them
    safe_moves, fetching, successors  the moves that a search tries
    keys, deadlock                    which positions are the same, and which are lost
    weights, hosts, pile_costs, rows,
    relaxed_plan, evaluate            how near a position seems to a win
    transpositions, best_first, beam  the searches
    uncovering                        a search for hints
    solution                          a win as real moves
"""
