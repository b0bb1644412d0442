"""Which writes of a function's locals reach which reads, and which values are alive at once."""

from dataclasses import dataclass, field
from typing import Iterator

import encoding as op
from encoding import Instruction, Reader, index_in, names_local


@dataclass(eq=False)
class Web:
    """Reads and the writes that reach them. They must all name the same local."""

    local: int
    places: list[int] = field(default_factory=list)
    is_given: bool = False  # it may hold a parameter, or the zero that a local starts with
    rivals: set["Web"] = field(default_factory=set)  # these must name other locals


def without_dead_code(successors: list[list[int]]) -> list[list[int]]:
    """One pass is enough, since a loop is entered only at its start."""
    reached = {0}
    for i, nexts in enumerate(successors):
        if i in reached:
            reached.update(nexts)
    return [nexts if i in reached else [] for i, nexts in enumerate(successors)]


def find_successors(code: list[Instruction]) -> list[list[int]]:
    successors = [[i + 1] for i in range(len(code))]
    # For each block that is open: where it begins, and the instructions that jump to its end.
    blocks: list[tuple[int, list[int]]] = [(-1, [])]
    for i, it in enumerate(code):
        if it[0] in (op.UNREACHABLE, op.RETURN, op.BR, op.BR_TABLE, op.ELSE):
            successors[i] = []
        if it[0] in (op.BLOCK, op.LOOP, op.IF):
            blocks.append((i, [i] if it[0] == op.IF else []))
        elif it[0] == op.ELSE:
            start, leaving = blocks[-1]
            successors[start].append(i + 1)
            leaving[0] = i
        elif it[0] == op.END:
            for jump in blocks.pop()[1]:
                successors[jump].append(i)
        elif it[0] in (op.BR, op.BR_IF, op.BR_TABLE):
            depths = Reader(it[1:])
            if it[0] == op.BR_TABLE:
                depths.number()
            while depths.has_more():
                start, leaving = blocks[-1 - depths.number()]
                if start >= 0 and code[start][0] == op.LOOP:
                    successors[i].append(start)
                else:
                    leaving.append(i)
    successors[-1] = []
    return without_dead_code(successors)


def find_living(code: list[Instruction], successors: list[list[int]]) -> list[int]:
    """Before each instruction, a bit for each local whose value may yet be read."""
    bits = [1 << index_in(it) if names_local(it) else 0 for it in code]
    living, before = [0] * len(code), None
    while living != before:
        before = living.copy()
        for i in reversed(range(len(code))):
            mask = 0
            for next_ in successors[i]:
                mask |= living[next_]
            living[i] = mask | bits[i] if code[i][0] == op.LOCAL_GET else mask & ~bits[i]
    return living


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


# The value of a local before an instruction, or for ~i the one that instruction i writes.
Value = tuple[int, int]


def find_webs(code: list[Instruction]) -> list[Web]:
    """In the order in which they first appear."""
    successors = find_successors(code)
    living = find_living(code, successors)
    written = [index_in(it) if it[0] in (op.LOCAL_SET, op.LOCAL_TEE) else None for it in code]
    parents: dict[Value, Value] = {}

    def root(value: Value) -> Value:
        while (parent := parents.get(value, value)) != value:
            parents[value] = parents.get(parent, parent)
            value = parent
        return value

    def after(i: int, local: int) -> Value:
        return root((~i if written[i] == local else i, local))

    for i, nexts in enumerate(successors):
        for next_ in nexts:
            for local in bits_of(living[next_]):
                parents[root((next_, local))] = after(i, local)

    webs: dict[Value, Web] = {}
    for i, it in enumerate(code):
        if names_local(it):
            webs.setdefault(after(i, index_in(it)), Web(index_in(it))).places.append(i)
    for local in bits_of(living[0]):
        webs[root((0, local))].is_given = True
    for i, target in enumerate(written):
        if target is not None and successors[i]:
            web = webs[after(i, target)]
            for local in bits_of(living[i + 1] & ~(1 << target)):
                rival = webs[after(i, local)]
                web.rivals.add(rival)
                rival.rivals.add(web)
    return list(webs.values())
