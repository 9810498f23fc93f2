"""A person's settings, and downloading and deleting what the site holds about them."""
