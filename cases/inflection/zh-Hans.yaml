trap: inflection
lang: zh-Hans
cases:
  - id: plural-men
    since: 2
    why: "The plural suffix 们 follows a noun that is searched bare."
    document: "同学们向老师们问好"
    match: ["同学", "老师"]
    no_match: ["同事"]

  - id: aspect-suffixes
    since: 2
    why: "The aspect suffixes 了, 过 and 着 follow a verb that is searched bare."
    document: "他参观过工厂，购买了设备，等待着发货"
    match: ["参观", "购买", "等待"]
    no_match: ["参加"]

  - id: suffix-in-query-only
    since: 2
    why: "A plural or erhua suffix in the query does not change what is sought."
    level: should
    document: "小孩 游客 须知"
    match: ["小孩儿", "游客们"]
