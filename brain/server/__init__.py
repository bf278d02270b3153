"""The HTTP interface: it parses, calls Brain, and replies."""
