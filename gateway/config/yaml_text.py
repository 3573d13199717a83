"""Parses YAML so that each value stays the text that was typed, or is refused with the cause.

No message quotes a value, since that may be a password.
"""

import re
from typing import Any

import yaml

from .fields import SECRET_KEYS, Quoted, as_key

_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_HOME_ASSISTANT_TAG = re.compile(r"!(secret|env_var|include\w*)")
_KEYS_OF_EXACT_VALUES = ("env", "payloads", "reports")
_KEYS_OF_LONG_VALUES = ("command", "say", "arguments")
_QUOTE_IT = "put the whole value in single quotes"
_NO_BREAK_SPACE = "a no-break space, as in text copied from a web page; type a plain one"

# What to say about a line that cannot be parsed, by what is in it.
_CAUSES = {
    r"^ *\t|:\t": "a tab; indent with spaces",
    r"^\s*(```|~~~)": "a Markdown fence; remove the line",
    r"^ *\xa0|:\xa0": _NO_BREAK_SPACE,
    r"^---": "a second document starts here; remove the line",
    r'".*\\': f"a backslash between double quotes starts an escape; {_QUOTE_IT}",
    r"[:-] +[!&*%@`|>,]": f"a value starts with a sign that YAML reads itself; {_QUOTE_IT}",
    r"[:-] +\{\{": f"Hearth fills in no templates; if this is the value, {_QUOTE_IT}",
}


class YamlMistakeError(ValueError):
    """What is wrong, and in which line."""

    def __init__(self, message: str, mark: Any) -> None:
        super().__init__(message)
        self.line: int = mark.line + 1 if mark else 1


def parse(content: bytes) -> tuple[object, yaml.Node | None]:
    """The document, and its tree of nodes, which knows the lines. Raises `YamlMistakeError`."""
    try:
        loader = _TextLoader(content)
    except yaml.reader.ReaderError as error:
        cause = "holds a control character" if error.encoding == "unicode" else "is not UTF-8 text"
        raise YamlMistakeError(f"the file {cause}; save it as UTF-8 text", None) from None
    lines = loader.buffer.splitlines()
    try:
        root = loader.get_single_node()
        return (loader.construct_document(root) if root else None), root
    except yaml.MarkedYAMLError as error:
        raise _explained(error, lines) from None
    except YamlMistakeError:
        raise
    except (ValueError, OverflowError):
        raise YamlMistakeError(
            f"an escape is no character; {_QUOTE_IT}", loader.get_mark()
        ) from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> YamlMistakeError:
    mark = error.problem_mark
    if error.context == "while scanning a quoted scalar":
        return YamlMistakeError("a quote is never closed", error.context_mark)
    if error.context == "while scanning a simple key":
        return YamlMistakeError("a key needs a colon and a space after it", error.context_mark)
    number = mark.line if mark else 0
    for pattern, cause in _CAUSES.items():
        if number < len(lines) and re.search(pattern, lines[number]):
            return YamlMistakeError(cause, mark)
    if number and re.search(r"^ *\xa0|:\xa0", lines[number - 1]):
        return YamlMistakeError(f"the line before has {_NO_BREAK_SPACE}", mark)
    problem = re.sub(r",? but (found|got) .*", "", error.problem or "this is no YAML")
    problem = re.sub(r"(alias|anchor|handle|character) ['\"].*", r"\1", problem)
    hint = "check the indentation and the space after each colon, and quote values with signs"
    return YamlMistakeError(f"{problem} ({hint})", mark)


