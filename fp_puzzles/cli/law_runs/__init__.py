"""How ``fp-puzzles laws`` runs a user's code, which may hang or end its process.

The ``supervisor`` starts a ``worker``, and they exchange ``messages``. The worker makes a
``selection`` of laws, and checks each under a ``watchdog``. A ``guard`` ends the worker if the
supervisor dies. The ``summary`` is what the user reads.
"""
