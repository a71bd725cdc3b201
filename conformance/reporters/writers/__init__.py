"""One writer for each format. A writer takes the blocks of `document.py`, and knows no command and no result."""
