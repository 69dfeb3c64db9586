package fulmar.game.extract;

import fulmar.assets.mesh.Model;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.render.frame.MeshInstances;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.present.Staging;
import fulmar.systems.present.Visible;
import org.joml.Matrix4f;

/** Lists the visible entities' models, relative to the frame's camera. */
final class ModelExtractor {
  private final RenderFrame frame;
  private final Staging staging;
  private final Query query;
  private final IntField.Reader model;
  private final FloatField.Reader scale;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final FloatArrayField.Reader channels;
  private final IntField.Reader outline;
  private final IntField.Reader highlight;
  private final Body copy = this::copy;
  private final Matrix4f matrix = new Matrix4f();

  ModelExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    staging = world.resource(Staging.class);
    query = world.query();
    model = query.reads(Visible.MODEL);
    scale = query.reads(Visible.SCALE);
    position = query.reads(Visible.POSITION);
    orientation = query.reads(Visible.ORIENTATION);
    channels = query.reads(Visible.CHANNELS);
    outline = query.reads(Visible.OUTLINE);
    highlight = query.reads(Visible.HIGHLIGHT);
  }

  void extract() {
    query.forEach(copy);
  }

  private void copy(Rows rows) {
    MeshInstances meshes = frame.meshes;
    for (int i = 0; i < rows.count() && meshes.count() < MeshInstances.CAPACITY; i++) {
      if (model.get(i) < 0) {
        continue;
      }
      // Subtracted as doubles: only the difference is small enough for a float.
      matrix.translationRotateScale(
          (float) (position.x(i) - frame.camera.x),
          (float) (position.y(i) - frame.camera.y),
          (float) (position.z(i) - frame.camera.z),
          orientation.x(i),
          orientation.y(i),
          orientation.z(i),
          orientation.w(i),
          scale.get(i));
      int instance = meshes.add(model.get(i), matrix);
      boolean marked = staging.weather() == null;
      meshes.setOutline(instance, marked ? outline.get(i) : 0);
      meshes.setHighlight(instance, marked ? highlight.get(i) : 0);
      for (int channel = 0; channel < Model.CHANNELS; channel++) {
        meshes.setChannel(instance, channel, channels.get(i, channel));
      }
    }
  }
}
