"""Joins ES modules into a few files, so that a slow connection pays for few requests, with no build step.

Each module becomes a function that returns its exports. That holds for the style this project keeps to: exports
that are never reassigned, no import cycles, and no top-level await. Anything else is refused by name: here, or by the
linter where it takes a parser to see it (`CANNOT_BE_BUNDLED` in eslint.config.mjs).
"""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence

_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/ *)\n", re.MULTILINE)
_SPACING = re.compile(r"^\s+|/\*\* @.*?\*/ ?", re.MULTILINE)  # Indentation, empty lines and types within a line.
_FROM = re.compile(r'^(import|export) (?:\{([^}]*)\}|\* as (\w+)) from "([^"]+)";$', re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{([^}]*)\};$", re.MULTILINE)
_DECLARATION = re.compile(r"^(?:/\*.*\*/ )?export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_DEFAULT = re.compile(r"^(?:/\*.*\*/ )?export default (?!(?:async )?function\*? \w|class \w)", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export|await) .*|^(?:const|let) .* = await .*", re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r"(?<![\w.$])import\(")
_LITERAL_IMPORT = re.compile(r'(?<![\w.$])import\(\s*"([^"]+)"')
_CSS_IMPORT = re.compile(r'^@import (?:url\()?"([^"]+)"\)?;$', re.MULTILINE)


class BundleError(Exception):
    """A source file is written in a way that cannot be joined."""


class _Module:
    def __init__(self, path: str, source: str) -> None:
        self.path = path
        self.imports: list[str] = []
        self._exports: dict[str, str] = {}
        body = _COMMENT_LINES.sub("", source)
        self.loads = [_resolved(path, each) for each in _LITERAL_IMPORT.findall(body)]
        body = _FROM.sub(self._import, body)
        body = _EXPORT_LIST.sub(self._export_list, body)
        body = _DEFAULT.sub(self._default, body)
        body = _DECLARATION.sub(self._declaration, body)
        if found := _UNSUPPORTED.search(body):
            raise BundleError(f"{path}: this statement cannot be bundled: {found[0]}")
        self._body = _SPACING.sub("", body)

    def own_exports(self) -> str:
        """For a bundle that stands in this module's place."""
        names = ", ".join(name for name in self._exports if name != "default")
        default = f"export default {_variable(self.path)}.default;\n" if "default" in self._exports else ""
        return f"export const {{ {names} }} = {_variable(self.path)};\n{default}"

    def code(self, bundle: str) -> str:
        """Addresses stay relative to where the source lies."""
        url = f'new URL("{_relative(bundle, self.path)}", import.meta.url).href'
        body = self._body.replace("import.meta.url", url)
        body, count = _DYNAMIC_IMPORT.subn("$import(", body)
        loader = f"const $import = (path) => import(new URL(path, {url}));\n" if count else ""
        exports = ", ".join(name if name == value else f"{name}: {value}" for name, value in self._exports.items())
        return f"const {_variable(self.path)} = (() => {{\n{loader}{body}return {{ {exports} }};\n}})();\n"

    def _import(self, match: re.Match[str]) -> str:
        keyword, names, namespace, specifier = match.groups()
        self.imports.append(_resolved(self.path, specifier))
        module = _variable(self.imports[-1])
        if keyword == "export":
            self._exports |= {new: f"{module}.{old}" for old, new in _renamings(names or "")}
            self._exports |= {namespace: module} if namespace else {}
            return ""
        pattern = ", ".join(old if old == new else f"{old}: {new}" for old, new in _renamings(names or ""))
        return f"const {namespace or f'{{ {pattern} }}'} = {module};"

    def _export_list(self, match: re.Match[str]) -> str:
        self._exports |= {new: old for old, new in _renamings(match[1])}
        return ""

    def _default(self, match: re.Match[str]) -> str:
        self._exports["default"] = "$default"
        return "const $default = "

    def _declaration(self, match: re.Match[str]) -> str:
        self._exports[match[1]] = match[1]
        return ""


