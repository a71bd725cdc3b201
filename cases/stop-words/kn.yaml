trap: stop-words
lang: kn
cases:
  - id: extra-conjunction
    since: 2
    why: "A conjunction in the query must not become required."
    level: should
    document: "ಅಕ್ಕಿ ರಾಗಿ"
    match: ["ಅಕ್ಕಿ ಮತ್ತು ರಾಗಿ", "ಅಕ್ಕಿ ಅಥವಾ ರಾಗಿ"]
