import pytest

from conformance import KnownIds


@pytest.mark.parametrize(
    ("hit", "document"),
    [
        ("17", "17"),
        ("/notes/17", "17"),
        ("https://shop.example/notes/17-green-tea/#top", "17"),
        ("/notes/17.html", "17"),
        ("/products/17?category_id=3", "17"),
        ("/users/3/notes/17", "17"),
        ("/3/view?id=17", "17"),
        ("view.php?page=3&note_id=17", "17"),
        ("/wiki/Gr%C3%BCner%20Tee", "Grüner Tee"),
        ("/guide/index.html?highlight=3", "https://docs.example/guide/"),
        ("/index.php/Gr%C3%BCner_Tee", "Grüner Tee"),
        ("/index.php/Conformance-7", "conformance-7"),
        ("/notes/170", None),
        ("170", None),
    ],
)
def test_a_link_stands_for_the_document_whose_id_or_address_it_has(hit, document):
    assert KnownIds(["3", "17", "conformance-7", "Grüner Tee", "https://docs.example/guide/"]).of(hit) == document