def bundle_scripts(sources: Mapping[str, str], main: str, optional: Sequence[str]) -> dict[str, str]:
    """Bundles by path: `main`, and one for each of `optional` and each literal `import()`, under the source's path.

    No module is in two bundles. A first visit loads `main` and some of `optional`, so all else that those need is in
    one more bundle, `shared/first.mjs`. What several later imports need gets a bundle of its own.
    """
    modules: dict[str, _Module] = {}  # Each comes after those that it imports.
    needs: dict[str, set[str]] = {}

    def visit(path: str, importers: tuple[str, ...]) -> None:
        if path in importers:
            raise BundleError(f"These modules import each other: {' > '.join((*importers, path))}")
        if path not in sources:
            raise BundleError(f"{importers[-1] if importers else 'An import()'} asks for {path}, which is missing.")
        if path not in modules:
            module = _Module(path, sources[path])
            for each in module.imports:
                visit(each, (*importers, path))
            modules[path] = module
            needs[path] = {path}.union(*(needs[each] for each in module.imports))
            entries.extend(each for each in module.loads if each not in entries)

    entries = [main, *optional]
    for entry in entries:
        visit(entry, ())

    home: dict[str, str] = {}
    shared: dict[tuple[str, ...], str] = {}
    for path in modules:
        users = tuple(entry for entry in entries if path in needs[entry])
        first = [entry for entry in optional if entry in users]
        # An entry that all the other users import anyway can hold it for them.
        holders = [one for one in users if all(one in needs[each] for each in users)]
        if main in users:
            home[path] = main
        elif first:
            is_own = len(first) == 1 and path.startswith(posixpath.dirname(first[0]))
            home[path] = first[0] if is_own else "shared/first.mjs"
        else:
            home[path] = holders[0] if holders else shared.setdefault(users, f"shared/{len(shared)}.mjs")
    bundles = {*home.values(), *entries}
    return {bundle: "".join(_bundle_parts(bundle, modules, needs, home)) for bundle in sorted(bundles)}


def _bundle_parts(
    bundle: str, modules: Mapping[str, _Module], needs: Mapping[str, set[str]], home: Mapping[str, str]
) -> Iterator[str]:
    own = [path for path in modules if home[path] == bundle]
    # Indirect imports are listed too, so that the browser fetches them all at once.
    needed = set().union(*(needs[path] for path in (*own, bundle) if path in needs))
    direct = {each for path in own for each in modules[path].imports} | {bundle}
    for other in sorted({home[path] for path in needed} - {bundle}):
        names = ", ".join(_variable(path) for path in modules if home[path] == other and path in direct)
        yield f'import {{ {names} }} from "{_relative(bundle, other)}";\n'
    yield from (modules[path].code(bundle) for path in own)
    yield f"export {{ {', '.join(map(_variable, own))} }};\n"
    if bundle in modules:
        yield modules[bundle].own_exports()


def bundle_styles(sources: Mapping[str, str], path: str) -> str:
    """A style sheet with what it imports in place."""
    own = re.sub(r"/\*.*?\*/\s*", "", sources[path], flags=re.DOTALL)
    return _CSS_IMPORT.sub(lambda match: bundle_styles(sources, _resolved(path, match[1])), _SPACING.sub("", own))


def _renamings(names: str) -> list[tuple[str, str]]:
    """The old and new name of each in `a, b as c`."""
    return [(words[0], words[-1]) for words in map(str.split, names.split(",")) if words]


def _variable(path: str) -> str:
    return "$" + re.sub(r"\W", "_", path.removesuffix(".mjs").replace("/", "__"))


def _resolved(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def _relative(importer: str, path: str) -> str:
    return "./" + posixpath.relpath(f"/{path}", posixpath.dirname(f"/{importer}"))
