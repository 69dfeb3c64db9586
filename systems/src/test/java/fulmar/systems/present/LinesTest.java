package fulmar.systems.present;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.ecs.App;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LinesTest {
  private final Lines lines = Lines.of(new App());
  private final Vector3d point = new Vector3d();

  @Test
  void aBoxHasTwelveEdgesOfItsOwnSizesTurnedAboutItsCentre() {
    var centre = new Vector3d(100_000, 5, 0);
    lines.pen(-1).box(centre, new Quaternionf().rotationY((float) Math.PI / 2), 2, 4, 6);
    assertEquals(12, lines.count());
    double length = 0;
    for (int i = 0; i < 12; i++) {
      length += lines.startOf(i, new Vector3d()).distance(lines.endOf(i, point));
      assertTrue(
          point.sub(centre).absolute().equals(new Vector3d(3, 2, 1), 1e-5), point.toString());
    }
    assertEquals(4 * (2 + 4 + 6), length, 1e-4);
  }

  @Test
  void aSpheresLinesLieOnIt() {
    lines.pen(-1).sphere(new Vector3d(1, 2, 3), 7);
    assertTrue(lines.count() > 40);
    for (int i = 0; i < lines.count(); i++) {
      assertEquals(7, lines.endOf(i, point).distance(1, 2, 3), 1e-9);
    }
  }

  @Test
  void anArrowsBarbsLeadBackFromItsTipEvenWhenItIsUpright() {
    lines.pen(-1).arrow(new Vector3d(), new Vector3d(0, 10, 0));
    assertEquals(5, lines.count());
    var sum = new Vector3d();
    for (int barb = 0; barb < 4; barb++) {
      assertEquals(10, lines.startOf(barb, point).y);
      sum.add(lines.endOf(barb, point));
      assertTrue(point.distance(0, point.y, 0) > 0.5);
    }
    assertTrue(sum.div(4).equals(new Vector3d(0, 8, 0), 1e-9), sum.toString());
  }

  @Test
  void whatCannotBeDrawnIsLeftOut() {
    lines.pen(-1).arrow(point, point).line(0, 0, 0, Double.NaN, 0, 0);
    assertEquals(0, lines.count());
    for (int i = 0; i < Lines.CAPACITY + 5; i++) {
      lines.line(0, 0, 0, i, 0, 0);
    }
    assertEquals(Lines.CAPACITY, lines.count());
  }

  @Test
  void aPenStartsPlain() {
    lines.pen(1).width(9).depthTested(false).line(point, point).pen(2).line(point, point);
    assertEquals(
        List.of(1, 9f, false),
        List.of(lines.colourOf(0), lines.widthOf(0), lines.isDepthTested(0)));
    assertEquals(
        List.of(2, 2f, true), List.of(lines.colourOf(1), lines.widthOf(1), lines.isDepthTested(1)));
  }
}
