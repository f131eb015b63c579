"""Never run. Without it, the pip of an old Python would stop before naming the real trouble."""
