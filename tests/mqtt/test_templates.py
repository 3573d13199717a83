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
        ("{{ '#%02x%02x%02x0000' | format(255, 8, 0) }}", "#ff08000000"),
        ("{{ '%.1f %%' % (value_json.t | float) }} {{ 7 % 4 }} {{ 2 ** 3 }}", "21.5 % 3 8"),
        ("{{ '{:02X}{n}'.format(10, n='!') }}", "0A!"),
        ("{{ int(value_json.t) }} {{ 'ff' | int(base=16) }} {{ 'ff' | int(0, 16) }}", "21 255 255"),
        (
            "{{ value | float(-1) }} {{ value | int(default=2) }} {{ float(none, none) }}",
            "-1 2 None",
        ),
        ("{{ 2.3 | round(1, 'half') }} {{ 2.01 | round(0, 'ceil') }}", "2.5 3"),
        ("{{ iif(value_json.on, 'ON', 'OFF') }} {{ none | iif(1, 2, 3) }}", "ON 3"),
        ("{{ 'Off' | bool }} {{ bool(2) }} {{ value | bool('?') }}", "False True ?"),
        ("""{{ ('{"a": 4}' | from_json).a | bitwise_and(6) }}""", "4"),
        (r"{{ value | regex_replace('(\\w),(\\w)', '\\2-\\1') }}", "b-a"),
        ("{{ value_json.t | regex_findall_index('[0-9]+', 1) }}", "46"),
        ("{{ value | regex_findall('([a-z]),') }}", "['a']"),
        ("{{ value | regex_match('b') }} {{ value | regex_search('B', true) }}", "False True"),
        ("{{ '1 2 3'.split() | map('int') | select('odd') | sum }}", "4"),
        ("{{ [{'w': 2}, {'w': 5}] | selectattr('w', 'gt', 2) | sum(attribute='w') }}", "5"),
        ("{{ [{'w': 2}, {}] | map(attribute='w', default=0) | list | count }}", "2"),
        ("{{ as_datetime(86400).isoformat() }}", "1970-01-02T00:00:00+00:00"),
        ("{{ '1970-01-01T00:01:00Z' | as_datetime | as_timestamp }}", "60.0"),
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
        "{{ 9 ** (9 ** 9) }}",
        "{{ value * 999999999 }}",
        "{{ '%999999999s' % value }}",
        "{{ value.ljust(999999999) }}",
        "{{ range(9) }}",
        "{{ '%*d' | format(999999999, 1) }}",
        "{{ '{:999999999}'.format(1) }}",
        "{{ '{:{}}'.format(1, 999999999) }}",
        "{{ '%s' | format(value_json.missing) }}",
        "{{ [[1], [2]] | sum(start=[]) }}",
        "{{ [value] | map('attr', '__class__') }}",
        "{{ value | regex_match('((a{999}){999}){999}') }}",
        "{{ value" + " | regex_replace('', 'aaaaaaaaaaaaaaaaaaaaaaaa')" * 20 + " }}",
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


@pytest.mark.parametrize("reading", [None, "unknown", "--", ""])
@pytest.mark.parametrize("step", ["float", "int", "round(1)", "multiply(2)", "bool", "as_datetime"])
def test_a_reading_that_is_no_number_has_no_result(reading, step):
    with pytest.raises(TemplateError):
        compile_template("{{ value_json.t | " + step + " }}")({"value_json": {"t": reading}})


def test_a_regular_expression_does_not_backtrack():
    template = compile_template("{{ value | regex_match('(a+)+$') }}")
    assert template({"value": "a" * 5000 + "b"}) == "False"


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
