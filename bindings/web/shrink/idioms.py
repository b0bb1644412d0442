"""Shorter ways to write two things that the compiler writes often."""

from collections import Counter

import encoding as op
from encoding import Reader, instruction, number
from module import GLOBAL, Function, Module

CONSTANT_TYPES = {b"\x42": op.I64, b"\x43": op.F32, b"\x44": op.F64, b"\xfd\x0c": op.V128}
LEAST_USES = 4
LEAST_BYTES = 5

READ_STACK = instruction(op.GLOBAL_GET, 0)
MOVE_STACK = instruction(op.GLOBAL_SET, 0)


def pool_constants(module: Module) -> None:
    """Puts long constants into immutable globals, which engines fold back into the code."""
    section = Reader(module.sections[GLOBAL])
    count = section.number()
    globals_ = section.take(len(section.data))
    pooled = {}
    for it, uses in Counter(it for each in module.functions for it in each.code).most_common():
        kind = CONSTANT_TYPES.get(it[:1]) or CONSTANT_TYPES.get(it[:2])
        if kind and uses >= LEAST_USES and len(it) >= LEAST_BYTES:
            pooled[it] = instruction(op.GLOBAL_GET, count)
            globals_ += bytes([kind, 0]) + it + bytes([op.END])
            count += 1
    module.sections[GLOBAL] = number(count) + globals_
    for function in module.functions:
        function.code = [pooled.get(it, it) for it in function.code]


def restore_stack_from_copy(function: Function) -> None:
    """Keeps the caller's stack pointer in a local, so that no epilogue holds the frame's size.

    It takes only a function with one frame, where every other move of the stack is to a fixed
    distance from that frame, and so is an epilogue.
    """
    code = function.code
    moves = [i for i, it in enumerate(code) if it == MOVE_STACK]
    if len(moves) < 2 or code.count(READ_STACK) != 1:
        return
    start = moves[0] - 4
    read, size, subtract, frame = code[start : moves[0]]
    if (read, size[0], subtract[0], frame[0]) != (
        READ_STACK,
        op.I32_CONST,
        op.I32_SUB,
        op.LOCAL_TEE,
    ):
        return
    base = bytes([op.LOCAL_GET]) + frame[1:]
    if any(code[i - 3] != base or code[i - 2][0] != op.I32_CONST for i in moves[1:]):
        return
    copy = len(function.types)
    function.types.append(op.I32)
    for i in reversed(moves[1:]):
        code[i - 3 : i] = [instruction(op.LOCAL_GET, copy)]
    code.insert(start + 1, instruction(op.LOCAL_TEE, copy))
