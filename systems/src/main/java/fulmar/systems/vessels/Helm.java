package fulmar.systems.vessels;

import fulmar.assets.mesh.Color;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.weather.Element;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.DoubleField;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import fulmar.systems.sea.Wakes;
import fulmar.systems.weather.Weather;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The system that puts each vessel on its route and on the waves, with its wake and its lights. */
final class Helm implements Body {
  private static final double GRAVITY = 9.80665;

  /** A vessel is drawn from so many of its lengths away, where it is about a pixel long. */
  private static final double SHOWN_LENGTHS = 700;

  // Metres from the camera over which the drawn sea flattens, and so a vessel stops riding it.
  private static final double WHOLE_WAVES = 250;
  private static final double NO_WAVES = 700;

  /** A hull of this many metres follows the waves under it by half. */
  private static final double HALF_RESPONSE = 45;

  /** The stretches in which a wake is laid when the time jumps. */
  private static final int STRETCHES = 30;

  /** Seconds before the present at which that ends, to give the newest point a true heading. */
  private static final double LAST_STRETCH = 0.05;

  // Radians: a yacht's heel in a fresh wind abeam, and a planing bow's lift.
  private static final double HEEL = 0.3;
  private static final double TRIM = 0.07;

  /** Metres a second of wind in which a yacht heels by half as much. */
  private static final double HALF_HEEL_WIND = 3;

  // The sum of a vessel's metres a second and the highest wave's metres, from which it throws spray
  // and at which it throws the most. And the spray's size for each root metre of beam.
  private static final double LEAST_SPRAY = 6;
  private static final double MOST_SPRAY = 14;
  private static final double SPRAY_SIZE = 0.25;

  private static final double RADAR_RADIANS_A_SECOND = 2.5;
  private static final Color WHITE = new Color(1, 0.9f, 0.75f);
  private static final Color RED = new Color(1, 0.03f, 0.01f);
  private static final Color GREEN = new Color(0.02f, 0.9f, 0.25f);

  private final List<Voyage> voyages;
  private final Sea sea;
  private final Wakes wakes;
  private final Lights lights;
  private final Particles particles;
  private final int spray;
  private final Camera camera;
  private final Weather weather;
  private final Sun sun;
  private final IntField.Reader voyage;
  private final DoubleField.Writer laid;
  private final IntField.Writer model;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final FloatArrayField.Writer channels;

  private final Vector2d ahead = new Vector2d();
  private final Vector2d later = new Vector2d();
  private final Vector3d place = new Vector3d();
  private final Vector3d lamp = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private final Quaternionf attitude = new Quaternionf();
  private double pitch;

  /** Radians to starboard. */
  private double roll;

  Helm(Access access, List<Voyage> voyages) {
    this.voyages = voyages;
    sea = access.resource(Sea.class);
    wakes = access.writesResource(Wakes.class);
    lights = access.writesResource(Lights.class);
    particles = access.writesResource(Particles.class);
    spray = particles.kind("spray");
    camera = access.resource(Camera.class);
    weather = access.resource(Weather.class);
    sun = access.resource(Sun.class);
    access.presentationOnly();
    voyage = access.reads(VesselsPlugin.VOYAGE);
    laid = access.writes(VesselsPlugin.LAID);
    model = access.writes(Visible.MODEL);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    double now = rows.shownSeconds();
    for (int i = 0; i < rows.count(); i++) {
      Voyage trip = voyages.get(voyage.get(i));
      double along = trip.along(now);
      place.set(trip.route().x(along), 0, trip.route().z(along));
      layWake(rows.entity(i), trip, laid.get(i), now);
      laid.set(i, now);
      double range = place.distance(camera.position());
      boolean shown = range < SHOWN_LENGTHS * trip.vessel().kind().length();
      model.set(i, shown ? trip.model() : -1);
      if (shown) {
        steer(trip, along);
        ride(trip.vessel().kind(), now, Ramp.between(range, NO_WAVES, WHOLE_WAVES));
        dress(i, trip, now);
        float heading = (float) Trig.atan2(ahead.x, -ahead.y);
        orientation.set(i, attitude.rotationYXZ(-heading, (float) pitch, (float) -roll));
        light(trip);
        throwSpray(rows.entity(i), trip, Ramp.between(range, NO_WAVES, WHOLE_WAVES));
      }
      position.set(i, place);
    }
  }

  private void layWake(long entity, Voyage trip, double before, double now) {
    double lasting = Wakes.lasting(trip.vessel().kind().length());
    if (now < before || now > before + lasting / STRETCHES) {
      double from = now < before ? now - lasting : Math.max(before, now - lasting);
      for (int i = 0; i <= STRETCHES; i++) {
        lay(entity, trip, from + (now - LAST_STRETCH - from) * i / STRETCHES);
      }
    }
    lay(entity, trip, now);
  }

  private void lay(long entity, Voyage trip, double seconds) {
    SeaRoute route = trip.route();
    VesselKind kind = trip.vessel().kind();
    double along = trip.along(seconds);
    wakes.lay(entity, seconds, route.x(along), route.z(along), kind.length(), kind.beam(), 1);
  }

