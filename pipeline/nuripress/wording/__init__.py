"""Every sentence that is printed: one file a language, and a user's file laid over it."""
