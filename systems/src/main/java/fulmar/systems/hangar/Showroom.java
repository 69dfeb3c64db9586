package fulmar.systems.hangar;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.terrain.Island;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Models;
import fulmar.systems.present.Staging;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * The system that sets the hangar's scene and camera while its screen is on top. The hall stands
 * off the first island. Every aircraft is scaled to the one turntable, so that light and framing
 * suit them all; the pilot and the tools are scaled with it, and tell its true size.
 */
final class Showroom implements Body {
  private static final Component PIECE = Component.named("fulmar:showroom").presentation();
  private static final IntField KIND = PIECE.intField("kind", 0);
  private static final Prefab PREFAB =
      Prefab.named("fulmar:showroom").presentation().with(Visible.LOOK, Visible.SHOWN, PIECE);

  private enum Piece {
    HALL,
    TURNTABLE,
    AIRCRAFT,
    CRADLE,
    TOOLS,
    PILOT
  }

  /** Indices among the {@link Models}. */
  record Looks(int hall, int turntable, int cradle, int tools, int pilot) {}

  private static final List<Piece> PIECES = List.of(Piece.values());

  /** How far south of the island's middle the hall is, in the island's radii, and its height. */
  private static final double OFFSHORE = 1.45;

  private static final double FLOOR_HEIGHT = 40;

  /** Metres from the eye to the turntable's middle, and the height there that it looks at. */
  private static final float RANGE = 31;

  private static final float AIM = 1.6f;

  /** The metres that an aircraft's radius is scaled to. */
  private static final float SHOWN_RADIUS = 11.6f;

  /** The most that the turntable's width may be of the picture's height. */
  private static final float WIDEST = 1.22f;

  /** A new aircraft grows from this share of its size, over so many seconds. */
  private static final float FIRST_SIZE = 0.88f;

  private static final float GROWING_SECONDS = 0.3f;

  private final List<Exhibit> exhibits;
  private final Looks looks;
  private final Screens screens;
  private final Turntable table;
  private final Canvas canvas;
  private final Camera camera;
  private final Staging staging;
  private final IntField.Reader kind;
  private final IntField.Writer model;
  private final FloatField.Writer scale;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final FloatArrayField.Writer channels;
  private final Vector3d origin = new Vector3d();
  private final Vector3d at = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();

  Showroom(Access access, List<Exhibit> exhibits, Looks looks) {
    this.exhibits = exhibits;
    this.looks = looks;
    access.presentationOnly();
    screens = access.resource(Screens.class);
    table = access.resource(Turntable.class);
    canvas = access.resource(Canvas.class);
    camera = access.writesResource(Camera.class);
    staging = access.writesResource(Staging.class);
    kind = access.reads(KIND);
    model = access.writes(Visible.MODEL);
    scale = access.writes(Visible.SCALE);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
    Landscape land = access.resource(Landscape.class);
    if (land.islands().size() > 0) {
      Island first = land.islands().get(0);
      origin.set(first.x(), 0, first.z() + OFFSHORE * Math.sqrt(first.area() / Math.PI));
    }
    origin.y = access.resource(Skyline.class).ceiling(origin.x, origin.z) + FLOOR_HEIGHT;
  }

  static void spawn(World world) {
    PIECES.forEach(piece -> world.set(world.spawn(PREFAB), KIND, PIECES.indexOf(piece)));
  }

  @Override
  public void run(Rows rows) {
    boolean open = screens.isOnTop(Screens.HANGAR) || screens.isOnTop(PurchaseScreen.ID);
    for (int i = 0; i < rows.count(); i++) {
      model.set(i, -1);
      if (open) {
        place(i, PIECES.get(kind.get(i)), exhibits.get(table.shown));
      }
    }
    if (open) {
      staging.focusOn(at.set(origin).add(0, AIM, 0), Furniture.TURNTABLE_RADIUS + 1);
      frame();
    }
  }

  private void frame() {
    float width = Math.min(WIDEST, table.room / canvas.height());
    double half = Math.tan(Math.asin(Furniture.TURNTABLE_RADIUS / RANGE)) / width;
    camera.setVerticalFov((float) (2 * Math.atan(half)));
    camera.place(
        origin.x,
        origin.y + AIM + RANGE * Math.sin(table.tilt),
        origin.z + RANGE * Math.cos(table.tilt),
        (float) -Math.atan(2 * half * table.aside / canvas.height()),
        (float) (0.08 * half) - table.tilt);
  }

  private void place(int row, Piece piece, Exhibit exhibit) {
    float left = Math.max(0, 1 - table.age / GROWING_SECONDS);
    float size = SHOWN_RADIUS / exhibit.radius() * (1 - (1 - FIRST_SIZE) * left * left * left);
    Airframe airframe = exhibit.model().airframe();
    boolean cradled = !airframe.floats().isEmpty() && !exhibit.model().spec().retractable();
    attitude.rotationY(table.angle);
    switch (piece) {
      case HALL -> stand(row, looks.hall, 1, 0, 0, 0);
      case TURNTABLE -> ride(row, looks.turntable, 1, 0, 0);
      case AIRCRAFT -> aircraft(row, exhibit, size, cradled);
      case CRADLE -> {
        if (cradled) {
          Pontoon hull = airframe.floats().getFirst();
          float along = hull.step().z() - hull.fore() / 5 - exhibit.middle();
          ride(row, looks.cradle, size * cradleSize(hull), 0, size * along);
        }
      }
      case TOOLS -> stand(row, looks.tools, size, 13.2f, -8.5f, -0.5f);
      case PILOT -> stand(row, looks.pilot, size, 12.6f, -4.6f, 2.2f);
    }
  }

  private static float cradleSize(Pontoon hull) {
    return Math.abs(hull.step().x()) + 0.7f * hull.beam();
  }

  private void aircraft(int row, Exhibit exhibit, float size, boolean cradled) {
    Airframe airframe = exhibit.model().airframe();
    float height = (float) exhibit.model().parkedHeight();
    float pitch = (float) exhibit.model().parkedPitch();
    if (cradled) {
      Pontoon hull = airframe.floats().getFirst();
      height = Furniture.CRADLE_HEIGHT * cradleSize(hull) - hull.step().y();
      pitch = 0;
    }
    ride(row, exhibit.look(), size, size * height, -size * exhibit.middle());
    orientation.set(row, attitude.rotateX(pitch));
    for (int wheel = 0; wheel < airframe.wheels().size(); wheel++) {
      float travel = airframe.wheels().get(wheel).travel();
      channels.set(row, Channels.COMPRESSION + wheel, Airframe.SAG * travel);
    }
    channels.set(row, Channels.BOGIE_TILT, pitch);
    channels.set(row, Channels.NAVIGATION_LIGHTS, 1);
    channels.set(row, Channels.VACANT, 1);
  }

  /** Puts a piece on the turntable, so far above it and behind its middle. */
  private void ride(int row, int look, float size, float up, float aft) {
    model.set(row, look);
    scale.set(row, size);
    position.set(row, attitude.transform(at.set(0, Furniture.TURNTABLE_TOP + up, aft)).add(origin));
    orientation.set(row, attitude);
  }

  private void stand(int row, int look, float size, float x, float z, float turn) {
    model.set(row, look);
    scale.set(row, size);
    position.set(row, at.set(origin).add(x, 0, z));
    orientation.set(row, attitude.rotationY(turn));
  }
}
