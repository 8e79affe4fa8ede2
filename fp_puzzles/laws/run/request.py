"""What each kind of input is given: the law to try, and the means to try it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from hypothesis import strategies as st

from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.draw import Draw, Source, Strategy
from fp_puzzles.laws.probe.profile import Profile, cannot_draw
from fp_puzzles.laws.run.results import Finding
from fp_puzzles.laws.run.side_effects import Origins
from fp_puzzles.laws.sampling.stock import find_failure
from fp_puzzles.laws.user_code import set_up


@dataclass(frozen=True)
class Inputs:
    """A value for each of the law's variables.

    ``origins`` tells of those that an operation made. Inputs that the kit has contrived to be equal
    are no sign that the user's strategy can meet a premise, and ``count_for_premise`` is false.
    """

    values: Mapping[str, object]
    origins: Origins = field(default_factory=dict)
    count_for_premise: bool = True


@dataclass(frozen=True)
class Request:
    """One law, said of one subject.

    - ``parametric`` is true if the law is about elements of any type, as Functor's are.
    - ``examples`` is about how many inputs to try, of all kinds together.
    - ``try_inputs`` runs one trial. It raises a ``TypeError`` if the sides cannot be compared.
    """

    profile: Profile
    equation: Equation
    parametric: bool
    examples: int
    seed: int
    shrinks: bool
    try_inputs: Callable[[Inputs], Finding | None]

    @property
    def usual_source(self) -> Source:
        """The subject's containers with its usual elements. Change either with ``replace``."""
        subject = self.profile.subject
        return Source(subject, self.profile.elements, subject.containers)

    @property
    def uses_the_subject(self) -> bool:
        """False if each variable has a strategy of its own, so that no source would change it."""
        return not all(variable.fixed for variable in self.equation.variables.values())

    @property
    def holders(self) -> list[str]:
        """The variables that are containers, or that have some in them."""
        variables = self.equation.variables
        return [name for name in variables if self._holds_containers(variables[name])]

    def _holds_containers(self, variable: Draw) -> bool:
        asked_for: list[Strategy] = []

        def containers(items: Strategy) -> Strategy:
            asked_for.append(items)
            return items

        variable.strategy(replace(self.usual_source, containers=containers))
        return bool(asked_for)

    @property
    def chooses_elements(self) -> bool:
        """May the kit put what it likes in the containers? Not if it was given ``elements``."""
        if self.profile.subject.elements is not None:
            return False
        return self.parametric and self.profile.takes_elements

    def try_drawn(
        self, name: str, source: Source, share: float, origins: Origins | None = None
    ) -> Iterator[Finding]:
        """Try a share of the examples, drawn from a source. Yield the smallest failure, if any.

        ``name`` goes into the seed, so that each round makes other choices.
        """
        variables = self.equation.variables
        incomparable: list[TypeError] = []

        def finding_of(values: tuple[object, ...]) -> Finding | None:
            named = dict(zip(variables, values, strict=True))
            try:
                return self.try_inputs(Inputs(named, {} if origins is None else origins))
            except TypeError as error:  # Other inputs may still show the law to be broken.
                incomparable.append(error)
                return None

        examples = max(1, round(share * self.examples))
        seed = f"{self.seed} {name}"
        with set_up(cannot_draw(self.profile.subject)):
            inputs = st.tuples(*(variable.strategy(source) for variable in variables.values()))
            finding = find_failure(inputs, finding_of, examples, seed, self.shrinks)
        if finding is not None:
            yield finding
        elif incomparable:
            raise min(incomparable, key=lambda error: len(str(error)))
