"""Prove a law by running it once, on values of which nothing is known.

Give ``Four.map`` an unknown ``f`` and four unknown elements, and all that it can return is a term
such as ``Four(f(x.a), f(x.b), f(x.c), f(x.d))``. If both sides of a law come to the same term, they
are equal whatever the unknowns stand for. The idea is that of Bernardy, Jansson and Claessen,
"Testing Polymorphic Properties" (2010).

Read in this order: ``terms``, ``unknown``, ``reading``, ``cases``. Then ``shapes`` has the most
general value of each of our types, ``coverage`` checks a user's, and ``free`` is for Traversable.
"""
