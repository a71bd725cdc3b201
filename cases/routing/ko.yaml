trap: routing
lang: ko
cases:
  - id: group-for-japanese-user
    why: Korean pages write this group's name in Latin letters.
    locale: ja
    document: BTS 콘서트
    match: [BTS, bts]
