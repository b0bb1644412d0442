"""Rewrites a WebAssembly module so that it does the same, and gzip makes it smaller.

    python3 shrink <IN.wasm >OUT.wasm

wasm-opt counts bytes. gzip pays for what it has not seen in the last 32 KB, so each step here makes
the code repeat itself.
"""

import sys

from idioms import pool_constants, restore_stack_from_copy
from locals import bank_locals, echo_locals
from module import read_module, write_module
from order import order_functions


def main() -> None:
    if len(sys.argv) != 1:
        sys.exit(__doc__)
    module = read_module(sys.stdin.buffer.read())
    pool_constants(module)
    for function in module.functions:
        restore_stack_from_copy(function)
        bank_locals(function)
    order_functions(module)
    echo_locals(module.functions)
    sys.stdout.buffer.write(write_module(module))


main()
