"""A log's columns under headings in any language, told by the roots of their words and by their values."""

import re
from collections.abc import Callable, Sequence

from conformance.corpus.columns import plain
from conformance.corpus.log.columns import LogOptions, looks_like_count


def _roots(written: str) -> re.Pattern[str]:
    """The roots are written with spaces between them, and `_` for a space inside one."""
    return re.compile("|".join(root.replace("_", r"[\W_]*") for root in written.split()), re.IGNORECASE)


# "Search" and "query". Over text the heading means the search terms, and over numbers how often they were searched.
_SEARCH = _roots(
    "(?<!be)such[ebawtvp] abfrage recherch requ[eê]te b[uú]squed busca consulta pesquisa ricerc cerca cerques zoek "
    "sök søk søg forespør haku haut kysely otsing päring paiešk užklaus meklē vaicājum szuk zapyta hled hľad dotaz "
    "dopyt keres lekérdez c[aă]ut[aă]r interog pretra[gž] upit iskan poizved arama aranan sorgu поиск запрос пошук "
    "запит търсен заявк претра упит αναζ[ηή]τ ερ[ωώ]τ[ηή]μ بحث استعلام جستجو חיפוש שאילת खोज क्वेरी ค้นหา tìm_kiếm "
    "truy_vấn cụm_từ penelusuran pencarian carian kueri 検索 クエリ 搜索 搜尋 查询 查詢 검색"
)
_KEYWORD = _roots(
    "search_(?:term|quer|phrase|string|text|word) query$ key_words?$ begriff stichw schlüsselw schlagw mots?_cl[eé] "
    "palabras?_clave palavras?_chave parol[ae]_chiave t[eé]rmino termo terme trefwoord sleutelwoord nyckelord "
    "nøkkelord nøgleord avainsana słow[oa]_kluczowe fraza kl[íľ][íúč]+ov kulcssz cuv[aâi]nt kelime sözcük ключ фраза "
    "kata_kunci từ_kh[oó] キーワード 关键[词字] 關鍵[詞字] 키워드"
)
# Matomo's general heading for the first column.
_LABEL = _roots(
    "^bezeichnung$ ^libellé$ ^etiquet[ae]$ ^etichetta$ ^etiket+$ ^etykieta$ ^rótulo$ ^метка$ ^ラベル$ ^标签$"
)
_EVENTS = _roots(
    "ereignis [eé]v[eéè]nement evento eventi esdeveniment gebeurtenis h[aäæe]ndelse tapahtum zdarze ud[aá]lost "
    "esemény eveniment događaj dogod etkinlik событи поді[йя] събити συμβ[αά]ν أحداث אירוע इवेंट เหตุการณ์ sự_kiện "
    "peristiwa イベント 事件 이벤트"
)
_IMPRESSIONS = _roots(
    "impres vertoning weergave visning exponering eksponering näyttöker wyświetle zobrazen megjelenít afi[sșş][aă]r "
    "pojavljiv gösterim показ импреси εμφαν ظهور הופעות इंप्रेशन การแสดงผล hiển_thị tayangan 表示回数 展示 曝光 노출"
)
_HOW_MANY = _roots(
    "anzahl häufigkeit nombre fr[eé][qc]u?[eê]n[cz] occurr?en[cz] n[uú]mero cantidad quantidade recuento contagem "
    "conteggio aantal antal määrä liczba ilość počet darab száma num[aă]r broj adet adedi sayı sıklı количеств "
    "частот кількість брой πλήθος αριθμ عدد تعداد מספר संख्या จำนวน số_l[ưầ] jumlah 回数 件数 次数 次數 数量 횟수"
)
_VISITS = _roots(
    "sitzung besuche sesi[oó]n sess[iõã] visit[ae] bezoek besök istunn sesj oturum ziyaret сеанс визит "
    "セッション 会话 세션"
)
# What else such exports count: results, clicks, users, pages, exits, positions, key events and values.
_OTHER_FIGURE = _roots(
    "ergebnis treffer r[eé]sult risultat wynik výsled sonu[cç] tulo[sk] találat результат 結果 结果 결과 "
    "[ck]li[ckq] tıkla kattint клик клік クリック 点击 點擊 클릭 nutzer utilisat usu[aá]ri utent gebruiker anv[aä]nd "
    "brug bruk käyttäj użytk uživ kullanıcı пользоват користув ユーザー 用户 使用者 사용자 seiten p[aá]g[ei] sayfa "
    "stron страниц ページ 页 頁 페이지 ausstieg sortie salida saída uscit çıkış выход 離脱 退出 po[sz]i[ctzç] konum "
    "schlüssel clés clave chiave principais belangrijk kluczow önemli ключев キー 关键 주요 wert valeur valor değer"
)
# A search's id, time, date or duration is no query and no count.
_IDENTIFIER = re.compile(
    r"(?i:(?:^|[\W_])(?:id|nr|no|ms)(?:$|[\W_])|time|date|datum|zeit|dauer"
    r"|durée|fecha|tarih|zaman|süre|дата|время|日時|时间)"
    r"|I[dD]$"
)


def query_heading(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str | None:
    """Gives the heading of the only column of text that is about searches."""
    texts = _headings_over(header, rows, lambda cell: any(map(str.isalpha, cell)) and not looks_like_count(cell))
    for patterns in ((_SEARCH, _KEYWORD), (_LABEL,)):
        fitting = [name for name in texts if any(pattern.search(plain(name)) for pattern in patterns)]
        if fitting := [name for name in fitting if not _IDENTIFIER.search(name)]:
            return fitting[0] if len(fitting) == 1 else None
    return None


def count_heading(header: Sequence[str], rows: Sequence[Sequence[str]], options: LogOptions) -> str | None:
    """Gives the heading of the column of whole numbers that counts the searches, unless two are as likely."""
    taken = {plain(name) for name in options.columns if name}
    numbers = [
        name
        for name in _headings_over(header, rows, looks_like_count)
        if plain(name) not in taken and not _OTHER_FIGURE.search(plain(name))
    ]
    for roots in (_SEARCH, _EVENTS, _IMPRESSIONS, _HOW_MANY, _VISITS):
        if fitting := [name for name in numbers if roots.search(plain(name)) and not _IDENTIFIER.search(name)]:
            return fitting[0] if len(fitting) == 1 else None
    return None


def _headings_over(header: Sequence[str], rows: Sequence[Sequence[str]], fits: Callable[[str], bool]) -> list[str]:
    """Gives the headings of the columns in which most of the values fit."""
    headings = []
    for place, heading in enumerate(header):
        values = [row[place] for row in rows if row[place:] and row[place].strip()]
        if sum(map(fits, values)) > len(values) / 2:
            headings.append(heading)
    return headings
