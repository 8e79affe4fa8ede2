"""Do-notation: a generator, run as a chain of binds.

Read ``steps``, ``dropped``, ``body`` and ``running`` first: they are all that a ``State`` block
needs. A search may go on from one step many times, and the other files are there for that.

=============  =====================================================================
``steps``      What ``m.step()`` makes, and how a step that is not taken is noticed
``dropped``    How a monad that has no ``.step()`` at all is noticed
``body``       One run of a block's function, and what can be seen of it when paused
``running``    The chain of binds
``searching``  A step with many answers: the replay
``lookahead``  Whether a step has only one answer, and so needs no replay
``witness``    Whether a replay did as the first run did
``handover``   A chosen list or function, exchanged for the replay's own
``refusals``   The errors for a block that cannot be replayed
``twins``      A replay's variables, held against those of the first run
``reach``      All that a block can reach, through the user's functions and classes
``snapshots``  A record of what a value holds, to tell if it has been changed
``pickles``    The same, for an object that keeps its data in C
``variables``  A paused block's variables, with those from outside that it reads
``libraries``  Which code is the user's
``contents``   What a list, a dict or an object holds
=============  =====================================================================

``running`` and ``searching`` are slow to import, so each monad does so in its ``block``.
"""
