package fulmar.assets.chart;

/** An upright rectangle of a picture, in pixels. */
record Area(double left, double top, double right, double bottom) {
  static Area about(double x, double y, double width, double height) {
    return new Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
  }

  double x() {
    return (left + right) / 2;
  }

  double y() {
    return (top + bottom) / 2;
  }

  double width() {
    return right - left;
  }

  double height() {
    return bottom - top;
  }

  Area grown(double by) {
    return new Area(left - by, top - by, right + by, bottom + by);
  }

  Area moved(double across, double down) {
    return new Area(left + across, top + down, right + across, bottom + down);
  }

  boolean overlaps(Area other) {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }

  boolean contains(Area other) {
    return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
  }
}
