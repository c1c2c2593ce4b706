"""Adds up a page's layout shifts, in `shifted`."""

COUNT_SHIFTS = """self.shifted = 0;
  new PerformanceObserver(list => list.getEntries().forEach(each => shifted += each.value))
    .observe({ type: "layout-shift", buffered: true });"""
