"""The unattended game: attract play, one visitor after another, and the day's scores."""
