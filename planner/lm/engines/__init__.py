"""Language models behind one seam, `base.Engine`."""
