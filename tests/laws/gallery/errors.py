"""Mistakes in Bifunctor and MonadError."""

from hypothesis import strategies as st

from fp_puzzles.laws import Subject
from tests.laws.gallery.marks import breaks
from tests.laws.lawful import Either


@breaks("Bifunctor-identity", "Bifunctor-composition", "MonadError-agrees_with_alt")
class AltWrapsTheError(Either):
    def alt(self, f):
        return super().alt(lambda error: f"failed: {f(error)}")


@breaks("Functor-identity")
class MapForgetsTheClassOfTheError(Either):
    @classmethod
    def subject(cls):
        def containers(items):
            failures = st.builds(ValueError, st.text()).map(cls.from_failure)
            return items.map(cls.from_value) | failures

        return Subject(cls, containers, observe=lambda x: (x.ok, x.value))

    def map(self, f):
        return super().map(f) if self.ok else self.from_failure(Exception(*self.value.args))


@breaks("Bifunctor-commutes_with_map")
class AltMapsTheValueToo(Either):
    def alt(self, f):
        return type(self)(self.ok, f(self.value))


@breaks("MonadError-catches", "MonadError-associativity")
class LashKeepsTheFirstError(Either):
    def lash(self, f):
        return handled if (handled := super().lash(f)).ok else self


@breaks("MonadError-spares_a_value", "MonadError-rethrow")
class LashTakesFalsyForFailure(Either):
    def lash(self, f):
        return self if self.ok and self.value else f(self.value)


@breaks("MonadError-left_zero")
class BindSkipsOnlyTruthyErrors(Either):
    def bind(self, f):
        return self if not self.ok and self.value else f(self.value)
