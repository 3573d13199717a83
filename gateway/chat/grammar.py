"""A GBNF grammar under which a model can write nothing but calls of the tools on offer."""

import json

from .formats import Format
from .prompt import Parameter, Prompt, Spec

_TYPES = r"""
integer ::= "-"? [0-9]{1,9}
number ::= integer ("." [0-9]{1,6})?
boolean ::= "true" | "false"
text ::= [^"<\\\x00-\x1f]{1,200}
"""


def grammar_of(prompt: Prompt, form: Format) -> str:
    root = "root ::= call"
    if prompt.most_calls > 1:
        root += f" ({_literal(form.between_calls)} call){{0,{prompt.most_calls - 1}}}"
    names = " | ".join(f"tool{number}" for number in range(len(prompt.tools)))
    rules = [
        root,
        f"call ::= {_literal(form.opening)} ({names}) {_literal(form.closing)}",
        *(f"tool{number} ::= {_call(spec, form)}" for number, spec in enumerate(prompt.tools)),
        *_quoting_rules(prompt.quotable),
    ]
    return "\n".join(rules) + _TYPES


def _quoting_rules(quotable: list[tuple[str, ...]]) -> list[str]:
    """The rules by which `said` is a run of words from one of the quotable texts."""
    rules = []
    names = []
    for row, words in enumerate(quotable):
        for at, word in enumerate(words):
            name = f"word{row}-{at}"
            rule = f"{name} ::= {_literal(word)}"
            if at + 1 < len(words):
                rule += f' (" " word{row}-{at + 1})?'
            names.append(name)
            rules.append(rule)
    return [*rules, f"said ::= {' | '.join(names) or 'text'}"]


def _call(spec: Spec, form: Format) -> str:
    """The rule for one tool's call.

    Arguments come in the schema's order, the required ones first.
    """
    comma = _literal(form.comma)
    parameters = spec.parameters.items()
    required = [_argument(name, it, form) for name, it in parameters if it.required]
    optional = [_argument(name, it, form) for name, it in parameters if not it.required]
    after = [f"({comma} {it})?" for it in optional]
    if required or not optional:
        arguments = " ".join([f" {comma} ".join(required), *after])
    else:
        firsts = (" ".join([it, *after[at + 1 :]]) for at, it in enumerate(optional))
        arguments = f"({' | '.join(firsts)})?"
    return f"{_literal(spec.name + form.middle)} {arguments}"


def _argument(name: str, parameter: Parameter, form: Format) -> str:
    quote = _literal(form.quote)
    if parameter.choices:
        value = f"({' | '.join(_literal(form.value(it)) for it in parameter.choices)})"
    elif parameter.type == "string":
        value = f"{quote} {'said' if parameter.quoted else 'text'} {quote}"
    else:
        value = parameter.type
    return f"{_literal(form.key.format(name))} {value}"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
