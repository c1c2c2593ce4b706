"""The numbered collections in `charts/`: reading, building and verifying them."""
