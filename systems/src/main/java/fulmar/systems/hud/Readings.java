package fulmar.systems.hud;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Selection;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.FlightPhase;
import fulmar.systems.autopilot.Holds;
import fulmar.systems.body.Motion;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.ground.Mooring;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Units;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** What the HUD knows of the player in this frame, in SI units and radians. */
final class Readings {
  // How the player wants it shown, and sees it from.
  Units units = Units.AVIATION;
  Palette palette = Palette.USUAL;
  boolean indoors;
  boolean touched;
  boolean onMission;

  /** Whether the mouse is the yoke, and no other controller is in hand. */
  boolean moused;

  // These hold on foot too.
  boolean flying;
  final Vector3d right = new Vector3d();
  float pitch;
  double y;
  double x;
  double z;
  float heading;

  // The type.
  boolean retractable;
  boolean hooked;
  boolean seaplane;
  boolean reversible;
  boolean aerobatic;
  boolean sailplane;
  int engines;
  float cruiseSpeed;

  final Vector3f velocity = new Vector3f();
  float airspeed;
  float stallSpeed;
  float altitude;
  float heightAboveGround;
  float climb;
  float bank;
  boolean onGround;
  boolean afloat;
  boolean overWater;
  boolean stalling;
  boolean moored;
  int tailhook;
  Crash crash = Crash.NONE;

  // From 0 to 1, and trim from -1. The throttle shows what the assists add, and the lever does not.
  float throttle;
  float lever;
  float brakes;
  float flaps;
  float flapLever;
  float gear;
  float spoilers;
  float hook;
  float doors;
  float trim;
  float fuel;
  float ice;

  boolean gearLever;
  boolean reverse;
  boolean ignition;
  boolean lights;
  boolean doorLever;
  boolean belts;
  int failedEngines;

  AssistLevel level = AssistLevel.ARCADE;

  /** An {@link Assistance#MODE}. */
  int mode;

  /** Whether it is lined up with a runway, and whether it seems to be landing there. */
  boolean linedUp;

  boolean landing;
  boolean deckAhead;
  float secondsAloft;

  boolean autopilot;
  FlightPhase phase = FlightPhase.PLANNING;

  // What the autopilot holds; NaN for what it does not.
  float heldHeading;
  float heldAltitude;
  float heldSpeed;
  boolean avoiding;

  float comfort;
  int lapsing;
  boolean restless;
  boolean flown;
  boolean arrived;

  boolean crashed() {
    return crash != Crash.NONE;
  }

  boolean isArcade() {
    return level == AssistLevel.ARCADE;
  }

  /** Tells whether nothing that the player does will get power from it. */
  boolean isDead() {
    return fuel <= 0 || Integer.bitCount(failedEngines) >= engines;
  }

  /** Tells whether the gear's lever is wrong for what lies beneath. */
  boolean isGearWrong() {
    return retractable && gearLever == (seaplane && overWater);
  }

  float approachSpeed() {
    return Assistance.APPROACH * stallSpeed;
  }

  /** Returns the usual speed for raising the nose. */
  float rotateSpeed() {
    return 1.1f * stallSpeed;
  }

  /** Selects the player's body of any kind, and returns what copies its place here. */
  Body placeReader(Selection player) {
    player.with(Player.PLAYER);
    var positions = player.reads(Visible.POSITION);
    var orientations = player.reads(Visible.ORIENTATION);
    var body = new RigidBody();
    return rows -> {
      x = positions.x(0);
      y = positions.y(0);
      z = positions.z(0);
      body.orientation.set(
          orientations.x(0), orientations.y(0), orientations.z(0), orientations.w(0));
      body.updateAxes();
      heading = (float) ((body.heading() + Math.TAU) % Math.TAU);
      bank = (float) body.bank();
      pitch = (float) Math.atan2(-body.back.y, Vector2d.length(body.back.x, body.back.z));
      right.set(body.right);
    };
  }

  /** Selects the player's aircraft, and returns what copies the rest here. */
  Body aircraftReader(Access access, Selection player) {
    player.with(Player.PLAYER);
    List<Body> parts =
        List.of(
            flight(access, player), machinery(access, player), help(access, player), cabin(player));
    return rows -> {
      for (int i = 0; i < parts.size(); i++) {
        parts.get(i).run(rows);
      }
    };
  }

  private Body flight(Access access, Selection player) {
    Terrain terrain = access.resource(Landscape.class).terrain();
    var velocities = player.reads(Motion.VELOCITY);
    var airspeeds = player.reads(Instruments.AIRSPEED);
    var altitudes = player.reads(Instruments.ALTITUDE);
    var heights = player.reads(Instruments.HEIGHT);
    var climbs = player.reads(Instruments.CLIMB);
    var stallWarnings = player.reads(Instruments.STALL_WARNING);
    var touching = player.reads(Instruments.ON_GROUND);
    var floating = player.reads(Instruments.ON_WATER);
    var mooring = player.reads(Mooring.STATE);
    var deckGear = player.reads(Tailhook.STATE);
    var wrecked = player.optional(Aircraft.CRASHED);
    var reasons = player.reads(Aircraft.CRASH);
    return rows -> {
      crash = wrecked.has(0) ? Crash.of(reasons.get(0)) : Crash.NONE;
      velocities.get(0, velocity);
      airspeed = airspeeds.get(0);
      altitude = altitudes.get(0);
      heightAboveGround = heights.get(0);
      climb = climbs.get(0);
      onGround = touching.get(0) != 0;
      afloat = floating.get(0) != 0;
      overWater = terrain.height(x, z) < 0;
      stalling = stallWarnings.get(0) != 0;
      moored = mooring.get(0) != Mooring.FREE;
      tailhook = deckGear.get(0);
    };
  }

