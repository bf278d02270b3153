"""Choosing a tool and its arguments, by its schema and by the calls that were taught or seen to work."""
