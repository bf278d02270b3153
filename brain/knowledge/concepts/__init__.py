"""GeneSchema: the concept graph, from YAML in the genepool and from what documents say."""
