import json

import pytest

from conformance import input_columns
from conformance.config.configuration import Config
from conformance.corpus.documents import read_corpus
from conformance.corpus.inputs import for_targets
from conformance.corpus.log.reading import LogOptions
from conformance.corpus.placement import Placement
from conformance.corpus.sampling.searchable import SearchableSample
from conformance.corpus.user_data import UserData
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.run.session import Session


def place(project, inputs, rows, *columns, cases="builtin@3"):
    """Gives each document's fields, or its plain text, and the notices."""
    target = {"backend": "sqlite", "languages": ["de"], "columns": inputs}
    (target,) = Config(project.write("conformance.yaml", {"cases": [cases], "targets": {"t": target}})).targets()
    if isinstance(rows, str):
        path = project.write("corpus.csv", rows)
    else:
        path = project.write("corpus.jsonl", "\n".join(map(json.dumps, rows)))
    options = for_targets(CorpusOptions(lang="de", columns=columns), [target])
    with Session(target).running() as session:
        placement = Placement(session, options)
        documents = [dict(found.fields) or found.text for found in placement.placed(read_corpus(path, options))]
        return documents, " ".join(placement.notices())


def test_columns_go_to_the_inputs_of_their_names(project):
    expected = [{"title": "Eis", "body": "Tee"}, {"body": "Saft"}], ""
    assert place(project, ["title", "body"], "id,Title,body,price\n1,Eis,Tee,3\n2,,Saft,4") == expected
    rows = [{"title": "Eis", "body": "Tee", "vector": [0.5, 0.25]}, {"title": None, "body": "Saft"}]
    assert place(project, ["title", "body"], rows) == expected


def test_lists_nested_keys_and_languages(project):
    rows = [
        {"name": {"de": "Eis", "fr": "glace"}, "tags": ["kalt", None, "süß"], "parts": [{"code": 7}], "note": "Tee"}
    ]
    mapped = [("name.{lang}", "title"), ("parts.code", "code")]
    documents, said = place(project, ["title", "tags", "code", "note_de"], rows, *mapped)
    assert documents == [{"title": "Eis", "tags": "kalt\nsüß", "code": "7", "note_de": "Tee"}]
    assert "`name.fr` went to no input" in said


def test_the_text_goes_to_the_main_input_if_that_is_free(project):
    documents, said = place(project, ["title", "body"], [{"text": "Tee"}])
    assert documents == [{"title": "Tee"}]
    assert "`text` went to `title`; the corpus leaves `body` empty" in said


def test_a_row_without_a_title_does_not_move_the_text(project):
    documents, said = place(project, ["title", "story"], [{"text": "Tee"}, {"title": "Eis", "text": "Saft"}])
    assert documents == [{"story": "Tee"}, {"title": "Eis", "story": "Saft"}]
    assert "`text` went to `story`" in said


def test_one_input_gets_the_text_alone(project):
    assert place(project, ["title"], [{"title": "Eis", "text": "Tee"}]) == (["Tee"], "")


def test_an_earlier_edition_uses_each_field_only_when_asked(project):
    rows = [{"title": "Eis", "text": "Tee"}]
    documents, said = place(project, ["title", "body"], rows, cases="builtin@2")
    assert (documents, "does not use each field" in said) == (["Tee"], True)
    asked = place(project, ["title", "body"], rows, ("text", "body"), cases="builtin@2")
    assert asked == ([{"title": "Eis", "body": "Tee"}], "")


@pytest.mark.parametrize(
    ("rows", "columns", "message"),
    [
        ([{"title": "Eis", "text": "Tee"}], [], "any of `plot`, `review`; say which, as in --column text=plot"),
        ([{"text": "Tee"}] * 1_001 + [{"title": "Eis"}], [], "a later document has a column of that name"),
        ([{"name": "Eis"}], [], "no column is called `text` or like an input"),
        ("name,price\nEis,3", [], "corpus.csv:1: no column is called `text`"),
        ("title,Title\nEis,Tee", [], "several columns are called `title`"),
        ([{"text": "Tee"}], [("text", "plott")], "no input `plott`"),
        ([{"title": "Tee"}], [("story", "plot")], "no column `story`"),
    ],
)
def test_a_doubtful_mapping_is_an_error(project, rows, columns, message):
    with pytest.raises(ConformanceError) as raised:
        place(project, ["title", "plot", "review"], rows, *columns)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("inputs", "header", "expected"),
    [
        (["name_de", "body"], ["name", "body"], {"name_de": ["name"], "body": ["body"]}),
        (["title", "tags", "body"], ["title", "text"], {"title": ["title"], "body": ["text"]}),
        (["body"], ["text", "body"], {"body": ["text"]}),
    ],
)
def test_a_live_table_s_columns_go_where_a_file_s_do(project, inputs, header, expected):
    assert input_columns(header, inputs, "de", CorpusOptions()) == expected
    (document,), _ = place(project, inputs, [{column: column for column in header}])
    fields = document if len(inputs) > 1 else {inputs[0]: document}
    assert {name: [text] for name, text in fields.items()} == expected


def test_a_live_table_s_text_is_not_guessed_either():
    with pytest.raises(ConformanceError, match="any of `plot`, `review`"):
        input_columns(["title", "text"], ["title", "plot", "review"], "de", CorpusOptions())


def test_fix_judges_a_hit_by_the_texts_that_were_indexed(project):
    project.configure(lang="de", columns=["title", "body"])
    (target,) = Config(project.folder / "conformance.yaml").targets()
    path = project.write("corpus.jsonl", json.dumps({"title": "Eis", "body": "Tee", "text": "Saft"}))
    options = for_targets(CorpusOptions(lang="de"), [target])
    sample = SearchableSample(UserData(path, options, None, LogOptions()), ["de"])
    with Session(target).running() as session:
        sample.place(Placement(session, options))
    assert sample.by_id["1"].text == "Eis\nTee"
