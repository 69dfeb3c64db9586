package fulmar.systems.freeflight;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.airports.Runway;
import fulmar.assets.mesh.Color;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.Screens;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Session;
import fulmar.systems.present.Staging;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that circles the chosen field, with the chosen aircraft flying beside the camera. */
final class FlyPast implements Body {
  private static final Component ESCORT = Component.named("fulmar:fly-past").presentation();
  static final Prefab PREFAB =
      Prefab.named("fulmar:fly-past").presentation().with(Visible.LOOK, Visible.SHOWN, ESCORT);

  private static final float LENS = (float) Math.toRadians(40);
  private static final double SPEED = 38;

  /** The circle's radius: metres, and a share of the runway's length. */
  private static final double LEAST_RADIUS = 420;

  private static final double RADIUS_PER_METRE = 0.42;

  /** The camera's height over the field, as a share of the radius, and the least over any land. */
  private static final double RISE = 0.13;

  private static final double CLEARANCE = 110;

  /** How steeply the camera climbs before a hill, in metres for each metre round. */
  private static final double SLOPE = 0.3;

  private static final int BEARINGS = 48;

  /** It begins on the sunny side. */
  private static final double FIRST_BEARING = Math.toRadians(165);

  // Where the field and the aircraft are in the picture, in halves of its height above the middle.
  private static final float FIELD_UP = 0.02f;
  private static final float AIRCRAFT_UP = 0.36f;

  /** The aircraft's radius in the picture, in the same halves. */
  private static final float AIRCRAFT_SIZE = 0.6f;

  // Radians: its nose from the line of sight, and its bank towards the camera.
  private static final float NOSE_ROUND = 2.2f;
  private static final float BANK = 0.3f;

  private final List<Exhibit> exhibits;
  private final Screens screens;
  private final Choice choice;
  private final Directory fields;
  private final Skyline skyline;
  private final Session session;
  private final Canvas canvas;
  private final Camera camera;
  private final Staging staging;
  private final Sun sun;
  private final Lights lights;
  private final IntField.Writer model;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final FloatArrayField.Writer channels;
  private final double[] floors = new double[BEARINGS];
  private final Vector3d at = new Vector3d();
  private final Vector3f offset = new Vector3f();
  private final Quaternionf attitude = new Quaternionf();
  private int surveyed = -1;
  private double radius;
  private double seconds;

  FlyPast(Access access, List<Exhibit> exhibits) {
    this.exhibits = exhibits;
    access.presentationOnly();
    access.with(ESCORT);
    screens = access.resource(Screens.class);
    choice = access.resource(Choice.class);
    fields = new Directory(access);
    skyline = access.resource(Skyline.class);
    session = access.resource(Session.class);
    canvas = access.resource(Canvas.class);
    camera = access.writesResource(Camera.class);
    staging = access.writesResource(Staging.class);
    sun = access.resource(Sun.class);
    lights = access.writesResource(Lights.class);
    model = access.writes(Visible.MODEL);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    if (!screens.isOnTop(Screens.FREE_FLIGHT) || choice.field >= fields.size()) {
      model.set(0, -1);
      surveyed = -1;
      return;
    }
    if (surveyed != choice.field) {
      survey(choice.field);
    }
    seconds += session.frameSeconds();
    // The list of choices covers the picture's left.
    float aside = (FreeFlightScreen.LIST_WIDTH + 40) / canvas.height();
    float heading = placeCamera(aside);
    placeAircraft(exhibits.get(Exhibit.place(exhibits, choice.aircraft)), heading, aside);
  }

  /** Finds, for each bearing, the height from which the field is seen over the land between. */
  private void survey(int field) {
    surveyed = field;
    seconds = 0;
    Runway main = fields.field(field).runways().getFirst();
    radius = LEAST_RADIUS + RADIUS_PER_METRE * main.length();
    double base = elevation();
    for (int i = 0; i < BEARINGS; i++) {
      floors[i] = base + RISE * radius;
      for (int quarter = 2; quarter <= 4; quarter++) {
        double out = radius * quarter / 4;
        double land =
            skyline.ceiling(
                fields.x(field) + out * Math.sin(i * Math.TAU / BEARINGS),
                fields.z(field) - out * Math.cos(i * Math.TAU / BEARINGS));
        floors[i] = Math.max(floors[i], base + (land - base) * 4 / quarter + CLEARANCE);
      }
    }
  }

  private double elevation() {
    Runway main = fields.field(surveyed).runways().getFirst();
    return main.elevationAt(main.length() / 2);
  }

  private float placeCamera(float aside) {
    double bearing = FIRST_BEARING + SPEED * seconds / radius;
    double height = 0;
    for (int i = 0; i < BEARINGS; i++) {
      double round = Math.abs(Trig.wrap(bearing - i * Math.TAU / BEARINGS)) * radius;
      height = Math.max(height, floors[i] - SLOPE * round * round / (round + CLEARANCE));
    }
    double half = Math.tan(LENS / 2);
    float heading = (float) (bearing + Math.PI - Math.atan(aside * half));
    float pitch = (float) (Math.atan((elevation() - height) / radius) - FIELD_UP * half);
    camera.setVerticalFov(LENS);
    camera.place(
        fields.x(surveyed) + radius * Math.sin(bearing),
        height,
        fields.z(surveyed) - radius * Math.cos(bearing),
        heading,
        pitch);
    return heading;
  }

  private void placeAircraft(Exhibit exhibit, float heading, float aside) {
    float half = (float) Math.tan(LENS / 2);
    float range = exhibit.radius() / (AIRCRAFT_SIZE * half);
    float sway = (float) Math.sin(0.6 * seconds);
    offset.set(aside * half, (AIRCRAFT_UP + 0.012f * sway) * half, -1).mul(range);
    at.set(camera.position()).add(camera.orientation().transform(offset));
    staging.focusOn(at, exhibit.radius() * 1.1f);
    float nose = heading + aside * half - NOSE_ROUND;
    boolean high = exhibit.model().spec().wing() == AircraftSpec.WingPosition.HIGH;
    attitude.rotationYXZ(-nose, 0.03f, (high ? BANK / 2 : BANK) + 0.03f * sway);
    at.sub(attitude.transform(offset.set(0, 0, exhibit.middle())));
    model.set(0, exhibit.look());
    position.set(0, at);
    orientation.set(0, attitude);
    channels.set(0, Channels.GEAR_UP, exhibit.model().spec().retractable() ? 1 : 0);
    channels.set(0, Channels.NAVIGATION_LIGHTS, 1);
    for (int engine = 0; engine < Channels.PROPELLERS; engine++) {
      channels.set(0, Channels.propellerBlur(engine), 1);
    }
    // After dusk it would be a mere shadow.
    float dusk = Math.clamp(0.5f - 5 * sun.direction().y(), 0, 1);
    at.lerp(camera.position(), 0.6).add(0, exhibit.radius(), 0);
    lights.point(at, Color.WHITE, 0.5f * dusk, 4 * range);
  }
}
