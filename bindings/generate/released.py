"""Each promise that the headers make, as one line. Later releases may only add lines."""

from collections.abc import Iterator

from api import Api

# The library owns these, so they may grow like the option structs.
OWNED = {"wend_path", "wend_draw_item"}


def struct_promises(api: Api, name: str) -> Iterator[str]:
    for each, offset in zip(api.structs[name], api.offsets(name, 8)):
        length = f"[{each.length}]" if each.length else ""
        yield f"{name}.{each.name}: {each.type}{length} at {offset}"
    if name in api.defaults:
        yield from (f"{name}.{each.name} = {value}" for each, value in api.default_of(name))
    elif name not in OWNED:
        yield f"sizeof {name} = {api.measure(name, 8)[0]}"


def promises(api: Api) -> Iterator[str]:
    for name, function in api.functions.items():
        yield f"{name}({', '.join(each.type for each in function.parameters)}): {function.result}"
    for name in api.structs:
        yield from struct_promises(api, name)
    for enum, values in api.enums.items():
        yield from (f"{enum}: {name} = {value}" for name, value in values.items())
    yield from (f"{name}: {kind}" for name, kind in api.aliases.items())
    yield from (f"{name} = {value}" for name, value in api.constants.items())
