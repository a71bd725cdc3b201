trap: length
lang: et
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Me rääkisime eile kaua ja läksime siis koju."
    filler_length: 400
    document: Saarel on tuletorn.
    match: [tuletorn]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 23 letters, one of two and a number all have to survive token length limits.
    document: "töötuskindlustushüvitis: 25 päeva ja üks öö"
    match: [töötuskindlustushüvitis, öö, "25"]
