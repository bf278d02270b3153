"""Commands about the fact column: its models, its calibration and its gaps."""
