trap: tokens
lang: zh-Hans
cases:
  - id: number-and-unit
    since: 2
    why: "Digits and a Latin unit inside a run are found as they are written."
    document: "手机内存256GB起售"
    match: ["256GB", "256gb", "内存"]
    no_match: ["128GB"]

  - id: number-and-unit-spaced
    since: 2
    why: "A number and its unit are typed with or without a space."
    level: should
    document: "电池容量5000mAh"
    match: ["5000 mAh", "5000"]

  - id: train-code
    since: 2
    why: "A train number is a letter and digits, and both count."
    document: "G1234次列车晚点"
    match: ["G1234", "g1234"]
    no_match: ["D1234", "G1243"]

  - id: slash-and-list-comma
    since: 2
    why: "A slash, the list comma and full-width brackets all separate words."
    document: "颜色：黑色/白色、灰色（现货）"
    match: ["黑色", "白色", "灰色 现货"]
    no_match: ["红色"]

  - id: thousands-separator
    since: 2
    why: "A price printed with a thousands separator is typed without it."
    level: should
    document: "售价12,800元"
    match: ["12800", "12,800"]

  - id: markup-in-run
    since: 2
    why: "Tags and entities are no part of the text, even where a highlight cuts a word."
    level: should
    document: "<p>无线<b>耳</b>机&nbsp;包邮</p>"
    match: ["无线", "耳机", "包邮"]
    no_match: ["nbsp"]

  - id: language-names
    since: 2
    why: "The signs in C++ and C# are what tells the two languages apart."
    level: should
    document: "招聘C++开发人员"
    match: ["C++", "c++ 开发"]
    no_match: ["C#"]
