"""What every publication leans on: proofs, locks and templates."""
