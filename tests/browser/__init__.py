"""A package, so that its tests share one browser and one server, which end when they do."""
