trap: stop-words
lang: hi
cases:
  - id: extra-postposition
    since: 2
    why: "A postposition in the query must not become required."
    level: should
    document: "जयपुर होटल किराया"
    match: ["जयपुर में होटल", "होटल का किराया", "होटल के लिए किराया"]

  - id: content-words-on-stop-list
    since: 2
    why: "House and class are nouns, although a common Hindi stop list holds them."
    level: should
    document: "मध्यम वर्ग का घर"
    match: ["घर", "वर्ग"]

  - id: phrase-across-postposition
    since: 2
    why: "A phrase keeps its postposition and the order of the nouns around it."
    mode: phrase
    document: "दिल्ली से पटना ट्रेन"
    match: ["दिल्ली से पटना"]
    no_match: ["पटना से दिल्ली"]
