"""The laws themselves, one module for each family.

``m`` is the instance, with the operations in ``instance``. The type of each other variable also
says how it is drawn: ``prelude`` has those types.
"""
