import psycopg
import pytest

from conformance.engines.postgres.sql_lexer import statements, with_parameters
from conformance.engines.postgres.tsquery import wanted_operands


@pytest.mark.parametrize(
    "kept",
    ["'$1'", "'it''s $1'", r"E'\'$1'", "$$ $1 $$", "$a$ $$ $1 $a$", '"$1"', "a$1", "/* /* $1 */ $2 */", "-- $1\n"],
)
def test_a_parameter_is_not_found_inside_other_tokens(kept):
    assert with_parameters(f"f({kept}, $1); -- done", ["x"]) == f"(SELECT (f({kept}, (x))))"


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("f($10)", r"there is no \$10"),
        ("f('$1')", r"never uses \$1"),
        ("f(%s)", r"never uses \$1"),
        ("f($1); COMMIT", "stray `;`"),
        ("f($1)) FROM t", r"stray `\)`"),
        ("f($1, 'a)", "never closed"),
    ],
)
def test_a_wrong_expression_is_named(expression, message):
    with pytest.raises(ValueError, match=message):
        with_parameters(expression, ["x"])


def test_statements_end_where_psql_ends_them():
    atomic = "CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; SELECT 2; END"
    sql = f"-- a; b\r\nSELECT ';', $x$;$x$;;\n\\echo a;b\n{atomic};\n/* ; */ SELECT 3"
    found = [(statement.line, statement.text) for statement in statements(sql)]
    assert found == [(2, "SELECT ';', $x$;$x$"), (3, "\\echo a;b"), (4, atomic), (5, "SELECT 3")]


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("a & !b", ["a"]),
        ("a:*AB | b <2> c", ["a", "b", "c"]),
        ("!(a | !b) & c", ["b", "c"]),
        ("!!a & !(b & (c | d)) & e", ["a", "e"]),
        (r"'it''s' & 'a\\b' & '! ( & ' & '\\'''", ["it's", "a\\b", "! ( & ", "\\'"]),
    ],
)
def test_query_terms_are_the_operands_that_are_not_negated(server, query, wanted):
    with psycopg.connect(server["dsn"]) as connection:
        [(printed,)] = connection.execute("SELECT %s::tsquery::text", [query])
    assert [operand.lexeme for operand in wanted_operands(printed)] == wanted
