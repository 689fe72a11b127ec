"""One module for each creature, with a function make() that returns its Figure."""
