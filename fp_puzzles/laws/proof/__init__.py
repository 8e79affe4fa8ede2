"""Prove a law by running it once, on values of which nothing is known.

Give ``Four.map`` an unknown ``f`` and four unknown elements, and all that it can return is a term
such as ``Four(f(x.a), f(x.b), f(x.c), f(x.d))``. If both sides of a law come to the same term, they
are equal whatever the unknowns stand for. The idea is that of Bernardy, Jansson and Claessen,
"Testing Polymorphic Properties" (2010).

Read in this order:

1. ``terms`` and ``unknown``: what a method is given.
2. ``shapes``: the most general value of each of our types. ``free``: an unknown applicative.
3. ``reading``: from what a method returns to a term, with the details in ``objects`` and
   ``closures``.
4. ``cases`` and ``verdict``: both sides of a law, at each shape.

That is the whole idea. The other files check what it takes for granted:

5. ``coverage`` and ``generality``: do a user's shapes stand for all of the values?
6. ``tracing`` watches each method, with the help of its ``source``. Does it take one of the
   ``silent_looks``, such as ``is None``? Does it keep its ``purity``?
"""
