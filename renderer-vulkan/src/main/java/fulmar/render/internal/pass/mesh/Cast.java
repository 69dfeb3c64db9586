package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Extent;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.MeshInstances;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Everything that might be drawn, as one list: the props, then a frame's instances. */
final class Cast {
  /**
   * Room around an instance with joints, for parts that swing or slide out of its resting bounds.
   */
  private static final float JOINT_MARGIN = 1.5f;

  /** A prop, with all that does not change from frame to frame. Its sphere is in the world. */
  private record Standing(
      Prop prop, int model, Matrix4fc turn, Vector3dc centre, float radius, Footing footing) {}

  private final List<Model> models;
  private final float[] radii;
  private final Standing[] props;
  private final Quality quality;
  private final double landTop;
  private final Vector3f scale = new Vector3f();
  private float landRange = 1;

  Cast(List<Model> scenery, @Nullable Landscape landscape, Quality quality) {
    this.quality = quality;
    landTop = landscape == null ? 0 : landscape.terrain().highest();
    radii = new float[scenery.size()];
    for (int i = 0; i < radii.length; i++) {
      Model model = scenery.get(i);
      boolean rigid = model.parts().stream().allMatch(part -> part.joint().equals(Joint.FIXED));
      radii[i] = model.radius() * (rigid ? 1 : JOINT_MARGIN);
    }
    var all = new ArrayList<>(scenery);
    props = landscape == null ? new Standing[0] : stand(landscape, all);
    models = List.copyOf(all);
  }

  private static Standing[] stand(Landscape landscape, List<Model> models) {
    var indices = new IdentityHashMap<Model, Integer>();
    var extents = new IdentityHashMap<Model, Extent>();
    var standing = new ArrayList<Standing>();
    for (Prop prop : landscape.props()) {
      int model = indices.computeIfAbsent(prop.model(), _ -> models.size());
      if (model == models.size()) {
        models.add(prop.model());
      }
      Extent extent = extents.computeIfAbsent(prop.model(), Extent::of);
      standing.add(
          new Standing(
              prop,
              model,
              new Matrix4f().rotationY((float) -prop.heading()),
              extent.centre().rotateY(-prop.heading()).add(prop.x(), prop.y(), prop.z()),
              (float) extent.radius(),
              new Footing(prop, landscape.terrain())));
    }
    return standing.toArray(Standing[]::new);
  }

  /** The scenery's models, at their own indices, then those of the props. */
  List<Model> models() {
    return models;
  }

  /** The index of the first model that is a prop's. */
  int firstPropModel() {
    return radii.length;
  }

  /** The most members in any frame. */
  int capacity() {
    return props.length + MeshInstances.CAPACITY;
  }

  /** Stands the props on the land as it is drawn in a frame. */
  void follow(FrameState frame) {
    landRange = GroundMaps.range(quality, frame);
  }

  int size(RenderFrame frame) {
    return props.length + frame.meshes.count();
  }

  int model(RenderFrame frame, int member) {
    if (member < props.length) {
      return props[member].model;
    }
    int model = frame.meshes.model(member - props.length);
    if (model < 0 || model >= radii.length) {
      throw new IllegalArgumentException(
          "An instance names model "
              + model
              + ", but the scenery has "
              + radii.length
              + " models.");
    }
    return model;
  }

  /**
   * Gives the matrix from a member's axes to the camera-relative world, and the centre and radius
   * there of a sphere around it.
   */
  void place(RenderFrame frame, int member, Matrix4f matrix, Vector4f sphere) {
    if (member >= props.length) {
      frame.meshes.matrix(member - props.length, matrix);
      matrix.getScale(scale);
      float radius = radii[model(frame, member)] * Math.max(scale.x, Math.max(scale.y, scale.z));
      sphere.set(matrix.m30(), matrix.m31(), matrix.m32(), radius);
      return;
    }
    Standing standing = props[member];
    Vector3dc camera = frame.camera;
    float x = (float) (standing.centre.x() - camera.x());
    float z = (float) (standing.centre.z() - camera.z());
    // The terrain's own measure of distance, taken to the nearer part of a large prop.
    float level = Math.max(0, Vector3f.length(x, 0, z) - standing.radius / 2);
    float lift = (float) Math.max(0, camera.y() - landTop);
    double up = standing.footing.shift(Vector3f.length(level, lift, 0) / landRange) - camera.y();
    sphere.set(x, (float) (standing.centre.y() + up), z, standing.radius);
    Prop prop = standing.prop;
    matrix
        .set(standing.turn)
        .setTranslation(
            (float) (prop.x() - camera.x()),
            (float) (prop.y() + up),
            (float) (prop.z() - camera.z()));
  }

  void channels(RenderFrame frame, int member, float[] into) {
    for (int channel = 0; channel < into.length; channel++) {
      into[channel] =
          member < props.length
              ? Prop.channel(channel, frame.seconds)
              : frame.meshes.channel(member - props.length, channel);
    }
  }
}
