// WebKit runs modules before the stylesheets have loaded, and boards read their colours and sizes
// from those. A plain script does wait for them, and at a page's end it holds the modules back too.
