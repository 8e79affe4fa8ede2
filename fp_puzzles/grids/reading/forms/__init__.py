"""One file for each form. Its ``read`` takes a line, and gives the rows that start there."""
