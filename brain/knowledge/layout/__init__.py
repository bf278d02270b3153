"""What the loaders share: recovering headings, paragraphs, lists and table rows from how a document looks."""
