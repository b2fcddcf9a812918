"""Islands that can lie in a countable number of ways: pentominoes and words."""
