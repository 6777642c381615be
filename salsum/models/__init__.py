"""Shipped weights, their loader, and prediction with numpy."""
