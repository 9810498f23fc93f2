"""Three Flanks: two armies march over 19 regions and fight each battle on three flanks."""
