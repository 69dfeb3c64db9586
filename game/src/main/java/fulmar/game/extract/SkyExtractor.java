package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.daytime.Moon;
import fulmar.systems.daytime.Stars;
import fulmar.systems.daytime.Sun;

/** Copies the places of sun, moon and stars into the frame. */
final class SkyExtractor {
  private final RenderFrame frame;
  private final Sun sun;
  private final Moon moon;
  private final Stars stars;

  SkyExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    sun = world.resource(Sun.class);
    moon = world.resource(Moon.class);
    stars = world.resource(Stars.class);
  }

  void extract() {
    frame.sunDirection.set(sun.direction());
    frame.heavens.moonDirection.set(moon.direction());
    frame.heavens.stars.set(stars.orientation());
  }
}
