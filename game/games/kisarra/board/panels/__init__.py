"""One module for each panel of the match page. Each builds its template's context."""
