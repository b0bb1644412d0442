"""Writes the enums, structs and native calls of the C# binding."""

import html
import re
from collections.abc import Iterator
from typing import Any

from api import TRUTHS, Api, Member, pascal

SCALARS = {
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "uint8_t": "byte",
    "char": "byte",
    "size_t": "UIntPtr",
    "wend_world *": "WorldHandle",
    "wend_query *": "QueryHandle",
}

# The wrappers fill in these, and the pointers that they count.
HIDDEN_STRUCTS = {"wend_shape", "wend_path", "wend_mesh_def", "wend_draw_def", "wend_save_options"}
HIDDEN_FIELDS = {"size", "cost_count"}

# A host may put native callbacks of its own into these.
OPEN_POINTERS = {"wend_world_def", "wend_step_options"}


def type_of(api: Api, kind: str) -> str:
    kind = kind.removeprefix("const ")
    if kind in SCALARS:
        return SCALARS[kind]
    if "(*)" in kind or kind.endswith("_fn *"):
        return "IntPtr"
    if kind.endswith("*"):
        return type_of(api, kind[:-1].strip()) + "*"
    if kind.endswith("_id"):
        return "Id"
    if kind in api.aliases:
        return type_of(api, api.aliases[kind])
    prefix = "Native" if kind in HIDDEN_STRUCTS else ""
    return prefix + pascal(kind) if kind.startswith("wend_") else kind


def summary(doc: str) -> Iterator[str]:
    if doc:
        yield f"/// <summary>{html.escape(doc, quote=False)}</summary>"


def write_enum(api: Api, name: str) -> Iterator[str]:
    yield from summary(api.docs[name])
    is_flags = name.endswith(("_flags", "_part"))
    yield f"{'[Flags] ' * is_flags}public enum {pascal(name)}{' : uint' * is_flags} {{"
    for constant, short in api.short_names(name).items():
        yield from summary(api.docs[constant])
        yield f"{short} = {api.enums[name][constant]},"
    yield "}"


def field_type(api: Api, struct: str, member: Member) -> str:
    if member.length == 16:
        return "Matrix4x4"
    if struct in OPEN_POINTERS and "*" in member.type:
        return "IntPtr"
    return type_of(api, api.enum_of(member) or member.type)


def write_field(api: Api, struct: str, member: Member, before: Member) -> Iterator[str]:
    name, kind = pascal(member.name), field_type(api, struct, member)
    if member.name == "reserved":
        taken = api.measure(before.type, 8)[0] // 4 if member.shares else 0
        yield from (f"internal uint Reserved{i};" for i in range(taken, member.length or 1))
    elif member.name in HIDDEN_FIELDS or "*" in kind:
        yield f"internal {kind} {name};"
    elif member.name in TRUTHS:
        yield f"int {member.name};"
        yield from summary(member.doc)
        flag = member.name
        yield f"public bool {name} {{ get => {flag} != 0; set => {flag} = value ? 1 : 0; }}"
    elif member.length == 3:
        yield from summary(member.doc)
        yield f"public {kind} A, B, C;"
    else:
        yield from summary(member.doc)
        yield f"public {kind} {name};"


def literal(kind: str, value: Any) -> str:
    if isinstance(value, list):
        return f"new {kind}({', '.join(f'{each}f' for each in value)})"
    return f"{value}f" if kind == "float" else f"({kind})({value})"


def write_defaults(api: Api, struct: str) -> Iterator[str]:
    name = type_of(api, struct)
    yield from summary("Start from this, and change what you need.")
    yield f"public static {name} Default => new {name} {{"
    yield f"Size = (uint)sizeof({name}),"
    for member, value in api.default_of(struct):
        kind = field_type(api, struct, member)
        if value:
            text = "true" if member.name in TRUTHS else literal(kind, value)
            yield f"{pascal(member.name)} = {text},"
    yield "};"


def write_struct(api: Api, name: str) -> Iterator[str]:
    yield from summary(api.docs[name])
    access = "internal" if name in HIDDEN_STRUCTS else "public"
    yield "[StructLayout(LayoutKind.Sequential)]"
    yield f"{access} unsafe partial struct {type_of(api, name)} {{"
    members = api.structs[name]
    for before, member in zip([members[0], *members], members):
        yield from write_field(api, name, member, before)
    if name in api.defaults:
        yield from write_defaults(api, name)
    yield "}"


def write_function(api: Api, name: str) -> Iterator[str]:
    function = api.functions[name]
    listed = ", ".join(
        f"{'[MarshalAs(UnmanagedType.I1)] ' * (each.type == 'bool')}"
        f"{type_of(api, each.type)} @{each.name}"
        for each in function.parameters
    )
    if name.endswith("_destroy"):
        listed = re.sub(r"\w+Handle", "IntPtr", listed)
    yield "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
    if function.result == "bool":
        yield "[return: MarshalAs(UnmanagedType.I1)]"
    yield f"internal static extern {type_of(api, function.result)} {name}({listed});"


def write_namespace(api: Api) -> Iterator[str]:
    yield from (f"using System{name};" for name in ("", ".Numerics", ".Runtime.InteropServices"))
    yield "#pragma warning disable 649 // The library writes these fields."
    yield "namespace Wend {"
    yield from summary("The constants of the C headers.")
    yield "public static class Constants {"
    for name, value in api.constants.items():
        kind = "float" if isinstance(value, float) else "int" if value < 2**31 else "uint"
        yield f"public const {kind} {pascal(name)} = {literal(kind, value)};"
    yield "}"
    for name in api.enums:
        yield from write_enum(api, name)
    for name in api.structs:
        yield from write_struct(api, name)
    yield "internal static unsafe partial class Native {"
    for name in api.functions:
        yield from write_function(api, name)
    yield from "}}"


def write_csharp(api: Api) -> Iterator[str]:
    depth = 0
    for line in write_namespace(api):
        depth -= line.startswith("}")
        yield "    " * depth + line
        depth += line.endswith("{")