  private Body machinery(Access access, Selection player) {
    var models = access.resource(FlightModels.class);
    var type = player.reads(Aircraft.TYPE);
    var throttles = player.reads(Controls.THROTTLE);
    var pedals = player.reads(Controls.BRAKES);
    var trims = player.reads(Controls.TRIM);
    var flapLevers = player.reads(Controls.FLAPS);
    var gearLevers = player.reads(Controls.GEAR);
    var reversers = player.reads(Controls.REVERSE);
    var ignitions = player.reads(Controls.ENGINES);
    var lamps = player.reads(Controls.LIGHTS);
    var doorLevers = player.reads(Controls.DOORS);
    var beltSigns = player.reads(Controls.BELTS);
    var flapPositions = player.reads(Aircraft.FLAP_POSITION);
    var gearPositions = player.reads(Aircraft.GEAR_POSITION);
    var spoilerPositions = player.reads(Aircraft.SPOILER_POSITION);
    var hookPositions = player.reads(Aircraft.HOOK_POSITION);
    var doorPositions = player.reads(Aircraft.DOOR_POSITION);
    var tanks = player.reads(Aircraft.FUEL);
    var icing = player.reads(Aircraft.ICE);
    var failed = player.reads(Aircraft.FAILED_ENGINES);
    return rows -> {
      FlightModel model = models.get(type.get(0));
      readType(model);
      throttle = Math.clamp(throttles.get(0), 0, 1);
      brakes = pedals.get(0);
      trim = trims.get(0);
      flapLever = flapLevers.get(0);
      gearLever = gearLevers.get(0) != 0;
      reverse = reversible && reversers.get(0) != 0;
      ignition = ignitions.get(0) != 0;
      lights = lamps.get(0) != 0;
      doorLever = doorLevers.get(0) != 0;
      belts = beltSigns.get(0) != 0;
      flaps = flapPositions.get(0);
      gear = gearPositions.get(0);
      spoilers = spoilerPositions.get(0);
      hook = hooked ? hookPositions.get(0) : 0;
      doors = doorPositions.get(0);
      fuel = engines == 0 ? 0 : (float) Ramp.clamp(tanks.get(0) / model.fuel(), 0, 1);
      ice = icing.get(0);
      failedEngines = failed.get(0) & ((1 << engines) - 1);
    };
  }

  private void readType(FlightModel model) {
    retractable = model.spec().retractable();
    hooked = model.airframe().hook().isPresent();
    seaplane = !model.airframe().floats().isEmpty();
    reversible = model.powerplant().reverse() > 0;
    aerobatic = model.breed().aerobatic();
    sailplane = model.breed() == Breed.SAILPLANE;
    engines = model.powerplant().count();
    cruiseSpeed = (float) model.cruiseSpeed();
  }

  private Body help(Access access, Selection player) {
    var assists = access.resource(Assists.class);
    var modes = player.reads(Assistance.MODE);
    var runways = player.reads(Assistance.RUNWAY);
    var landings = player.reads(Assistance.LANDING);
    var decks = player.reads(Assistance.DECK);
    var aloft = player.reads(Assistance.ALOFT);
    var stallSpeeds = player.reads(Assistance.STALL_SPEED);
    var levers = player.reads(Assistance.THROTTLE_LEVER);
    var engaged = player.optional(Autopilot.ENGAGED);
    var phases = player.reads(Autopilot.PHASE);
    var holding = player.optional(Holds.HOLDS);
    var headingOn = player.reads(Holds.HEADING_ON);
    var altitudeOn = player.reads(Holds.ALTITUDE_ON);
    var speedOn = player.reads(Holds.SPEED_ON);
    var headings = player.reads(Holds.HEADING);
    var altitudes = player.reads(Holds.ALTITUDE);
    var speeds = player.reads(Holds.SPEED);
    var terrain = player.reads(Holds.AVOIDING);
    return rows -> {
      level = assists.level();
      mode = modes.get(0);
      linedUp = runways.get(0) >= 0;
      landing = landings.get(0) != 0;
      deckAhead = decks.get(0) != 0;
      secondsAloft = aloft.get(0);
      stallSpeed = stallSpeeds.get(0);
      lever = levers.get(0);
      autopilot = engaged.has(0);
      phase = autopilot ? FlightPhase.of(phases.get(0)) : phase;
      heldHeading = holding.has(0) && headingOn.get(0) != 0 ? headings.get(0) : Float.NaN;
      heldAltitude = holding.has(0) && altitudeOn.get(0) != 0 ? altitudes.get(0) : Float.NaN;
      heldSpeed = holding.has(0) && speedOn.get(0) != 0 ? speeds.get(0) : Float.NaN;
      avoiding = holding.has(0) && terrain.get(0) != 0;
    };
  }

  private Body cabin(Selection player) {
    var comforts = player.reads(Cabin.COMFORT);
    var lapses = player.reads(Cabin.LAPSING);
    var chafing = player.reads(Cabin.RESTLESS);
    var flights = player.reads(Cabin.FLOWN);
    var arrivals = player.reads(Cabin.ARRIVED);
    return rows -> {
      comfort = comforts.get(0);
      lapsing = lapses.get(0);
      restless = chafing.get(0) != 0;
      flown = flights.get(0) != 0;
      arrived = arrivals.get(0) != 0;
    };
  }
}
