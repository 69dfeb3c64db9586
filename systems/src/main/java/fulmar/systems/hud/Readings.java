package fulmar.systems.hud;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.ecs.Body;
import fulmar.ecs.Selection;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import org.joml.Vector3f;

/** What the HUD knows of the player's aircraft in this frame, in SI units and radians. */
final class Readings {
  // Typical ratios, which mark the speed dial when an aircraft's file leaves a figure out.
  private static final double CLEAN_OVER_FLAP_STALL = 1.15;
  private static final double CRUISE_OVER_STALL = 2.5;

  double x;
  double z;
  float airspeed;
  float groundSpeed;
  float stallSpeed;
  float cruiseSpeed;
  float altitude;
  float heightAboveGround;
  float climb;
  float heading;

  // From 0 to 1.
  float throttle;
  float flaps;
  float brakes;

  boolean onGround;
  boolean stalling;
  boolean autopilot;
  boolean assisted;
  Crash crash = Crash.NONE;

  boolean crashed() {
    return crash != Crash.NONE;
  }

  /** Selects the player's aircraft, and returns the body that copies its readings here. */
  Body reader(Selection player, Catalog<AircraftSpec> types) {
    var airspeeds = player.reads(Instruments.AIRSPEED);
    var altitudes = player.reads(Instruments.ALTITUDE);
    var heights = player.reads(Instruments.HEIGHT);
    var climbs = player.reads(Instruments.CLIMB);
    var headings = player.reads(Instruments.HEADING);
    var stallWarnings = player.reads(Instruments.STALL_WARNING);
    var touching = player.reads(Instruments.ON_GROUND);
    var positions = player.reads(Pose.POSITION);
    var velocities = player.reads(Motion.VELOCITY);
    var throttles = player.reads(Controls.THROTTLE);
    var pedals = player.reads(Controls.BRAKES);
    var flapPositions = player.reads(Aircraft.FLAP_POSITION);
    var type = player.reads(Aircraft.TYPE);
    player.with(Player.PLAYER);
    var engaged = player.optional(Autopilot.ENGAGED);
    var wrecked = player.optional(Aircraft.CRASHED);
    var reasons = player.reads(Aircraft.CRASH);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        crash = wrecked.has(i) ? Crash.of(reasons.get(i)) : Crash.NONE;
        x = positions.x(i);
        z = positions.z(i);
        airspeed = airspeeds.get(i);
        groundSpeed = Vector3f.length(velocities.x(i), 0, velocities.z(i));
        altitude = altitudes.get(i);
        heightAboveGround = heights.get(i);
        climb = climbs.get(i);
        heading = headings.get(i);
        throttle = Math.clamp(throttles.get(i), 0, 1);
        flaps = flapPositions.get(i);
        brakes = pedals.get(i);
        onGround = touching.get(i) != 0;
        stalling = stallWarnings.get(i) != 0;
        autopilot = engaged.has(i);
        assisted = true;
        readHandbook(types.get(type.get(i)));
      }
    };
  }

  private void readHandbook(AircraftSpec spec) {
    double clean =
        spec.stallSpeed().orElse(spec.stallSpeedFlaps().orElse(0) * CLEAN_OVER_FLAP_STALL);
    double flapped = spec.stallSpeedFlaps().orElse(clean / CLEAN_OVER_FLAP_STALL);
    stallSpeed = (float) (clean + flaps * (flapped - clean));
    cruiseSpeed = (float) spec.cruiseSpeed().orElse(clean * CRUISE_OVER_STALL);
  }
}
