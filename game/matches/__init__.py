"""Seats, orders, steps and clocks. It has no pages."""
