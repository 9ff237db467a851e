"""The benchmark of the ears, and the fitting of their model."""
