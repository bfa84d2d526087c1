namespace butai {}
