"""A module, with its functions taken apart."""

from dataclasses import dataclass
from itertools import groupby

from encoding import Instruction, Reader, number, sized, vector

MAGIC = b"\0asm\1\0\0\0"
CUSTOM, TYPE, IMPORT, FUNCTION, _, _, GLOBAL, EXPORT, START, ELEMENT, CODE = range(11)


@dataclass
class Function:
    signature: int
    parameters: int
    types: list[int]  # of the locals, of which the parameters are the first
    code: list[Instruction]

    def encode(self) -> bytes:
        runs = groupby(self.types[self.parameters :])
        declared = vector(number(len(list(run))) + bytes([kind]) for kind, run in runs)
        return sized(declared + b"".join(self.code))


@dataclass
class Module:
    sections: dict[int, bytes]
    imports: int  # of functions, which take the first numbers
    functions: list[Function]


def count_imports(section: Reader) -> int:
    count = section.number()
    for _ in range(count):
        section.sized()
        section.sized()
        if section.byte() != 0:
            raise ValueError("the module imports something that is not a function")
        section.number()
    return count


def read_parameters(types: Reader) -> bytes:
    types.byte()
    parameters = types.sized()
    types.sized()
    return parameters


def read_function(body: Reader, signature: int, parameters: bytes) -> Function:
    function = Function(signature, len(parameters), list(parameters), [])
    for count, kind in body.vector(lambda: (body.number(), body.byte())):
        function.types += [kind] * count
    while body.has_more():
        function.code.append(body.instruction())
    return function


def read_module(data: bytes) -> Module:
    """Drops the custom sections, since those may name functions and locals by number."""
    whole = Reader(data)
    if whole.take(len(MAGIC)) != MAGIC:
        raise ValueError("not a WebAssembly module")
    sections = {}
    while whole.has_more():
        kind = whole.byte()
        sections[kind] = whole.sized()
    sections.pop(CUSTOM, None)
    if START in sections:
        raise ValueError("the module has a start function")

    types, signatures, code = (Reader(sections[kind]) for kind in (TYPE, FUNCTION, CODE))
    parameters = types.vector(lambda: read_parameters(types))
    functions = [
        read_function(Reader(body), signature, parameters[signature])
        for signature, body in zip(signatures.vector(signatures.number), code.vector(code.sized))
    ]
    return Module(sections, count_imports(Reader(sections[IMPORT])), functions)


def write_module(module: Module) -> bytes:
    sections = module.sections | {
        FUNCTION: vector(number(function.signature) for function in module.functions),
        CODE: vector(function.encode() for function in module.functions),
    }
    return MAGIC + b"".join(bytes([kind]) + sized(data) for kind, data in sections.items())
