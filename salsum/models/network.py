"""A neural network with one hidden layer, over the hashed features of a linear model.

It finds the combinations of features by itself, and so errs in other places than a linear model does. It is also
slower, so it only reviews a linear model's close decisions. Weights are whole numbers, and a score is exact.
"""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints, joined
from salsum.columns.matrix import Matrix
from salsum.columns.memory import cached, columnar
from salsum.models.linear import Templates


@columnar
class Network:
    templates: Column
    hidden: Ints  # For each feature, what it adds to each hidden unit.
    output: Ints
    unit: Column  # What a score of 1 stands for, on the scale of the linear model.

    def __post_init__(self) -> None:
        if self.templates.dtype.kind != "U" or self.hidden.dtype != np.int8 or self.templates.size == 0:
            raise ValueError("wrong types")
        if self.hidden.shape != (1 << self.hasher.bits, self.output.size):
            raise ValueError("wrong number of weights")

    @cached
    def hasher(self) -> Templates:
        return Templates(self.templates.tolist(), len(self.hidden).bit_length() - 1)

    def predict(self, columns: Matrix) -> Floats:
        sums = [np.add.reduce(self.hidden.take(block, 0), dtype=np.int16) for block in self.hasher.blocks(columns)]
        return np.maximum(joined(sums), 0) @ self.output * float(self.unit)
