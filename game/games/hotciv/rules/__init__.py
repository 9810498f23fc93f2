"""HotCiv: two small civilizations, and rules that are mixed from independent options."""
