"""`bench/explain`: what it costs to ask why."""
