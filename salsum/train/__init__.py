"""Alignment and learners: the only importer of scikit-learn."""
