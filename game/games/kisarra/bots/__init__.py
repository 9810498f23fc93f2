"""Computer players. They see a view and give orders, as a person does."""
