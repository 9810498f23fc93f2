"""What the dock beside the chart shows."""
