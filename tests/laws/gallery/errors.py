"""Mistakes in Bifunctor and MonadError."""

from tests.laws.gallery.marks import breaks
from tests.laws.lawful import Either


@breaks("Bifunctor-identity", "Bifunctor-composition", "MonadError-agrees_with_alt")
class AltWrapsTheError(Either):
    def alt(self, f):
        return super().alt(lambda error: f"failed: {f(error)}")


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
