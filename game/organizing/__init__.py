"""What an organizer can do to a running match. None of it reads a view or anyone's orders."""
