package fulmar.game.extract;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Staging;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3dc;

/** Fits the sharpest shadow map to the player's aircraft. */
final class ShadowExtractor {
  /** The fin's tip is furthest from the centre of gravity, by about this share of the length. */
  private static final float TAIL_REACH = 0.75f;

  private final RenderFrame frame;
  private final Staging staging;
  private final Terrain terrain;
  private final float[] radii;
  private final Query query;
  private final IntField.Reader type;
  private final Vec3dField.Reader position;
  private final Body copy = this::copy;

  ShadowExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    staging = world.resource(Staging.class);
    terrain = world.resource(Landscape.class).terrain();
    List<AircraftSpec> specs = world.resource(Content.class).aircraft().values();
    radii = new float[specs.size()];
    for (int i = 0; i < radii.length; i++) {
      AircraftSpec spec = specs.get(i);
      radii[i] = (float) Math.max(spec.span() / 2, TAIL_REACH * Airframe.of(spec).hull().length());
    }
    query = world.query();
    query.with(Player.PLAYER);
    type = query.reads(Aircraft.TYPE);
    position = query.reads(Visible.POSITION);
  }

  void extract() {
    frame.shadowFocus.radius = 0;
    frame.shadowFocus.groundHeight = Math.max(0, terrain.height(frame.camera.x, frame.camera.z));
    query.forEach(copy);
    if (staging.focusRadius() > 0) {
      Vector3dc focus = staging.focus();
      frame.shadowFocus.radius = staging.focusRadius();
      frame.shadowFocus.centre.set(
          focus.x() - frame.camera.x, focus.y() - frame.camera.y, focus.z() - frame.camera.z);
    }
  }

  private void copy(Rows rows) {
    if (rows.count() > 0) {
      frame.shadowFocus.radius = radii[type.get(0)];
      frame.shadowFocus.centre.set(
          position.x(0) - frame.camera.x,
          position.y(0) - frame.camera.y,
          position.z(0) - frame.camera.z);
    }
  }
}
