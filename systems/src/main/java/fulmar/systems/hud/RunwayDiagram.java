package fulmar.systems.hud;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;

/**
 * A runway from above, landed on from the left, with the place of the touch and the roll after it.
 * Its width is stretched, so that a few metres off the centreline can be seen.
 */
final class RunwayDiagram {
  private static final int GRASS = 0x24452FFF;
  private static final int SEA = 0x123C58FF;
  private static final int PAINT = 0xF2F5F7E0;

  /** The share of the panel's height that the runway takes. */
  private static final float WIDTH_SHARE = 0.42f;

  private static final float END_ROOM = 70;

  private final Canvas canvas;
  private float origin;
  private float perMetre;
  private float middle;
  private float half;

  RunwayDiagram(Canvas canvas) {
    this.canvas = canvas;
  }

  /** Lays it out in a panel, from the canvas's present anchor, and draws the runway. */
  void ground(Runway runway, Debrief debrief, float left, float top, float width, float height) {
    float length = (float) runway.length();
    float from = Math.min(0, debrief.point);
    float to = Math.max(length, Math.max(debrief.point, debrief.slowedAt));
    perMetre = (width - 2 * END_ROOM) / (to - from);
    origin = left + END_ROOM - from * perMetre;
    middle = top + height / 2;
    half = WIDTH_SHARE * height / 2;
    Surface surface = runway.surface();
    boolean atSea = surface == Surface.WATER || surface == Surface.DECK;
    canvas.colour(atSea ? SEA : GRASS).rectangle(left, top, width, height, Theme.RADIUS);
    canvas.colour(colour(surface)).rectangle(origin, middle - half, length * perMetre, 2 * half, 4);
    canvas.colour(PAINT, 0.6f).outline(origin, middle - half, length * perMetre, 2 * half, 4, 1.5f);
    for (float x = origin + 110; x + 60 < origin + length * perMetre; x += 44) {
      canvas.rectangle(x, middle - 1, 24, 2, 0);
    }
    if (surface == Surface.ASPHALT || surface == Surface.CONCRETE) {
      markings(runway, length);
    }
  }

  private static int colour(Surface surface) {
    return switch (surface) {
      case WATER -> 0x1D5C80FF;
      case GRASS -> 0x41703FFF;
      case SNOW -> 0x8195A6FF;
      case SAND, DIRT -> 0x7D6646FF;
      default -> 0x3A424BFF;
    };
  }

  private void markings(Runway runway, float length) {
    float aim = origin + (float) runway.aimingPoint() * perMetre;
    canvas.colour(PAINT);
    for (int side = -1; side <= 1; side += 2) {
      for (int key = 1; key <= 4; key++) {
        float y = middle + side * half * 0.2f * key - 0.055f * half;
        canvas.rectangle(origin + 7, y, 26, 0.11f * half, 0);
        canvas.rectangle(origin + length * perMetre - 33, y, 26, 0.11f * half, 0);
      }
      canvas.rectangle(aim, middle + (side * 0.55f - 0.11f) * half, 40, 0.22f * half, 0);
    }
    canvas.bold(true).size(28).align(Align.CENTRE).box(60, 1);
    canvas.number(runway.number(), 2, 0, origin + 66, middle);
  }

  /** Draws the landing on the runway, within a panel of this height. */
  void landing(Runway runway, Debrief debrief, Units units, Palette palette, float height) {
    float x = origin + debrief.point * perMetre;
    float aside = (float) (debrief.centreline * 2 * half / runway.width());
    float y = middle + Math.clamp(aside, -half - 8, half + 8);
    float end = Math.max(x + 24, origin + debrief.slowedAt * perMetre);
    int colour = Marks.tint(palette, Math.min(debrief.pointMark, debrief.centrelineMark));
    canvas.colour(colour).line(x, y, end, y, 4);
    canvas.colour(Theme.TEXT).icon(Icon.PLANE, end + 14, y, 36, (float) Math.PI / 2);
    float above = middle - (half + height / 2) / 2;
    canvas.colour(colour).line(x, y, x, above, 2);
    canvas.colour(Theme.INK).disc(x, y, 12);
    canvas.colour(colour).disc(x, y, 9);

    canvas.size(18).bold(true).colour(Theme.TEXT).box(300, 1).plate(Theme.CARD);
    boolean late = x > origin + runway.length() * perMetre / 2;
    canvas.align(late ? Align.RIGHT : Align.LEFT).text("report.point", x + (late ? 4 : -4), above);
    float below = 2 * middle - above;
    canvas.plate(0).bold(false).colour(Theme.LABEL).align(Align.LEFT);
    units.height(canvas, Math.max(0, debrief.slowedAt - debrief.point));
    canvas.text("report.roll", origin, below);
    units.height(canvas.align(Align.RIGHT), runway.length());
    canvas.text("report.length", origin + (float) runway.length() * perMetre, below);
  }
}
