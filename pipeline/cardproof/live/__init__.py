"""Work that follows the author's saves: the preview, and `build --watch`."""
