"""Numbers the locals so that the same work is the same bytes in different functions."""

from collections import Counter, defaultdict, deque
from itertools import accumulate
from math import log1p

import encoding as op
from encoding import Instruction, index_in, instruction, names_local
from flow import Web, find_webs
from idioms import MOVE_STACK, READ_STACK
from module import Function

# Every function declares the first three banks, and the others as far as it needs them. So the
# result needs SIMD, even if the input did not.
BANKS = [[op.I32] * 32, [op.F64] * 22, [op.V128] * 10, [op.I64] * 4, [op.F32] * 8]
FIRST_OWN = 6  # few functions have more parameters

# So many instructions before and after that of a local make a phrase.
PHRASES = [(1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3), (2, 2), (3, 3)]
WINDOW_BYTES = 30000  # a little less than gzip's
ROUNDS = 4
FIRST_USE_WEIGHT = 1000  # to have seen a phrase at all is worth much more than to see it again


def bank_locals(function: Function) -> None:
    """Gives each type its own range of numbers, with the stack's locals and the busiest first."""
    code, given = function.code, function.parameters
    uses = Counter(index_in(it) for it in code if names_local(it) and index_in(it) >= given)
    if not uses:
        return
    prologue = code[code.index(READ_STACK) : code.index(MOVE_STACK)] if MOVE_STACK in code else []
    of_stack = [index_in(it) for it in prologue if it[0] == op.LOCAL_TEE][:2]

    types = function.types[:given] + [kind for bank in BANKS for kind in bank][given:]
    free = list(range(max(given, FIRST_OWN + (0 if of_stack else 2)), len(types)))
    renamed = {local: local for local in range(given)}
    for local in [*of_stack, *(local for local, _ in uses.most_common())]:
        if local in renamed:
            continue
        kind = function.types[local]
        renamed[local] = next((slot for slot in free if types[slot] == kind), len(types))
        if renamed[local] == len(types):
            types.append(kind)
        else:
            free.remove(renamed[local])

    ends = [*accumulate(map(len, BANKS))][2:]
    function.types = types[: next((end for end in ends if end > max(renamed.values())), None)]
    function.code = [
        instruction(it[0], renamed[index_in(it)]) if names_local(it) else it for it in code
    ]


# How often each local has lately stood in one phrase.
Tally = dict[int, int]


class Window:
    """The phrases round the locals of the code that gzip still remembers."""

    def __init__(self) -> None:
        self.tallies: dict[tuple[int, bytes], Tally] = defaultdict(dict)
        self.functions: deque[tuple[int, list[tuple[list[Tally], int]]]] = deque()

    def tallies_of(self, code: list[Instruction], web: Web) -> list[Tally]:
        return [
            self.tallies[
                before,
                b"".join(
                    [*code[max(0, i - before) : i], code[i][:1], *code[i + 1 : i + 1 + after]]
                ),
            ]
            for i in web.places
            for before, after in PHRASES
        ]

    def move_past(self, size: int, counted: dict[Web, list[Tally]]) -> None:
        self.functions.append((size, [(tallies, web.local) for web, tallies in counted.items()]))
        while sum(size for size, _ in self.functions) > WINDOW_BYTES:
            for tallies, local in self.functions.popleft()[1]:
                count(tallies, local, -1)


def count(tallies: list[Tally], local: int, change: int) -> None:
    for tally in tallies:
        tally[local] = tally.get(local, 0) + change
        if tally[local] == 0:
            del tally[local]


def likeliest_local(types: list[int], web: Web, tallies: list[Tally]) -> int:
    scores = defaultdict(float, {web.local: 0.0})
    for tally in tallies:
        for local, uses in tally.items():
            scores[local] += log1p(FIRST_USE_WEIGHT * uses)
    taken = {rival.local for rival in web.rivals}
    fitting = (
        local
        for local in scores
        if local < len(types) and types[local] == types[web.local] and local not in taken
    )
    return max(fitting, key=scores.__getitem__)


def meaning_of(webs: list[Web]) -> list[tuple[list[int], int | None]]:
    return [(web.places, web.local if web.is_given else None) for web in webs]


def echo_locals(functions: list[Function]) -> None:
    """Moves each value to the local that stood in the same phrases just before, if that is free."""
    window = Window()
    for function in functions:
        code = function.code
        webs = find_webs(code)
        meaning = meaning_of(webs)
        counted: dict[Web, list[Tally]] = {}
        for web in sorted(webs, key=lambda web: -len(web.places)) * ROUNDS:
            count(counted.get(web, []), web.local, -1)
            counted[web] = window.tallies_of(code, web)
            if not web.is_given:
                web.local = likeliest_local(function.types, web, counted[web])
                for i in web.places:
                    code[i] = instruction(code[i][0], web.local)
            count(counted[web], web.local, 1)
        if meaning_of(find_webs(code)) != meaning:
            raise AssertionError("renaming has changed which writes reach a read")
        window.move_past(len(function.encode()), counted)
