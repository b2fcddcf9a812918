"""What a kind is, and the parts that it hands to the operations."""
