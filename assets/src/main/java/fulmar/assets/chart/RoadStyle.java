package fulmar.assets.chart;

import fulmar.assets.roads.Road;

/** How each class of road is drawn, from the least to the greatest. Widths are in pens. */
enum RoadStyle {
  STREET(0.7, 0xFFFDF4, 0),
  AVENUE(1.3, 0xFFFDF4, 0.3),
  TRACK(0.9, 0x6B4A2A, 0),
  LANE(1.1, 0xFFFDF4, 0.5),
  ROAD(1.5, 0xF6B93B, 0.55),
  HIGHWAY(2.1, 0xD9482F, 0.55);

  static final int CASING = 0x5A4032;

  /** The length of a track's dashes and of their gaps. */
  static final double DASH = 3;

  final double width;
  final int colour;

  /** The width of the dark line on each side. */
  final double casing;

  RoadStyle(double width, int colour, double casing) {
    this.width = width;
    this.colour = colour;
    this.casing = casing;
  }

  static RoadStyle of(Road.Kind kind) {
    return switch (kind) {
      case HIGHWAY -> HIGHWAY;
      case ROAD -> ROAD;
      case LANE -> LANE;
      case TRACK -> TRACK;
      case AVENUE -> AVENUE;
      case STREET -> STREET;
    };
  }
}
