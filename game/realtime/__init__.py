"""Sockets, and the pushes that they carry."""
