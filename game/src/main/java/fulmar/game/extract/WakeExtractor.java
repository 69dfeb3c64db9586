package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.sea.Wakes;
import fulmar.systems.sea.internal.Trail;

/** Copies the wakes that are near enough to see into the frame. */
final class WakeExtractor {
  // A wake shows from so many metres, and so many more for each metre of its hull. It fades over
  // the last part of that.
  private static final double REACH = 5000;
  private static final double REACH_PER_METRE = 120;
  private static final double FADE = 0.3;

  private final RenderFrame frame;
  private final Wakes wakes;

  WakeExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    wakes = world.resource(Wakes.class);
  }

  void extract() {
    for (int i = 0; i < Wakes.CAPACITY; i++) {
      Trail trail = wakes.trail(i);
      if (trail.count() > 0 && trail.age(0, frame.seconds) < 1) {
        copy(trail);
      }
    }
  }

  private void copy(Trail trail) {
    double range = frame.camera.distance(trail.x(0), 0, trail.z(0));
    double reach = REACH + REACH_PER_METRE * trail.length();
    float shown = (float) Math.min((1 - range / reach) / FADE, 1);
    if (shown <= 0) {
      return;
    }
    if (trail.isSplash()) {
      frame.wakes.splash(
          east(trail, 0), south(trail, 0), trail.beam(), trail.age(0, frame.seconds));
      return;
    }
    frame.wakes.begin(trail.length(), trail.beam());
    float age = 0;
    for (int i = 0; i < trail.count() && age < 1; i++) {
      age = trail.age(i, frame.seconds);
      frame.wakes.add(
          east(trail, i),
          south(trail, i),
          trail.velocityX(i),
          trail.velocityZ(i),
          trail.behind(i),
          age,
          shown * trail.strength(i));
    }
  }

  private float east(Trail trail, int point) {
    return (float) (trail.x(point) - frame.camera.x);
  }

  private float south(Trail trail, int point) {
    return (float) (trail.z(point) - frame.camera.z);
  }
}
