"""The teachers' pages, and the presentation that runs a lesson plan. Each game brings its own plans."""
