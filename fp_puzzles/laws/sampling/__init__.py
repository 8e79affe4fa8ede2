"""The only code that runs Hypothesis.

``stock`` runs it as it comes, and serves nearly everything. Three kinds of input need more.
A strategy makes its value from a row of ``choices``, such as "one more item?", and ``steered`` lets
us make those choices: ``growth`` does so to make a container large, ``nesting`` to make one deep,
and ``neighbours`` to make two values nearly alike.
"""
