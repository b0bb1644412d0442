"""The public API of libwend, as clang reads it from the headers."""

import ast
import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

Node = dict[str, Any]

# C has these as int32_t.
TRUTHS = {"steer_fallback", "detour_fallback", "driven", "pinned", "both_ways", "own_speeds"}
TRUTHS |= {"agents", "meshes"}

# These would collide with names that games use.
RENAMED = {
    "wend_camera": "PickCamera",
    "wend_cost": "TerrainCost",
    "wend_event": "AgentEvent",
    "wend_state": "AgentState",
    "wend_up": "UpAxis",
}


@dataclass
class Member:
    """A field, or a parameter."""

    name: str
    type: str  # without the length of an array
    doc: str = ""
    length: int = 0  # 0 unless it is an array
    shares: bool = False  # in a union with the member before it


@dataclass
class Function:
    result: str
    parameters: list[Member]


@dataclass
class Api:
    functions: dict[str, Function] = field(default_factory=dict)
    structs: dict[str, list[Member]] = field(default_factory=dict)
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    constants: dict[str, int | float] = field(default_factory=dict)
    defaults: dict[str, list[Any]] = field(default_factory=dict)  # by struct, without the size
    docs: dict[str, str] = field(default_factory=dict)

    def plain(self, kind: str) -> str:
        while kind in self.aliases:
            kind = self.aliases[kind]
        return kind

    def measure(self, kind: str, pointer: int) -> tuple[int, int]:
        """The size and the alignment of a type, where a pointer has so many bytes."""
        kind = self.plain(kind)
        if kind in self.structs:
            alignment = max(self.measure(each.type, pointer)[1] for each in self.structs[kind])
            return round_up(self.offsets(kind, pointer)[-1], alignment), alignment
        if "*" in kind or kind == "size_t":
            return pointer, pointer
        size = 8 if kind in ("double", "int64_t", "uint64_t") else 4
        return size, size

    def offsets(self, struct: str, pointer: int) -> list[int]:
        """Those of the members, and then where the last ends."""
        found: list[int] = []
        end = 0
        for each in self.structs[struct]:
            size, alignment = self.measure(each.type, pointer)
            found.append(found[-1] if each.shares else round_up(end, alignment))
            end = max(end, found[-1] + size * max(each.length, 1))
        return [*found, end]

    def enum_of(self, member: Member) -> str | None:
        """The enum that an integer field holds, as its comment says."""
        named = re.match(r"(?:A )?(wend_\w+)\.$", member.doc)
        return named[1] if named and named[1] in self.enums else None

    def default_of(self, struct: str) -> list[tuple[Member, Any]]:
        return list(zip(self.structs[struct][1:], self.defaults[struct], strict=True))

    def short_names(self, enum: str) -> dict[str, str]:
        """Each constant's name, without the words that all of them start with."""
        words = {name: name.split("_") for name in self.enums[enum]}
        skip = 2 if len({each[1] for each in words.values()}) == 1 else 1
        return {name: pascal("_".join(each[skip:])) for name, each in words.items()}


def round_up(number: int, step: int) -> int:
    return -(-number // step) * step


def pascal(name: str) -> str:
    words = name.lower().removeprefix("wend_").split("_")
    return RENAMED.get(name) or "".join(word.capitalize() for word in words)


def camel(name: str) -> str:
    return pascal(name)[0].lower() + pascal(name)[1:]


def clang(header: str, *options: str) -> str:
    command = ["clang", "-std=c17", f"-I{ROOT}/include", "-xc", *options, str(ROOT / header)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def text_of(node: Node) -> str:
    return str(node.get("text", "")) + "".join(map(text_of, node.get("inner", [])))


def doc_of(node: Node) -> str:
    comments = [each for each in node.get("inner", []) if each["kind"] == "FullComment"]
    return " ".join("".join(map(text_of, comments)).split())


def children(node: Node, *kinds: str) -> list[Node]:
    return [each for each in node.get("inner", []) if each["kind"] in kinds]


def member_of(node: Node) -> Member:
    kind, _, length = node["type"]["qualType"].replace("_Bool", "bool").partition("[")
    return Member(node.get("name", ""), kind.strip(), doc_of(node), int(length[:-1] or 0))


def members_of(record: Node) -> list[Member]:
    members: list[Member] = []
    for each in children(record, "FieldDecl", "RecordDecl"):
        if each["kind"] == "RecordDecl":
            union = sorted(members_of(each), key=lambda member: member.name == "reserved")
            for later in union[1:]:
                later.shares = True
            members += union
        elif "name" in each:
            members.append(member_of(each))
    return members


def read_enum(api: Api, node: Node) -> None:
    values = api.enums[node["name"]] = {}
    for each in children(node, "EnumConstantDecl"):
        values[each["name"]] = int(children(each, "ConstantExpr")[0]["value"])
        api.docs[each["name"]] = doc_of(each)


def read_declaration(api: Api, node: Node) -> None:
    name = node["name"]
    api.docs[name] = api.docs.get(name) or doc_of(node)
    if node["kind"] == "FunctionDecl":
        result = member_of(node).type.partition("(")[0].strip()
        api.functions[name] = Function(result, list(map(member_of, children(node, "ParmVarDecl"))))
    elif node["kind"] == "RecordDecl" and node.get("completeDefinition"):
        api.structs[name] = members_of(node)
    elif node["kind"] == "EnumDecl":
        read_enum(api, node)
    elif node["kind"] == "TypedefDecl" and not member_of(node).type.startswith(("struct", "enum")):
        api.aliases[name] = member_of(node).type


def read_macros(api: Api, header: str) -> None:
    macros = dict(re.findall(r"^#define (WEND_\w+) (.+)", clang(header, "-E", "-dM"), re.M))
    names = {name: str(value) for enum in api.enums.values() for name, value in enum.items()}

    def value_of(text: str) -> Any:
        text = re.sub(r"WEND_\w+", lambda it: names.get(it[0]) or macros[it[0]], text)
        text = re.sub(r"(0x\w+)u|(\d)f\b", lambda it: it[1] or it[2], text)
        text = re.sub(r"sizeof\((\w+)\)", lambda it: str(api.measure(it[1], 8)[0]), text)
        text = re.sub(r"1 << (\d+)", lambda it: str(1 << int(it[1])), text)
        return ast.literal_eval(text.replace("NULL", "None").translate({123: "[", 125: "]"}))

    for name, text in sorted(macros.items()):
        if sized := re.match(r"\{sizeof\((\w+)\), (.*)", text):
            api.defaults[sized[1]] = value_of("{" + sized[2])
        elif name not in ("WEND_API", "WEND_EXPORT") and not name.startswith("WEND_VERSION_"):
            api.constants[name] = value_of(text)


def read_api(header: str = "include/wend/wend.h") -> Api:
    api = Api()
    for node in json.loads(clang(header, "-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]:
        if node.get("name", "").startswith("wend_"):
            read_declaration(api, node)
    read_macros(api, header)
    return api
