# The keys are explained in ../zh/facts.yaml.
number: "[0-9]+(?:[,.][0-9]+)*(?: (?:thousand|million|billion))?|\\b(?i:(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|ninety|hundred|thousand|million|half|twice|one(?= (?:{measure})))(?:-[a-z]+)?)\\b"
measure: (?:(?:working|business|calendar) )?(?:second|minute|hour|day|week|month|year|decade)s?\b|centur(?:y|ies)\b
spans:
  date: "(?:[0-9]{1,2}(?:st|nd|rd|th)? (?:of )?)?\\b(?:January|February|March|April|May|June|July|August|September|October|November|December)\\b(?: [0-9]{1,2}(?:st|nd|rd|th)?\\b,?)?(?: [0-9]{4})?|[0-9]{4}-[0-9]{2}-[0-9]{2}|\\b(?:1[0-9]|20)[0-9]{2}s?\\b|[0-9]{1,2}(?:st|nd|rd|th)(?:[ -]century)?|[0-9]+ (?:BCE?|AD|CE)\\b|[0-9]{1,2}(?::[0-9]{2}(?: ?[ap]m)?| ?[ap]m\\b)|\\b(?:noon|midday|midnight|dawn|dusk|overnight|mornings?|afternoons?|evenings?)\\b|\\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?\\b|(?:{number}) (?:{measure})"
  duration: "(?:{number})[ -](?:{measure})|(?:every|each|once a) (?:{measure})|\\b(?:daily|weekly|monthly|quarterly|annually|yearly)\\b"
  money: "[$£€¥] ?(?:{number})|(?:{number}) ?(?:dollars|pounds|euros|USD|EUR|GBP)|\\bfree\\b"
  number: "(?:(?<![0-9A-Za-z])-)?[$£€]?(?:{number})(?:(?: to | ?[~-] ?)(?:{number}))?(?: ?(?:{measure}|%|percent|°[CF]?|(?:met(?:er|re)|kilomet(?:er|re)|lit(?:er|re)|mile|degree|character|volt|watt)s?\\b|(?:[kMGTmcμ]?(?:[VAWBLmg]|Hz|Pa|Wh|Ah|bps)|bar|psi|rpm|dB|N·?m|ml|lbs?|ft)\\b))?"
  person: "\\b(?!(?:The|A|An|In|On|At|It|This|If|When|After|All|Any|For|By)\\b)[A-Z][a-zà-ÿ]+(?: (?:van |von |de |[A-Z]\\. )?[A-Z][a-zà-ÿ]+)+|(?<=[a-z,] )[A-Z][a-zà-ÿ]+\\b|\\b(?:[a-z]+ )?(?:manager|director|supervisor|officer|engineer|administrator)\\b"
  place: "(?:(?<=\\bin )|(?<=\\bat )|(?<=\\bto )|(?<=\\bon )|(?<=\\bfrom )|(?<=\\bnear )|(?<=\\bin the )|(?<=\\bat the ))[A-Z][a-zà-ÿ]+(?:,? [A-Z][a-zà-ÿ]*| [0-9]+[A-Z]?\\b)*|(?<=\\b(?:in|at|on) )the (?!(?:end|start|first|last|same|time|day)\\b)[a-z]+"
defines: [is, are, was, were, means, refers to, is defined as, stands for, denotes, ":"]
explains: [because, due to, so that, in order to, since, reason, therefore, as a result, to prevent, to avoid, otherwise]
refers_back: [it, its, this, these, they, their, he, his, she, her]
rules: [not, "no", never, cannot, may, must, can, only, permitted, allowed, prohibited, required, forbidden]
negates: [not, never, cannot, prohibited, forbidden]

messages:
  disagree: 'The sources disagree: {first} says "{quote}", but {second} says "{other}"'
  both: "{quote} (But {second} says: {other})"
  superseded: "{old} has been superseded by {new}, which does not say this."
  models_failed: "The models could not be used, so this rests on keywords alone: {cause}"
  slip: '"{typed}" is read as "{meant}"'
  sequel: 'This is read as going on from "{earlier}"'
