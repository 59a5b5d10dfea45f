"""The steps of a load, from reading to publishing, and the workers that run them."""
