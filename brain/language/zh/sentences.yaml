abbreviations: []
