"""Whatever surrounds them, the puzzles that were written are read, or there is an error."""

import pytest

from tests.reading.clutter import outcome

# A banner as wide as a row; a sheet above other rows; notes and a short row; labels alone.
RARE = [81011, 84899, 73543, 41550, 93021, 77392]
# A row that is empty but for a note that starts with #; cells in a list that has lost a bracket.
RARE += [29305, 36054, 71381, 95829, 99938]


@pytest.mark.parametrize(
    "seeds",
    [[*range(500), *RARE], pytest.param(range(500, 10_000), marks=pytest.mark.exhaustive)],
    ids=["some", "many"],
)
def test_no_puzzle_is_misread_or_dropped(seeds):
    outcomes = {seed: outcome(seed) for seed in seeds}
    assert [seed for seed in seeds if outcomes[seed] in ("misread", "dropped")] == []
    assert list(outcomes.values()).count("read") > 0.65 * len(seeds)  # Refusing all would not do.