class _TextLoader(yaml.BaseLoader):
    """Leaves every scalar as text, so that a password `0123` or a room `No` stays as typed."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._keys: list[str] = []
        """The keys that lead to the node that is being read."""
        self._unused_anchors: dict[str, yaml.Node] = {}

    def compose_document(self) -> Any:
        root = super().compose_document()
        for node in self._unused_anchors.values():
            cause = f"YAML reads a leading & as an anchor; {_QUOTE_IT}"
            raise YamlMistakeError(cause, node.start_mark)
        return root

    def compose_node(self, parent: Any, index: Any) -> Any:
        event: Any = self.peek_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.AliasEvent):
            self._unused_anchors.pop(str(event.anchor), None)
        else:
            _check_tag(event)
        self._keys.append(as_key(index.value) if isinstance(index, yaml.ScalarNode) else "")
        node: Any = super().compose_node(parent, index)
        if isinstance(event, yaml.ScalarEvent):
            node.value = _whole_characters(node)
            if cause := self._misreading(node):
                raise YamlMistakeError(cause, node.start_mark)
            if event.anchor and (self._is_exact or not node.value):
                self._unused_anchors[event.anchor] = node
        self._keys.pop()
        return node

    def construct_scalar(self, node: Any) -> str:
        return Quoted(node.value) if node.style else str(node.value)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _check_keys(node)
        mapping = super().construct_mapping(node, deep)
        merged = mapping.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise YamlMistakeError("<< takes keys with values", node.start_mark)
            mapping |= {key: it for key, it in defaults.items() if key not in mapping}
        return mapping

    @property
    def _is_exact(self) -> bool:
        """Whether the value is a secret or a payload, where any sign may be meant."""
        *outer, key = self._keys
        is_listed = bool(key and outer) and outer[-1] in _KEYS_OF_EXACT_VALUES
        return key in SECRET_KEYS or is_listed

    def _misreading(self, node: yaml.ScalarNode) -> str | None:
        """Why a value without quotes is probably not what was meant."""
        if node.style:
            return None
        if re.fullmatch("[\u201c\u201e\u2018].*[\u201c\u201d\u2019]", node.value):
            return "curly quotes, as from a word processor; type straight ones"
        if re.search("^\xa0|:\xa0", node.value):
            return _NO_BREAK_SPACE
        is_folded = node.start_mark.line != node.end_mark.line
        if is_folded and set(self._keys).isdisjoint(_KEYS_OF_LONG_VALUES):
            return "the value runs on into the next line; a key needs `: `, and a list's item `- `"
        return self._misreading_of_signs(node) if self._is_exact else None

    def _misreading_of_signs(self, node: yaml.ScalarNode) -> str | None:
        end: Any = node.end_mark
        may_be_cut = re.match(r" +#[^\s\0]", end.buffer[end.pointer : end.pointer + 80])
        if may_be_cut and not node.value:
            return f"YAML reads a leading # as a comment; {_QUOTE_IT}"
        if re.fullmatch(r"\$\{\w+\}", node.value):
            return f"Hearth fills in no variables; write the value itself, or {_QUOTE_IT}"
        return None


def _check_tag(event: Any) -> None:
    if event.tag is None or _STANDARD_TAG.fullmatch(event.tag):
        return
    cause = f"YAML reads a leading ! as a tag; {_QUOTE_IT}"
    if _HOME_ASSISTANT_TAG.fullmatch(event.tag):
        cause = f"Hearth has no {event.tag}, which is Home Assistant's; write the value itself"
    raise YamlMistakeError(cause, event.start_mark)


def _whole_characters(node: yaml.ScalarNode) -> str:
    """Join the two escapes in which JSON spells an emoji, and refuse one that stands alone."""
    try:
        return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        cause = "a \\u escape there is only half a character; type the character itself"
        raise YamlMistakeError(cause, node.start_mark) from None


def _check_keys(node: yaml.MappingNode) -> None:
    """Refuse a key that is there twice, and one that is the rest of a secret with a comma."""
    seen = set()
    follows_a_secret = False
    for key, value in node.value:
        has_no_colon = key.end_mark.buffer[key.end_mark.pointer] != ":" and value.value == ""
        if node.flow_style and follows_a_secret and has_no_colon:
            raise YamlMistakeError(f"a comma ends a value here; {_QUOTE_IT}", key.start_mark)
        if (name := str(key.value).casefold()) in seen:
            raise YamlMistakeError(f"{key.value} is there twice; remove one", key.start_mark)
        seen.add(name)
        follows_a_secret = as_key(key.value) in SECRET_KEYS
