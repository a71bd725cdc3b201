"""Endings as in LIGHT_STEMS, for languages that Snowball serves but an engine's older Snowball does not."""

_SERBO_CROATIAN = (
    "a e i o u om em ama ima og oga eg ega oj ih im omu emu ovi ove ova ovima evi eve eva evima ati iti",
)

FALLBACK_STEMS = dict.fromkeys(("bs", "hr", "sr"), _SERBO_CROATIAN) | {
    "ne": ("ले लाई मा बाट को का की संग देखि सम्म", "हरू हरु"),
    "ta": ("த்தில் த்தின் த்தை த்துக்கு த்திற்கு ுக்கு க்கு ிற்கு யில் ில் யின் ின் ிலிருந்து யை ை ம்", "ங்கள் ங்கள க்கள் க்கள கள் கள", "் ு ை"),
}  # fmt: skip
