"""The ABISYS paper's phrase scores, and the models that weigh them."""
