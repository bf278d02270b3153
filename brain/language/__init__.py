"""Reading Chinese and English. The grammars are here; their words are in the YAML files beside them."""
