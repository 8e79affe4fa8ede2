"""A block whose steps may have many answers.

Each answer needs a generator that is paused at the step, but a generator cannot be copied. So a
new one is started, and is sent the earlier answers again until it stands there: a *replay*.

The generator that made the step does not go on itself. The step's lambdas and lists are its own,
and the step still needs them as they were. Only if the step has just one answer may it go on.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeAlias

from fp_puzzles.effects.blocks.body import Body, Returned
from fp_puzzles.effects.blocks.contents import is_plain
from fp_puzzles.effects.blocks.handover import Handover, Holdings, quick_handover
from fp_puzzles.effects.blocks.libraries import note_a_block_in
from fp_puzzles.effects.blocks.running import Call, Function, Monad
from fp_puzzles.effects.blocks.witness import Watch, Witness
from fp_puzzles.typeclasses.sequencing import Trail, in_order

P = ParamSpec("P")

BindStep: TypeAlias = "Callable[[Any, Pause], Monad]"
"""A monad's ``bind``, for the rest of a block: it calls ``Pause.go_on`` with each answer."""

_SHORT_BLOCK = 100
"""After this many steps, a step with one answer gets no handover, which would slow a long loop
that may never replay. If it does replay, and needed one, the witness refuses it."""


class _Answered(NamedTuple):
    """A step that a replay must pass: where it is, and what it gave."""

    position: list[int]
    answer: object
    handover: Handover | None


@dataclass(slots=True)
class _Branch:
    """A generator, and the answers that have brought it to where it is."""

    call: Call
    bind_step: BindStep
    body: Body
    history: Trail[_Answered] = None
    length: int = 0
    has_forked: bool = False
    watched: list[Watch] = field(default_factory=list)

    def run(self, answer: object) -> Monad:
        """Send an answer in, and bind the next step to the rest of the block."""
        step = self.body.send(answer)
        if isinstance(step, Returned):
            self.check_the_steps_values()
            return self.call.monad.from_value(step.value)
        return self.bind_step(step.monad, Pause(self))

    def check_the_steps_values(self) -> None:
        """Once, when the branch returns or is left. After that, they are the caller's to change."""
        for watch in self.watched:
            watch.check()
        self.watched.clear()

    def resume(self, answer: object) -> Monad:
        """Go on with a step's only answer."""
        handover = None
        if self.length < _SHORT_BLOCK:
            handover = quick_handover(self.body, self.call.arguments, answer)
        return self.record_and_run(_Answered(self.body.position(), answer, handover), answer)

    def record_and_run(self, answered: _Answered, answer: object) -> Monad:
        self.history = (answered, self.history)
        self.length += 1
        if self.has_forked and answered.handover is None and not is_plain(answer):
            self.watched.append(Watch(self.body, answer))
        return self.run(answer)


def search_block(
    monad: type[Monad], function: Function[P], bind_step: BindStep
) -> Callable[P, Any]:
    """The function, giving a ``monad`` in place of a generator."""
    note_a_block_in(getattr(function, "__module__", None))

    @wraps(function)
    def called(*args: P.args, **kwargs: P.kwargs) -> Monad:
        call = Call(monad, function, *args, **kwargs)
        return monad.from_value(None).bind(
            lambda _: _Branch(call, bind_step, call.start()).run(None)
        )

    return called


class Pause:
    """A block that waits for the answers of a step."""

    __slots__ = ("_branch", "_fork")

    def __init__(self, branch: _Branch) -> None:
        self._branch = branch
        self._fork: _Fork | None = None

    @property
    def steps_so_far(self) -> int:
        return self._branch.length

    def go_on(
        self, answer: object, is_only: bool, before: object = None, after: object = None
    ) -> tuple[Monad, object]:
        """The rest of the block, for one answer; and the state in which to run it.

        ``before`` and ``after`` are the states around the step. A ``Logic`` has none.
        """
        if is_only:
            return self._branch.resume(answer), after
        if self._fork is None:
            self._fork = _Fork(self._branch, before)
        return self._fork.go_on(answer, after)


class _Fork:
    """A step that may have many answers. The branch that made it stays where it is."""

    __slots__ = ("_branch", "_holdings", "_latest", "_position", "_witness")

    def __init__(self, branch: _Branch, state: object) -> None:
        self._branch = branch
        self._position = branch.body.position()
        self._holdings: Holdings | None = None
        self._latest: _Branch | None = None
        self._witness = Witness(branch.body, state)

    def go_on(self, answer: object, state: object) -> tuple[Monad, object]:
        if self._latest is not None:
            self._latest.check_the_steps_values()
        replay = self._latest = self._replay()
        own = self._witness.check(replay.body)
        if self._holdings is None:
            self._holdings = Holdings(self._branch.body, own)
        if state is not None:
            state = self._holdings.state_for(replay.body, state)
        answered = _Answered(self._position, answer, self._holdings.handover(answer))
        return replay.record_and_run(answered, _answer_for(replay.body, answered)), state

    def _replay(self) -> _Branch:
        """A new generator, paused where the branch's is."""
        branch = self._branch
        body = branch.call.new_body()
        answer = None
        for answered in in_order(branch.history):
            self._send_again(body, answer, answered.position)
            answer = _answer_for(body, answered)
        self._send_again(body, answer, self._position)
        branch.call.refuse_iterators(body)
        return _Branch(
            branch.call, branch.bind_step, body, branch.history, branch.length, has_forked=True
        )

    def _send_again(self, body: Body, answer: object, position: list[int]) -> None:
        try:
            body.send(answer)
        except Exception as error:  # The first time, it raised nothing here.
            raise self._witness.another_path(self._branch.call.new_body()) from error
        if body.position() != position:
            raise self._witness.another_path(self._branch.call.new_body())


def _answer_for(replay: Body, answered: _Answered) -> object:
    if answered.handover is None:
        return answered.answer
    return answered.handover.answer_for(replay)