  /** A boat on the plane lifts its bow and banks into a turn; a ship leans out of it. */
  private void steer(Voyage trip, double along) {
    SeaRoute route = trip.route();
    double length = trip.vessel().kind().length();
    route.direction(along, ahead);
    route.direction(along + length, later);
    double turning = (ahead.x * later.y - ahead.y * later.x) / length;
    double planing = Ramp.between(route.speed() / Math.sqrt(GRAVITY * length), 0.45, 0.9);
    pitch = TRIM * planing;
    roll = Ramp.limit(route.speed() * route.speed() * turning / GRAVITY, HEEL) * (2 * planing - 1);
  }

  private void ride(VesselKind kind, double now, double share) {
    if (share == 0) {
      return;
    }
    double reach = kind.length() / 3;
    double side = kind.beam() / 2;
    double bow = sea.height(place.x + reach * ahead.x, place.z + reach * ahead.y, now);
    double stern = sea.height(place.x - reach * ahead.x, place.z - reach * ahead.y, now);
    double port = sea.height(place.x + side * ahead.y, place.z - side * ahead.x, now);
    double starboard = sea.height(place.x - side * ahead.y, place.z + side * ahead.x, now);
    double size = kind.length() / HALF_RESPONSE;
    double follows = share / (1 + size * size);
    place.y = follows * (bow + stern + port + starboard) / 4;
    pitch += follows * (bow - stern) / (2 * reach);
    roll += 0.6 * follows * (port - starboard) / (2 * side);
  }

  private void dress(int row, Voyage trip, double now) {
    Color colour = trip.vessel().colour();
    channels.set(row, VesselKind.COLOUR, colour.red());
    channels.set(row, VesselKind.COLOUR + 1, colour.green());
    channels.set(row, VesselKind.COLOUR + 2, colour.blue());
    channels.set(
        row, VesselKind.CABIN_LIGHT, (float) Ramp.between(sun.direction().y(), 0.06, -0.1));
    channels.set(row, VesselKind.RADAR, (float) Trig.wrap(RADAR_RADIANS_A_SECOND * now));
    if (trip.vessel().kind() != VesselKind.YACHT) {
      return;
    }
    // The sails go to leeward, and further out the more the wind is from astern.
    double from = weather.get(Element.WIND_FROM);
    double wind = weather.get(Element.WIND_SPEED);
    double following = -Trig.sin(from) * ahead.x + Trig.cos(from) * ahead.y;
    double toStarboard = Trig.sin(from) * ahead.y + Trig.cos(from) * ahead.x;
    double tack = Ramp.limit(6 * toStarboard, 1);
    channels.set(row, VesselKind.SHEET, (float) (tack * (0.55 + 0.4 * following)));
    channels.set(row, VesselKind.BELLY, (float) tack);
    roll += HEEL * toStarboard * wind / (wind + HALF_HEEL_WIND);
  }

  /** Each side light shows only on its own side, as the rules of the road have it. */
  private void light(Voyage trip) {
    Vector3fc side = trip.sideLight();
    Vector3dc eye = camera.position();
    double east = eye.x() - place.x;
    double south = eye.z() - place.z;
    double abeam = (south * ahead.x - east * ahead.y) / (Vector2d.length(east, south) + 1);
    lights.glow(aboard(trip.mastLight(), 1), WHITE, 0.7f, 0.12f);
    float strength = (float) (0.5 * Ramp.between(Math.abs(abeam), 0, 0.1));
    lights.glow(aboard(side, abeam > 0 ? 1 : -1), abeam > 0 ? GREEN : RED, strength, 0.1f);
    for (int i = 0; i < trip.deckLights().size(); i++) {
      lights.glow(aboard(trip.deckLights().get(i), 1), WHITE, 0.8f, 0.2f);
      lights.point(lamp, WHITE, 1.2f, 2 * trip.vessel().kind().beam());
    }
  }

  /** A bow throws spray when it is fast, or when the sea is high. */
  private void throwSpray(long entity, Voyage trip, double share) {
    VesselKind kind = trip.vessel().kind();
    double speed = trip.route().speed();
    double strength = share * Ramp.between(speed + sea.highest(), LEAST_SPRAY, MOST_SPRAY);
    for (int side = -1; side <= 1 && strength > 0; side += 2) {
      attitude.transform(lamp.set(0.35 * side * kind.beam(), 0, -0.25 * kind.length())).add(place);
      particles
          .at(lamp)
          .moving(velocity.set(speed * ahead.x, 0, speed * ahead.y))
          .aimed((float) (-side * ahead.y), 0.6f, (float) (side * ahead.x))
          .scaled((float) (SPRAY_SIZE * Math.sqrt(kind.beam())))
          .strength((float) strength)
          .emit(spray, entity, side + 1);
    }
  }

  private Vector3d aboard(Vector3fc point, int side) {
    return attitude.transform(lamp.set(side * point.x(), point.y(), point.z())).add(place);
  }
}
