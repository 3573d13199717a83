import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.mqtt.templates import MAX_RESULT, TemplateError, compile_template

VARIABLES = {
    "value": "a,b",
    "value_json": {"t": "21.46", "on": True, "deep": {"x-y": 3}, "items": [7], "keys": 5},
}


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("{{ value_json.on }}", "True"),
        ("{{value_json['deep'][\"x-y\"]}}", "3"),
        ("{{ value_json.items[0] + value_json.keys }}", "12"),
        ("{{ value_json.t | round(1) }}", "21.5"),
        ("{{ (value_json.t | float * 2) | int }}", "42"),
        ("{% if value_json.no is defined %}a{% else %}b{% endif %}", "b"),
        ("{% set names = {'a': 'ON'} %}{{ names.get(value.split(',')[0]) }}", "ON"),
        ("{{ value_json.no | default('none') | upper }}", "NONE"),
        ("{{ {'a': value.replace(',', '')} | tojson }}", '{"a": "ab"}'),
    ],
)
def test_what_devices_send_works(source, result):
    assert compile_template(source)(VARIABLES) == result


@pytest.mark.parametrize(
    "source",
    [
        "{{ value_json.missing }}",
        "{{ value_json.missing | is_defined }}",
        "{{ value.__class__.__mro__ }}",
        "{{ value | attr('__class__') }}",
        "{{ '{0.__class__}'.format(value) }}",
        "{% for a in value %}{% endfor %}",
        "{% include 'other' %}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ value * 999999999 }}",
        "{{ '%999999999s' % value }}",
        "{{ value.ljust(999999999) }}",
        "{{ range(9) }}",
        "{{ 1 | round(999999999) }}",
        "{% set a = value ~ value %}" + "{% set a = a ~ a %}" * 60 + "{{ a }}",
        "{{ value" + " | replace('a', 'aaaaaaaaaaaaaaaaaaaaaaaa')" * 20 + " }}",
        "{{ " + "(" * 1500 + "1" + ")" * 1500 + " }}",
    ],
    ids=lambda source: source[:30],
)
def test_what_could_escape_or_run_long_has_no_result(source):
    with pytest.raises(TemplateError):
        compile_template(source)(VARIABLES)


@given(
    st.lists(
        st.sampled_from(
            [
                "value",
                "value_json",
                ".",
                "t",
                "|",
                "int",
                "join",
                "(",
                ")",
                "[",
                "]",
                "'a'",
                "9",
                "*",
                "~",
                "+",
                ",",
                "if",
                "else",
            ]
        )
    )
)
def test_any_expression_gives_bounded_text_or_a_template_error(parts):
    try:
        assert len(compile_template("{{ " + " ".join(parts) + " }}")(VARIABLES)) <= MAX_RESULT
    except TemplateError as error:
        assert str(error)  # noqa: PT017
