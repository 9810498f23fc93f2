"""What the contract suite needs to know about Shapes."""

SETTINGS = {"rounds": 14}
change_hidden = None
