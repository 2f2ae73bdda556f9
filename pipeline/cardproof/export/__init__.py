"""Questions to files. Each format has a folder, and `cardproof.outputs` lists them."""
