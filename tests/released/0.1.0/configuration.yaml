cases: [builtin@1]
targets:
  notes:
    backend: sqlite
    languages: [tr, vi]
