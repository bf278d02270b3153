"""The user's documents: loading, storing and finding them."""
