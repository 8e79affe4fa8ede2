"""Is a subject set up soundly, and what can it hold? Found out once, before any law is tried."""
