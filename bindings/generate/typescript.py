"""Writes the enums, structs and exports of the WebAssembly binding."""

import json
from collections.abc import Iterator
from typing import Any

from api import TRUTHS, Api, Member, camel, pascal

SCALARS = {"float": "f32", "double": "f64", "int32_t": "i32", "int64_t": "i64", "uint64_t": "u64"}

# The wrappers fill in these, which are pointers or go with them.
HIDDEN = {"cost_count", "attachment_size", "threads"}


def comment(doc: str) -> Iterator[str]:
    if doc:
        yield f"/** {doc} */"


def codec_of(api: Api, member: Member) -> str:
    kind = api.plain(member.type)
    if member.name in TRUTHS:
        return "truth"
    codec = f"{camel(kind)}Codec" if kind in api.structs else SCALARS.get(kind, "u32")
    return f"tuple({codec}, {member.length})" if member.length else codec


def type_of(api: Api, member: Member) -> str:
    kind, enum = api.plain(member.type), api.enum_of(member)
    if member.name in TRUTHS:
        return "boolean"
    if enum and not enum.endswith(("_flags", "_part")):
        return pascal(enum)
    name = pascal(kind) if kind in api.structs else "bigint" if "64" in kind else "number"
    return name + "[]" * bool(member.length)


def literal(api: Api, member: Member, value: Any) -> str:
    kind = type_of(api, member)
    if member.type in api.structs:
        return json.dumps(dict(zip("xyz", value)))
    return json.dumps(bool(value) if kind == "boolean" else value or 0) + "n" * (kind == "bigint")


def write_struct(api: Api, name: str) -> Iterator[str]:
    members = api.structs[name]
    kept = [each for each in members if each.name not in ("size", "reserved")]
    raw = [each for each in kept if "*" in each.type or each.name in HIDDEN]
    yield from comment(api.docs[name])
    yield f"export interface {pascal(name)} {{"
    for each in kept:
        yield from comment("@internal" if each in raw else each.doc)
        yield f"{camel(each.name)}: {type_of(api, each)};"
    yield "}"
    offsets = {each.name: at for each, at in zip(members, api.offsets(name, 4))}
    yield from comment("@internal")
    yield f"export const {camel(name)}Codec = struct<{pascal(name)}>({api.measure(name, 4)[0]}, {{"
    for each in kept:
        yield f"{camel(each.name)}: [{offsets[each.name]}, {codec_of(api, each)}],"
    if name in api.defaults:
        yield "}, {"
        for each, value in api.default_of(name):
            if each in kept:
                yield f"{camel(each.name)}: {literal(api, each, value)},"
    yield "});"


def write_function(api: Api, name: str) -> str:
    """A struct is passed by its address, and returned through a first parameter."""

    def passed(kind: str) -> str:
        return "bigint" if api.plain(kind) in ("int64_t", "uint64_t") else "number"

    function = api.functions[name]
    listed = [f"{camel(each.name)}: {passed(each.type)}" for each in function.parameters]
    if function.result in api.structs:
        return f"{name}({', '.join(['result: number', *listed])}): void;"
    result = "void" if function.result == "void" else passed(function.result)
    return f"{name}({', '.join(listed)}): {result};"


def write_constants(api: Api) -> Iterator[str]:
    for name, value in api.constants.items():
        yield f"export const {name.removeprefix('WEND_')} = {value};"
    for name in api.enums:
        yield from comment(api.docs[name])
        yield f"export enum {pascal(name)} {{"
        for constant, short in api.short_names(name).items():
            yield from comment(api.docs[constant])
            yield f"{short} = {api.enums[name][constant]},"
        yield "}"


def write_layouts(api: Api) -> Iterator[str]:
    yield 'import { f32, f64, i32, i64, struct, truth, tuple, u32, u64 } from "../codec.js";'
    yield f"import type {{ {', '.join(map(pascal, api.enums))} }} from './constants.js';"
    for name in api.structs:
        yield from write_struct(api, name)
    yield from comment("@internal")
    yield "export interface Functions {"
    yield from (write_function(api, name) for name in api.functions)
    yield "}"
