trap: stop-words
lang: ta
cases:
  - id: extra-function-word
    since: 2
    why: "A conjunction or article in the query must not become required."
    level: should
    document: "அரிசி பருப்பு கடை"
    match: ["அரிசி மற்றும் பருப்பு", "ஒரு கடை", "அரிசி அல்லது பருப்பு"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "கலை மற்றும் அறிவியல் கல்லூரி"
    match: ["கலை மற்றும் அறிவியல்"]
    no_match: ["அறிவியல் மற்றும் கலை"]
