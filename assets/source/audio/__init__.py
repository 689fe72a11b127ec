"""Every sound effect and piece of music, made from nothing but arithmetic."""
