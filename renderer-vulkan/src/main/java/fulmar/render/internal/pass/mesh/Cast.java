package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Prop;
import fulmar.render.frame.MeshInstances;
import fulmar.render.frame.RenderFrame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4f;

/** Everything that might be drawn, as one list: the props, then a frame's instances. */
final class Cast {
  private final List<Model> models;
  private final int sceneryModels;
  private final Prop[] props;
  private final int[] propModels;

  Cast(List<Model> scenery, List<Prop> standing) {
    sceneryModels = scenery.size();
    props = standing.toArray(Prop[]::new);
    propModels = new int[props.length];
    List<Model> all = new ArrayList<>(scenery);
    IdentityHashMap<Model, Integer> indices = new IdentityHashMap<>();
    for (int i = 0; i < props.length; i++) {
      propModels[i] = indices.computeIfAbsent(props[i].model(), _ -> all.size());
      if (propModels[i] == all.size()) {
        all.add(props[i].model());
      }
    }
    models = List.copyOf(all);
  }

  /** The scenery's models, at their own indices, then those of the props. */
  List<Model> models() {
    return models;
  }

  /** The most members in any frame. */
  int capacity() {
    return props.length + MeshInstances.CAPACITY;
  }

  int size(RenderFrame frame) {
    return props.length + frame.meshes.count();
  }

  int model(RenderFrame frame, int member) {
    if (member < props.length) {
      return propModels[member];
    }
    int model = frame.meshes.model(member - props.length);
    if (model < 0 || model >= sceneryModels) {
      throw new IllegalArgumentException(
          "An instance names model "
              + model
              + ", but the scenery has "
              + sceneryModels
              + " models.");
    }
    return model;
  }

  /** Gives the matrix from a member's axes to the camera-relative world. */
  void matrix(RenderFrame frame, int member, Matrix4f into) {
    if (member < props.length) {
      Prop prop = props[member];
      into.rotationY((float) -prop.heading())
          .setTranslation(
              (float) (prop.x() - frame.camera.x),
              (float) (prop.y() - frame.camera.y),
              (float) (prop.z() - frame.camera.z));
    } else {
      frame.meshes.matrix(member - props.length, into);
    }
  }

  void channels(RenderFrame frame, int member, float[] into) {
    if (member < props.length) {
      Arrays.fill(into, 0);
      return;
    }
    for (int channel = 0; channel < into.length; channel++) {
      into[channel] = frame.meshes.channel(member - props.length, channel);
    }
  }
}
