"""The pages of the sites that the tests build, as a title and a paragraph, and what is typed into their boxes.

One word is on every page, so that a box has more hits than it shows at first.
"""

PAGES = {
    "de": [
        ("Bienenstöcke öffnen", "Imker prüfen im Frühling die Waben. Das Handbuch empfiehlt ruhige Bewegungen."),
        ("Äpfel lagern", "Späte Äpfel bleiben in kühlen Kellern frisch. Dieses Handbuch nennt haltbare Sorten."),
        ("Brücken prüfen", "Ingenieure messen jährlich die Träger. Schäden stehen im Handbuch der Behörde."),
        ("Straßen im Winter", "Räumfahrzeuge streuen Salz auf glatte Straßen. Das Handbuch regelt ihre Schichten."),
        ("Käse reifen lassen", "Bergkäse braucht feuchte Gewölbe und Geduld. Ein Handbuch beschreibt die Rinde."),
        ("Bücher binden", "Buchbinder nähen gefaltete Bögen mit Zwirn. Jedes Handbuch erhält einen Rücken."),
        ("Fahrräder pflegen", "Ölen Sie die Kette nach Regenfahrten. Laut Handbuch genügen wenige Tropfen."),
        ("Vögel beobachten", "Möwen und Störche rasten an flachen Ufern. Unser Handbuch zeigt ihre Flügel."),
        ("Häuser dämmen", "Dicke Wände senken die Heizkosten spürbar. Das Handbuch vergleicht Dämmstoffe."),
        ("Gemüse säen", "Möhren keimen langsam in lockerem Boden. Im Handbuch steht der nötige Abstand."),
        ("Züge planen", "Der Fahrplan verknüpft größere Bahnhöfe stündlich. Das Handbuch erklärt Anschlüsse."),
        ("Flüsse messen", "Pegel melden Hochwasser frühzeitig an die Städte. Ein Handbuch ordnet Warnstufen."),
        ("Brötchen backen", "Weizenteig ruht über Nacht im Kühlschrank. Dem Handbuch zufolge hilft Dampf."),
        ("Schlüssel ersetzen", "Verlorene Schlüssel melden Mieter der Verwaltung. Das Handbuch nennt Gebühren."),
    ],
    "ja": [
        ("東京の電車", "東京都の地下鉄は朝に混雑します。案内を読んでから切符を買います。"),
        ("京都の寺院", "古い庭園では紅葉が見られます。案内には拝観料が書いてあります。"),
        ("コーヒーの淹れ方", "新鮮な豆をミルで挽きます。案内のとおりに温度を測ります。"),
        ("自転車の修理", "タイヤの空気を毎週確認します。案内に工具の一覧があります。"),
        ("図書館の利用", "雑誌は二週間借りられます。案内カウンターで登録してください。"),
        ("温泉の作法", "浴槽に入る前に体を洗います。案内は脱衣所に貼ってあります。"),
        ("野菜の栽培", "トマトは日光を好みます。案内に従って肥料を与えます。"),
        ("サーバーの設定", "データベースの接続を暗号化します。案内ではLinuxを使います。"),
        ("富士山の登山", "山小屋は予約が必要です。案内で天気を調べましょう。"),
        ("写真の整理", "カメラの画像をアルバムに保存します。案内が手順を示します。"),
        ("地震への備え", "飲料水と懐中電灯を用意します。案内に避難所が載っています。"),
        ("パンの発酵", "小麦粉と酵母をよく混ぜます。案内ではオーブンを予熱します。"),
        ("病院の受付", "保険証を窓口に出します。案内で診察の順番が分かります。"),
        ("引越しの準備", "段ボールに食器を詰めます。案内を見て住所を変更します。"),
    ],
    "zh": [
        ("北京的地铁", "早晨的车站非常拥挤，乘客需要提前购买车票。"),
        ("图书馆的规则", "读者可以借阅杂志，期限是两个星期。"),
        ("蔬菜的种植", "番茄喜欢阳光，每周需要浇水和施肥。"),
    ],
}
_TYPED = {
    "de": """Handbuch Äpfel Apfel Aepfel äpfel ÄPFEL Brücken Brucken Bruecken Brücke Straßen Strassen STRASSEN Straße
        Bergkäse Käse Bergkase Bücher Buch Buecher Fahrräder Fahrrad Fahrrader Möwen Mowen Möwe Störche Storch
        Häuser Haus Heizkosten Kosten Gemüse Gemuese Bahnhöfe Bahnhof Hochwasser Wasser Kühlschrank Schrank
        Schlüssel Schlussel Gebühren Gebühr prüfen melden Imker Zwirn Öl Xylophon""",
    "ja": """案内 東京 東京都 地下鉄 混雑 切符 京都 寺院 庭園 紅葉 拝観料 コーヒー ｺｰﾋｰ ミル 温度
        自転車 タイヤ ﾀｲﾔ 工具 図書館 雑誌 カウンター 温泉 浴槽 脱衣所 トマト 肥料 サーバー
        データベース 暗号化 Linux Ｌｉｎｕｘ 富士山 山小屋 予約 カメラ アルバム 地震 懐中電灯 電灯
        避難所 小麦粉 オーブン 保険証 診察 段ボール 食器 山小屋は予約が必要です 買う 宇宙船""",
    "zh": "北京 图书馆 杂志 番茄",
}
TYPED = {lang: words.split() for lang, words in _TYPED.items()}
