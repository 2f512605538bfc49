"""Pictures made from the shapes in `assets_src`."""
