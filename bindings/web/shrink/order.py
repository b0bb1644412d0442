"""Puts functions that are alike next to each other."""

from collections import Counter, defaultdict
from math import exp

from encoding import CALL, Reader, index_in, instruction, number, sized, vector
from module import ELEMENT, EXPORT, Module

FAVOURITES = 37  # the functions that are called from most places
PHRASE_BYTES = 4
MOST_HOLDERS = 100  # a phrase in more functions than this is always at hand
FADING_BYTES = 20000  # how far back a phrase is worth 1/e of a fresh one
SHORT_BYTES = 60  # keeps the shortest functions from always winning


def chain(bodies: dict[int, bytes]) -> list[int]:
    """Takes next the body that has most in common with those before it, above all rare phrases."""
    phrases = {
        key: dict.fromkeys(body[i : i + PHRASE_BYTES] for i in range(len(body) - PHRASE_BYTES))
        for key, body in bodies.items()
    }
    holders = defaultdict(list)
    for key in bodies:
        for phrase in phrases[key]:
            holders[phrase].append(key)

    # What is new is made worth more, so that nothing has to fade.
    worth: dict[bytes, float] = defaultdict(float)
    likeness = dict.fromkeys(bodies, 0.0)
    chained, fresh = [], 1.0
    while likeness:
        best = max(likeness, key=lambda key: likeness[key] / (len(bodies[key]) + SHORT_BYTES))
        del likeness[best]
        chained.append(best)
        fresh *= exp(len(bodies[best]) / FADING_BYTES)
        for phrase in phrases[best]:
            if len(holders[phrase]) <= MOST_HOLDERS:
                gain = (fresh - worth[phrase]) / len(holders[phrase])
                worth[phrase] = fresh
                for key in holders[phrase]:
                    if key in likeness:
                        likeness[key] += gain
    return chained


def renumber_exports(section: Reader, renumbered: dict[int, int]) -> bytes:
    exports = section.vector(lambda: (section.sized(), section.byte(), section.number()))
    return vector(
        sized(name) + instruction(kind, renumbered[index] if kind == 0 else index)
        for name, kind, index in sorted(exports)
    )


def renumber_table(section: Reader, renumbered: dict[int, int]) -> bytes:
    if (section.number(), section.number()) != (1, 0):
        raise ValueError("the table is not filled from one list of functions")
    section.instruction()
    section.instruction()
    offset = section.since(0)
    return offset + vector(number(renumbered[index]) for index in section.vector(section.number))


def order_functions(module: Module) -> None:
    """The favourites come first, where their numbers take one byte."""
    functions = dict(enumerate(module.functions, module.imports))
    calls = Counter(index_in(it) for each in module.functions for it in each.code if it[0] == CALL)
    order = sorted(functions, key=lambda key: -calls[key])[:FAVOURITES]
    order += chain({key: each.encode() for key, each in functions.items() if key not in order})

    renumbered = {old: new for new, old in enumerate([*range(module.imports), *order])}
    module.functions = [functions[key] for key in order]
    for function in module.functions:
        function.code = [
            instruction(CALL, renumbered[index_in(it)]) if it[0] == CALL else it
            for it in function.code
        ]
    module.sections[EXPORT] = renumber_exports(Reader(module.sections[EXPORT]), renumbered)
    module.sections[ELEMENT] = renumber_table(Reader(module.sections[ELEMENT]), renumbered)
