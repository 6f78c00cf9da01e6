"""A board as a PDF. Import its modules late: all but `papers` load reportlab or Pillow."""
