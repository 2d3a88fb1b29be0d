"""The mixture of lines that none of them beats, by the simplex method.

It only steers a search whose result is proven in whole numbers, so floating point will do.
"""

from collections.abc import Sequence

_TINY = 1e-11


def safe_mixture(margins: Sequence[Sequence[int]]) -> list[float]:
    """`margins[a][b]` is what line a gains against line b. The shares add up to 1."""
    size = len(margins)
    largest = max(abs(margin) for row in margins for margin in row) or 1
    # Maximise the sum of the shares, while no line's gain, made positive, passes 1.
    rows = [
        [2 + margin / largest for margin in row]
        + [1.0 if at == place else 0.0 for at in range(size)]
        + [1.0]
        for place, row in enumerate(margins)
    ]
    costs = [-1.0] * size + [0.0] * (size + 1)
    basis = list(range(size, 2 * size))
    while improving := [at for at, cost in enumerate(costs[:-1]) if cost < -_TINY]:
        entering = improving[0]  # Bland's rule, which cannot cycle
        _, _, leaving = min(
            (round(row[-1] / row[entering], 12), basis[at], at)
            for at, row in enumerate(rows)
            if row[entering] > _TINY
        )
        pivot = rows[leaving] = [each / rows[leaving][entering] for each in rows[leaving]]
        for row in (*rows, costs):
            if row is not pivot:
                row[:] = [a - row[entering] * b for a, b in zip(row, pivot, strict=True)]
        basis[leaving] = entering
    values = {line: max(row[-1], 0) for line, row in zip(basis, rows, strict=True) if line < size}
    return [values.get(line, 0) / sum(values.values()) for line in range(size)]
