trap: stop-words
lang: km
cases:
  - id: extra-function-word
    since: 2
    why: "A conjunction or preposition in the query must not become required."
    level: should
    document: "សណ្ឋាគារ សៀមរាប"
    match: ["សណ្ឋាគារ នៅ សៀមរាប", "សណ្ឋាគារ ក្នុង សៀមរាប"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "ឆ្កែ និង ឆ្មា"
    match: ["ឆ្កែ និង ឆ្មា"]
    no_match: ["ឆ្មា និង ឆ្កែ"]
