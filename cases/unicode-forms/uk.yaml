trap: unicode-forms
lang: uk
cases:
  - id: apostrophe-shapes
    why: The apostrophe inside Ukrainian words is typed as ', ’ or the modifier letter ʼ.
    document: пʼять імен
    match: [п'ять, п’ять]
