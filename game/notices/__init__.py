"""What the site tells players unasked: reminders and announcements."""
