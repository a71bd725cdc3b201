"""Endings for a light stemmer, in the inflected languages that Snowball lacks or stems unevenly.

A language has steps, from the end of the word inwards. Each takes off its longest ending that leaves a long enough
stem. Endings are in folded spelling, and `ns>n` is an ending and what takes its place.
"""

_TURKIC_CASES = "da de dan den nda nde ndan nden in un nin nun ni nu na ne ya ye yi yu"

LIGHT_STEMS = {
    "af": ("e s", "tt>t kk>k pp>p ll>l mm>m nn>n rr>r ss>s gg>g"),
    "az": (_TURKIC_CASES, "si su i u a e", "lar ler", "a e i u", "q>g"),
    "bg": ("ът ят ата ята ото ето ите овете евете ове еве ият ията иите ия ии а я о е и",),
    "bn": ("দের ের র কে তে ে য", "টি টা গুলো গুলি খানা রা েরা"),
    "gl": ("ns>n ais>al eis>el ois>ol s", "ar er ir ando endo indo aba aban abamo amo emo imo aron eron iron a e o"),
    "gu": ("માં માંથી થી ને નો ની નું ના નાં", "ઓ", "ો ા ી ું ાં ે"),
    "hy": ("ը ն ի ին ից ով ում ու", "ներ եր"),
    "is": ("inn in id inum inu ins inni innar nir nar na num nna", "ur ar ir um a i u s"),
    "ka": ("ი მა მ ს ის ით ად ო ში ზე თან ისთვის იდან ა ე", "ებ"),
    "kk": (
        "да де та те дан ден тан тен нан нен га ге ка ке нын нін дын дін тын тін ды ді ты ті",
        "лар лер дар дер тар тер",
    ),
    "kn": ("ದಲ್ಲಿ ನಲ್ಲಿ ಯಲ್ಲಿ ಲ್ಲಿ ದಿಂದ ನಿಂದ ಯಿಂದ ಿಂದ ವನ್ನು ಯನ್ನು ನ್ನು ಕ್ಕೆ ಗೆ", "ು ಿ", "ಗಳ"),
    "lv": ("s is us a e i u as es am em im um ai ei iem os ais ie ajam ajai ajiem ajas",),
    "mk": ("от иот ата ото ето ите овите евите ови еви а о е и",),
    "ml": ("ത്തില് ത്തിന്റെ ത്തിന് ത്തെ യില് ില് ിന്റെ യുടെ ുടെ ക്ക് ം", "ങ്ങള് ങ്ങള കള് കള", "ട്ട>ട ്"),
    "mr": ("ात ेत ातून ातील ाला ाने ांना ांनी चा ची चे च्या साठी मध्ये हून कडे", "ां ा ी े ्या ्य"),
    "pa": ("ਾਂ ਆਂ ਿਆਂ ੀਆਂ ੋਂ ਾ ੇ ੀ",),
    "sk": ("a e i o u y ou om ov am ami ach och mi ovi ovia ia ie iu ej eho emu ych ym ymi iach iam",),
    "sl": ("a e i o u om em ov ev ah ih am ami ama oma ema ega emu im imi",),
    "sq": ("t te ve n ne s se", "a e i u"),
    "te": ("లో కి కు తో ని నుండి నుంచి", "ాలు ాల లు ల ం", "ు ి ా"),
    "uk": (
        "а я о е у ю и і ї ь й ою ею єю ом ем єм ів їв ей ам ям ах ях ами ями ові еві ий ій ого ому ої их им ими іх "
        "ім ія ію ії ією іям іях іями ти ати ити іти увати ювати ував ював увала ювала ували ювали ує ює ують юють",
    ),
    "ur": ("وں یں یاں یوں ا ی ه",),
    "uz": ("da dan ga ka qa ni ning", "si i", "lar"),
}  # fmt: skip
