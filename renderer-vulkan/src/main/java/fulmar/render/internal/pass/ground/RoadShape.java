package fulmar.render.internal.pass.ground;

import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * A straight piece of road, or a yard: a rectangle to the index, and eight floats to the shader.
 */
sealed interface RoadShape {
  int FLOATS = 8;

  /** Returns the east position of its middle. */
  double x();

  /** Returns the south position of its middle. */
  double z();

  /** Returns the metres from its middle to its farthest point. */
  double radius();

  /** Returns the metres from a point to its edge; zero or less inside. */
  double distance(double x, double z);

  void write(FloatBuffer out);

  /** Returns the number by which the shader knows a kind. */
  @SuppressWarnings("EnumOrdinal") // The shader is given the same numbers when it is compiled.
  static int code(Enum<?> kind) {
    return kind.ordinal();
  }

  /** Adds a road's pieces that lie on the ground, leaving out nodes that hardly bend it. */
  static void addPieces(Road road, int number, double tolerance, List<RoadShape> pieces) {
    List<Road.Node> nodes = road.nodes();
    double along = 0;
    for (int from = 0, to = 1; to < nodes.size(); from = to++) {
      boolean bridged = nodes.get(from).bridged();
      while (to + 1 < nodes.size()
          && nodes.get(to).bridged() == bridged
          && straight(nodes.subList(from, to + 2), tolerance)) {
        to++;
      }
      int ends = (from == 0 ? 1 : 0) + (to == nodes.size() - 1 ? 2 : 0);
      var piece = new Piece(road.kind(), nodes.get(from), nodes.get(to), along, number, ends);
      along += piece.length();
      if (!bridged && piece.length() > Piece.SHORTEST) {
        pieces.add(piece);
      }
    }
  }

  private static boolean straight(List<Road.Node> nodes, double tolerance) {
    for (Road.Node node : nodes) {
      if (toChord(nodes.getFirst(), nodes.getLast(), node.x(), node.z()) > tolerance) {
        return false;
      }
    }
    return apart(nodes.getFirst(), nodes.getLast().x(), nodes.getLast().z()) < Piece.LONGEST;
  }

  private static double apart(Road.Node node, double x, double z) {
    return Math.sqrt((x - node.x()) * (x - node.x()) + (z - node.z()) * (z - node.z()));
  }

  private static double toChord(Road.Node from, Road.Node to, double x, double z) {
    double east = to.x() - from.x();
    double south = to.z() - from.z();
    double ahead = (x - from.x()) * east + (z - from.z()) * south;
    double share = Math.clamp(ahead / (east * east + south * south + 1e-12), 0, 1);
    return apart(from, x - share * east, z - share * south);
  }

  /**
   * A piece of road.
   *
   * @param along metres from the road's start to this piece's
   * @param road a number that its road's pieces share
   * @param ends 1 if the road starts here, plus 2 if it ends here
   */
  record Piece(Road.Kind kind, Road.Node from, Road.Node to, double along, int road, int ends)
      implements RoadShape {
    private static final double SHORTEST = 0.05;
    private static final double LONGEST = 160;

    /** Roads' numbers wrap here, so that a tag is a whole number that a float holds. */
    private static final int NUMBERS = 1 << 18;

    double length() {
      return apart(from, to.x(), to.z());
    }

    @Override
    public double x() {
      return (from.x() + to.x()) / 2;
    }

    @Override
    public double z() {
      return (from.z() + to.z()) / 2;
    }

    @Override
    public double radius() {
      return (length() + kind.width()) / 2;
    }

    @Override
    public double distance(double x, double z) {
      return toChord(from, to, x, z) - kind.width() / 2;
    }

    @Override
    public void write(FloatBuffer out) {
      out.put((float) from.x()).put((float) from.z()).put((float) to.x()).put((float) to.z());
      out.put((float) kind.width() / 2).put((float) kind.carriageway() / 2).put((float) along);
      out.put((float) ((road % NUMBERS) << 5 | ends << 3 | code(kind)));
    }
  }

  /** A yard, with the unit vector along it, and a number that varies its details. */
  record Plot(Yard yard, double east, double south, int variety) implements RoadShape {
    static Plot of(Yard yard) {
      int variety = Long.hashCode(Math.round(yard.x() * 31 + yard.z() * 7919)) & 0xfffff;
      return new Plot(yard, Math.sin(yard.heading()), -Math.cos(yard.heading()), variety);
    }

    @Override
    public double x() {
      return yard.x();
    }

    @Override
    public double z() {
      return yard.z();
    }

    @Override
    public double radius() {
      return Math.sqrt(yard.length() * yard.length() + yard.width() * yard.width()) / 2;
    }

    @Override
    public double distance(double x, double z) {
      double along = Math.abs((x - yard.x()) * east + (z - yard.z()) * south);
      double across = Math.abs((z - yard.z()) * east - (x - yard.x()) * south);
      return Math.max(along - yard.length() / 2, across - yard.width() / 2);
    }

    @Override
    public void write(FloatBuffer out) {
      out.put((float) yard.x()).put((float) yard.z()).put((float) east).put((float) south);
      out.put((float) yard.width() / 2).put((float) yard.length() / 2);
      out.put((float) code(yard.kind())).put((float) variety);
    }
  }
}
