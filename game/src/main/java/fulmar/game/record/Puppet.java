package fulmar.game.record;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.ecs.Entity;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.ground.CollisionPlugin;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.present.Input;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.List;

/**
 * Carries an aircraft along a recording's poses, with its physics off. It is alone in the sky, and
 * the player's, so every camera and instrument works.
 */
final class Puppet implements Projector {
  private static final List<String> PHYSICS =
      List.of(Aircraft.MOVE, GroundPlugin.CONTACTS, CollisionPlugin.VESSELS);

  private final World world;
  private final Recording recording;
  private final Content content;
  private final Input input;
  private final PoseTrack.Moment moment = new PoseTrack.Moment();
  private long aircraft = Entity.NONE;
  private int type = -1;
  private int tick;

  Puppet(World world, Recording recording) {
    this.world = world;
    this.recording = recording;
    content = world.resource(Content.class);
    input = world.resource(Input.class);
    PHYSICS.forEach(system -> world.schedule().setEnabled(system, false));
    List<Long> others = new ArrayList<>();
    for (var kind : List.of(Aircraft.AIRCRAFT, Player.PLAYER)) {
      Query all = world.query();
      all.with(kind);
      all.forEach(
          rows -> {
            for (int i = 0; i < rows.count(); i++) {
              others.add(rows.entity(i));
            }
          });
    }
    others.stream().distinct().forEach(world::despawn);
    content.weather().find(recording.scene.weather()).ifPresent(world.resource(Weather.class)::set);
    world.resource(Clock.class).setRate(recording.scene.clockRate());
    seek(0);
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public boolean step() {
    for (int action = 0; action < input.actions().size(); action++) {
      input.dictate(action, 0);
    }
    world.tick();
    tick++;
    pose();
    return true;
  }

  @Override
  public boolean seek(int target) {
    tick = target;
    double passed = recording.scene.clockRate() * tick * world.tickSeconds();
    world.resource(Clock.class).setTimeOfDay((recording.scene.timeOfDay() + passed) % Clock.DAY);
    pose();
    world.set(aircraft, Pose.CONTINUOUS, 0);
    return true;
  }

  private void pose() {
    recording.poses.at(tick * (double) world.tickSeconds(), moment);
    if (moment.type != type) {
      recast();
    }
    world.set(aircraft, Pose.POSITION, moment.position);
    world.set(aircraft, Pose.ORIENTATION, moment.orientation);
    world.set(
        aircraft,
        Motion.VELOCITY,
        (float) moment.velocity.x,
        (float) moment.velocity.y,
        (float) moment.velocity.z);
    world.set(aircraft, Instruments.ON_GROUND, moment.onGround ? 1 : 0);
    world.set(aircraft, Controls.PITCH, moment.pitch);
    world.set(aircraft, Controls.ROLL, moment.roll);
    world.set(aircraft, Controls.YAW, moment.yaw);
    world.set(aircraft, Controls.THROTTLE, moment.power);
    world.set(aircraft, Controls.FLAPS, moment.flaps);
    world.set(aircraft, Controls.BRAKES, 0);
    world.set(aircraft, Aircraft.POWER, moment.power);
    world.set(aircraft, Aircraft.FLAP_POSITION, moment.flaps);
    world.set(aircraft, Aircraft.GEAR_POSITION, moment.gear);
  }

  /** A type that this game lacks is played by the first that it has. */
  private void recast() {
    if (aircraft != Entity.NONE) {
      world.despawn(aircraft);
    }
    type = moment.type;
    Id wanted = recording.poses.types().get(type);
    Id cast =
        content.aircraft().find(wanted).isPresent() ? wanted : content.aircraft().ids().getFirst();
    Start start = Start.aloft(moment.position.x, moment.position.y, moment.position.z, 0);
    aircraft = world.resource(Fleet.class).spawnPlayer(world, cast, start);
  }

  @Override
  public void close() {
    PHYSICS.forEach(system -> world.schedule().setEnabled(system, true));
  }
}
