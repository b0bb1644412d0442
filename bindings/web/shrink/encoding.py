"""Numbers and instructions, as chapter 5 of the WebAssembly 2.0 specification writes them."""

from typing import Callable, Iterable, TypeVar

T = TypeVar("T")

# Its first byte is the opcode.
Instruction = bytes

I32, I64, F32, F64, V128 = 0x7F, 0x7E, 0x7D, 0x7C, 0x7B
UNREACHABLE, BLOCK, LOOP, IF, ELSE = 0x00, 0x02, 0x03, 0x04, 0x05
END, BR, BR_IF, BR_TABLE, RETURN, CALL, CALL_INDIRECT = range(0x0B, 0x12)
LOCAL_GET, LOCAL_SET, LOCAL_TEE, GLOBAL_GET, GLOBAL_SET = range(0x20, 0x25)
I32_CONST, I64_CONST, F32_CONST, F64_CONST = range(0x41, 0x45)
I32_SUB = 0x6B
BULK, SIMD = 0xFC, 0xFD

# How many numbers follow each opcode. One that is not here is refused.
NUMBERS = {
    **dict.fromkeys([UNREACHABLE, 0x01, ELSE, END, RETURN, 0x1A, 0x1B, *range(0x45, 0xC5)], 0),
    **dict.fromkeys([BLOCK, LOOP, IF, BR, BR_IF, CALL, *range(0x20, 0x25), *range(0x3F, 0x43)], 1),
    **dict.fromkeys([CALL_INDIRECT, *range(0x28, 0x3F)], 2),
}
BULK_NUMBERS = {**dict.fromkeys(range(8), 0), 10: 2, 11: 1}
SIMD_NUMBERS = {
    **dict.fromkeys(range(14, 256), 0),
    **dict.fromkeys(range(21, 35), 1),
    **dict.fromkeys([*range(12), 92, 93], 2),
    **dict.fromkeys(range(84, 92), 3),
}


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def has_more(self) -> bool:
        return self.at < len(self.data)

    def take(self, count: int) -> bytes:
        start = self.at
        self.at += count
        return self.since(start)

    def since(self, start: int) -> bytes:
        return self.data[start : self.at]

    def byte(self) -> int:
        return self.take(1)[0]

    def number(self) -> int:
        byte = self.byte()
        return byte if byte < 128 else byte - 128 + (self.number() << 7)

    def sized(self) -> bytes:
        return self.take(self.number())

    def vector(self, item: Callable[[], T]) -> list[T]:
        return [item() for _ in range(self.number())]

    def instruction(self) -> Instruction:
        start = self.at
        opcode, table = self.byte(), NUMBERS
        if opcode in (BULK, SIMD):
            opcode, table = self.number(), BULK_NUMBERS if opcode == BULK else SIMD_NUMBERS
        if table is NUMBERS and opcode in (F32_CONST, F64_CONST):
            self.take(4 if opcode == F32_CONST else 8)
        elif table is NUMBERS and opcode == BR_TABLE:
            self.vector(self.number)
            self.number()
        elif table is SIMD_NUMBERS and opcode in (12, 13):
            self.take(16)
        elif opcode in table:
            for _ in range(table[opcode]):
                self.number()
        else:
            raise ValueError(f"unknown instruction {self.since(start).hex(' ')}")
        return self.since(start)


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def instruction(opcode: int, index: int) -> Instruction:
    return bytes([opcode]) + number(index)


def index_in(it: Instruction) -> int:
    return Reader(it[1:]).number()


def names_local(it: Instruction) -> bool:
    return LOCAL_GET <= it[0] <= LOCAL_TEE
