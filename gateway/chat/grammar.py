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
    more = f" ({_literal(form.between_calls)} call){{0,{prompt.most_calls - 1}}}"
    names = " | ".join(f"tool{number}" for number in range(len(prompt.tools)))
    rules = [
        f"root ::= call{more * (prompt.most_calls > 1)}",
        f"call ::= {_literal(form.opening)} ({names}) {_literal(form.closing)}",
        *(f"tool{number} ::= {_call(spec, form)}" for number, spec in enumerate(prompt.tools)),
    ]
    starts = []
    for row, words in enumerate(prompt.quotable):
        for at, word in enumerate(words):
            starts.append(f"word{row}-{at}")
            onward = f' (" " word{row}-{at + 1})?' * (at + 1 < len(words))
            rules.append(f"{starts[-1]} ::= {_literal(word)}{onward}")
    return "\n".join([*rules, f"said ::= {' | '.join(starts) or 'text'}"]) + _TYPES


def _call(spec: Spec, form: Format) -> str:
    """Arguments come in the schema's order, the required ones first."""
    comma, parameters = _literal(form.comma), spec.parameters.items()
    required, optional = (
        [_argument(name, it, form) for name, it in parameters if it.required is wanted]
        for wanted in (True, False)
    )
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
