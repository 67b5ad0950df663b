"""Looks for wrong code: random programs, built in random ways, must print what -O0 prints."""
