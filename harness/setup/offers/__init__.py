"""What `init` can offer. Each source yields only what the repository still lacks."""
