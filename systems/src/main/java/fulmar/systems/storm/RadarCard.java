package fulmar.systems.storm;

import fulmar.ecs.Access;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.mission.internal.StepCard;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Visible;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Draws a weather radar: the cells and the goal, with the way over the ground upwards. */
final class RadarCard extends StepCard<Cells> {
  private static final float HEIGHT = 252;
  private static final float RADIUS = 102;
  private static final float MIDDLE = TOP + HEIGHT - RADIUS - 10;

  /** The aircraft is so far below the middle, for what lies ahead matters most. */
  private static final float BACK = 66;

  /** Canvas units for a metre. */
  private static final float SCALE = 1 / 42f;

  /** An echo is drawn in discs of this size, so that it can end at the screen's edge. */
  private static final float BLIP = 4;

  private static final int SCREEN = 0x04100CFF;
  private static final float SWEEP_RATE = 1.6f;

  private final Vec3dField.Lookup shown;
  private final Vec3Field.Lookup motion;
  private final Vector3d at = new Vector3d();
  private final Vector3f way = new Vector3f();
  private final Vector2f place = new Vector2f();

  RadarCard(Access access) {
    super(access, Cells.class);
    shown = access.lookup(Visible.POSITION);
    motion = access.lookup(Motion.VELOCITY);
  }

  @Override
  protected void draw(Cells cells) {
    if (!shown.has(run.aircraft())) {
      return;
    }
    shown.get(run.aircraft(), at);
    motion.get(run.aircraft(), way);
    float x = open("radar.title", HEIGHT);
    canvas.colour(SCREEN).disc(x, MIDDLE, RADIUS);
    canvas.colour(Theme.TRACK).arc(x, MIDDLE, RADIUS, 2, 0, (float) Math.TAU);
    echoes(cells, x, 1, palette().good());
    echoes(cells, x, 0.78f, palette().caution());
    echoes(cells, x, 0.5f, palette().danger());
    float sweep = (float) Math.sin(SWEEP_RATE * run.seconds()) * 0.75f;
    float foot = MIDDLE + BACK;
    float reach = RADIUS + BACK * (1 - sweep * sweep);
    canvas.colour(palette().good(), 0.35f);
    canvas.line(
        x, foot, x + reach * (float) Math.sin(sweep), foot - reach * (float) Math.cos(sweep), 2);
    canvas.colour(cells.threatens() ? palette().danger() : Theme.TEXT);
    for (float y = foot - 18; y > MIDDLE - RADIUS + 10; y -= 16) {
      canvas.line(x, y, x, y - 8, 2);
    }
    if (run.objective().goalRadius() >= 0) {
      locate(run.objective().goal().x(), run.objective().goal().z());
      place.normalize(Math.min(place.length(), RADIUS - 10));
      canvas.colour(palette().goal()).icon(Icon.FLAG, x + place.x, MIDDLE + place.y, 20);
    }
    canvas.colour(Theme.TEXT).icon(Icon.PLANE, x, foot, 24);
  }

  /** Fills a share of each cell's radius, a row at a time, as far as it lies on the screen. */
  private void echoes(Cells cells, float x, float share, int colour) {
    canvas.colour(colour);
    for (int i = 0; i < cells.all.size(); i++) {
      Cells.Cell cell = cells.all.get(i);
      locate(cell.centre().x(), cell.centre().z());
      float radius = share * SCALE * (float) cell.radius();
      for (float down = BLIP / 2 - radius; down < radius; down += BLIP) {
        float y = place.y + down;
        float half = (float) Math.sqrt(radius * radius - down * down);
        float edge = (float) Math.sqrt(Math.max(0, RADIUS * RADIUS - y * y));
        float left = Math.max(place.x - half, -edge);
        float width = Math.min(place.x + half, edge) - left;
        if (width > 0) {
          canvas.rectangle(x + left, MIDDLE + y - BLIP / 2, width, BLIP + 1, BLIP / 2);
        }
      }
    }
  }

  /** Finds a point's {@link #place} from the middle of the screen. */
  private void locate(double east, double south) {
    double track = Math.atan2(way.x, -way.z);
    double sin = SCALE * Math.sin(track);
    double cos = SCALE * Math.cos(track);
    double across = east - at.x;
    double down = south - at.z;
    place.set((float) (across * cos + down * sin), (float) (down * cos - across * sin) + BACK);
  }
}
