"""The optional models: prepared once with torch, kept on a shelf, and run without it."""
