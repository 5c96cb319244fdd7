"""Scripts for looking at the product and for storing releases. Measures are in `bench`."""
