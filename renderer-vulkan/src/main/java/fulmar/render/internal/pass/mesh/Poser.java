package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Model;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;

/** Writes the poses of an instance's parts, as {@code pose.glsl} reads them. */
final class Poser {
  /** The size of one pose. */
  static final int BYTES = 80;

  private final Matrix4f[] joints;
  private final Matrix4f placed = new Matrix4f();
  private final Matrix4f decals = new Matrix4f();

  Poser(List<Model> models) {
    joints = new Matrix4f[models.stream().mapToInt(model -> model.parts().size()).max().orElse(1)];
    Arrays.setAll(joints, _ -> new Matrix4f());
  }

  /** Returns the most poses that one instance can have. */
  int most() {
    return joints.length;
  }

  void write(Model model, Rigging rigging, Matrix4f matrix, float[] channels, ByteBuffer out) {
    model.pose(channels, joints);
    for (int pose = 0; pose < rigging.poses(); pose++) {
      int i = rigging.partOf(pose);
      matrix.mulAffine(joints[i], placed);
      put(out, placed.m00(), placed.m10(), placed.m20(), placed.m30());
      put(out, placed.m01(), placed.m11(), placed.m21(), placed.m31());
      put(out, placed.m02(), placed.m12(), placed.m22(), placed.m32());
      Dial dial = model.parts().get(i).dial();
      if (dial instanceof Dial.Display display) {
        write(display, channels, out);
        continue;
      }
      float opacity = dial instanceof Dial.Hidden gone && channels[gone.channel()] > 0.5f ? 0 : 1;
      if (dial instanceof Dial.Opacity fade) {
        float turned = Math.clamp(channels[fade.channel()], 0f, 1f);
        opacity = fade.atZero() + (fade.atOne() - fade.atZero()) * turned;
      }
      if (dial instanceof Dial.Tint tint) {
        int red = tint.firstChannel();
        put(out, channels[red], channels[red + 1], channels[red + 2], opacity);
      } else {
        put(out, 1, 1, 1, opacity);
      }
      put(out, dial instanceof Dial.Brightness lamp ? channels[lamp.channel()] : 1, 0, 0, 0);
    }
  }

  private void write(Dial.Display display, float[] channels, ByteBuffer out) {
    float light = channels[display.dimmer()];
    put(out, light, light, light, 1);
    decals.identity();
    for (int i = 0; i < display.motion().size(); i++) {
      display.motion().get(i).apply(channels, decals);
    }
    decals.invertAffine();
    float turn = (float) Math.tan(Math.atan2(decals.m01(), decals.m00()) / 2);
    put(out, 1, Math.clamp(turn, -1e9f, 1e9f), decals.m30(), decals.m31());
  }

  private static void put(ByteBuffer out, float x, float y, float z, float w) {
    out.putFloat(x).putFloat(y).putFloat(z).putFloat(w);
  }
}
