"""The SQL store: the only truth, from which every index can be rebuilt."""
