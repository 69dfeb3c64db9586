package fulmar.assets.pilot;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The pilot, in a flying jacket and a scarf: 1.8 m tall, standing on the origin and facing -z.
 * Channels are in radians, and swing a limb's lower end forwards, unless they say otherwise.
 */
public final class Figure {
  /** Metres by which the hips are raised. */
  public static final int RISE = 0;

  /** Tips the whole body forwards about the hips. */
  public static final int TILT = 1;

  /** Turns the shoulders to the left. */
  public static final int TWIST = 2;

  /** Lifts the chin. */
  public static final int NOD = 3;

  /** Lifts the scarf's end into the wind. */
  public static final int SCARF = 4;

  /** The first of two, left and right, as are those below. */
  public static final int HIP = 5;

  public static final int KNEE = 7;
  public static final int ANKLE = 9;
  public static final int SHOULDER = 11;
  public static final int ELBOW = 13;

  /** Metres from the hip to the knee, and from there to the ankle. */
  public static final float LEG_BONE = 0.42f;

  private static final float ANKLE_Y = 0.1f;
  private static final float HIP_Y = ANKLE_Y + 2 * LEG_BONE;

  private static final Color LEATHER = Color.srgb(0x6b3d22);
  private static final Color KNIT = Color.srgb(0x43291a);
  private static final Color FLEECE = Color.srgb(0xe0d2b4);
  private static final Color TROUSERS = Color.srgb(0x9c8f6c);
  private static final Color BOOTS = Color.srgb(0x35261d);
  private static final Color SKIN = Color.srgb(0xc08a66);
  private static final Color HAIR = Color.srgb(0x3a2618);
  private static final Color CAP = Color.srgb(0x1c3358);
  private static final Color SILK = Color.srgb(0xc8321a);
  private static final Color DARK = Color.srgb(0x15171a);
  private static final Color BRASS = Color.srgb(0xd9ac4a);

  private final List<Part> parts = new ArrayList<>();
  private final Color coat;

  private Figure(Color coat) {
    this.coat = coat;
  }

  /** Builds the model. */
  public static Model model() {
    return dressed(LEATHER, CAP);
  }

  /** Builds someone else, in a coat and a cap of other colours. */
  public static Model dressed(Color coat, Color cap) {
    var figure = new Figure(coat);
    int seat =
        figure.add(
            "core", core(), 0.5f, Part.NO_PARENT, new Joint.Slide(RISE, new Vector3f(0, 1, 0), 1));
    int hips = figure.add("hips", hips(), 0.9f, seat, pitch(TILT, HIP_Y, 0, -1));
    var spine = new Joint.Hinge(TWIST, new Vector3f(), new Vector3f(0, 1, 0), 1);
    int chest = figure.add("jacket", jacket(coat), 0.55f, hips, spine);
    figure.add("head", head(cap), 0.65f, chest, pitch(NOD, 1.53f, 0, 1));
    figure.add("scarf", scarf(), 0.6f, chest, pitch(SCARF, 1.5f, 0.135f, -1));
    for (int side = 0; side < 2; side++) {
      figure.addLeg(side, hips);
      figure.addArm(side, chest);
    }
    return new Model("pilot", figure.parts);
  }

  /** Hidden in the hips, it carries their rise: a part has only one joint. */
  private static MeshBuilder core() {
    return new MeshBuilder().color(TROUSERS).sphere(new Vector3f(0, HIP_Y, 0), 0.08f, 8);
  }

  private static MeshBuilder hips() {
    var mesh = new MeshBuilder();
    Limb.add(
        mesh, TROUSERS, 0, 0.85f, 0.01f, 0.12f, 0.085f, 0.92f, 0.012f, 0.178f, 0.118f, 1.02f,
        0.005f, 0.158f, 0.105f);
    return mesh;
  }

  private static MeshBuilder jacket(Color coat) {
    var mesh = new MeshBuilder();
    Limb.add(mesh, KNIT, 0, 0.99f, 0, 0.17f, 0.122f, 1.05f, 0, 0.168f, 0.12f);
    Limb.add(
        mesh, coat, 0, 1.04f, 0, 0.165f, 0.118f, 1.09f, 0, 0.182f, 0.132f, 1.2f, -0.004f, 0.182f,
        0.134f, 1.33f, -0.004f, 0.2f, 0.138f, 1.42f, 0.004f, 0.21f, 0.118f, 1.475f, 0.01f, 0.15f,
        0.085f);
    Limb.add(
        mesh, FLEECE, 0, 1.445f, 0.012f, 0.125f, 0.112f, 1.48f, 0.014f, 0.132f, 0.118f, 1.52f,
        0.022f, 0.1f, 0.09f);
    Limb.add(
        mesh, SILK, 0, 1.5f, 0.005f, 0.078f, 0.088f, 1.53f, 0.005f, 0.078f, 0.086f, 1.55f, 0.005f,
        0.062f, 0.068f);
    mesh.color(BRASS)
        .cylinder(
            new Vector3f(0, 1.06f, -0.13f), 0.006f, new Vector3f(0, 1.38f, -0.137f), 0.006f, 6);
    mesh.box(-0.135f, 1.33f, -0.131f, -0.06f, 1.345f, -0.1f);
    return mesh;
  }

  private static MeshBuilder head(Color cap) {
    var mesh = new MeshBuilder();
    Limb.add(mesh, SKIN, 0, 1.5f, 0.008f, 0.052f, 0.055f, 1.6f, 0.005f, 0.05f, 0.055f);
    Limb.add(
        mesh, SKIN, 0, 1.57f, -0.04f, 0.04f, 0.045f, 1.6f, -0.018f, 0.068f, 0.08f, 1.66f, -0.006f,
        0.082f, 0.098f, 1.72f, -0.002f, 0.083f, 0.1f, 1.77f, 0, 0.06f, 0.075f);
    Limb.add(
        mesh, SKIN, 0, 1.642f, -0.104f, 0.015f, 0.015f, 1.655f, -0.104f, 0.014f, 0.018f, 1.69f,
        -0.098f, 0.007f, 0.008f);
    Limb.add(
        mesh, HAIR, 0, 1.62f, 0.04f, 0.058f, 0.05f, 1.67f, 0.024f, 0.085f, 0.082f, 1.73f, 0.012f,
        0.088f, 0.094f);
    Limb.add(
        mesh, cap, 0, 1.722f, 0, 0.091f, 0.109f, 1.765f, 0, 0.084f, 0.1f, 1.795f, 0.002f, 0.052f,
        0.064f);
    Limb.add(mesh, cap, 0, 1.722f, -0.1f, 0.07f, 0.082f, 1.73f, -0.08f, 0.06f, 0.05f);
    mesh.color(BRASS).sphere(new Vector3f(0, 1.762f, -0.093f), 0.014f, 8);
    mesh.color(SKIN.times(0.5f)).box(-0.02f, 1.615f, -0.103f, 0.02f, 1.619f, -0.09f);
    for (int side = -1; side <= 1; side += 2) {
      Limb.add(
          mesh,
          DARK,
          side * 0.036f,
          1.668f,
          -0.091f,
          0.018f,
          0.008f,
          1.684f,
          -0.092f,
          0.031f,
          0.014f,
          1.702f,
          -0.092f,
          0.032f,
          0.013f);
      Limb.add(
          mesh,
          SKIN,
          side * 0.084f,
          1.65f,
          0,
          0.006f,
          0.009f,
          1.675f,
          0.003f,
          0.01f,
          0.016f,
          1.695f,
          0.005f,
          0.007f,
          0.012f);
    }
    return mesh;
  }

  private static MeshBuilder scarf() {
    var mesh = new MeshBuilder();
    Limb.add(
        mesh, SILK, 0.03f, 1.14f, 0.152f, 0.05f, 0.005f, 1.33f, 0.152f, 0.046f, 0.009f, 1.48f,
        0.14f, 0.03f, 0.013f, 1.53f, 0.1f, 0.026f, 0.02f);
    return mesh;
  }

  private void addLeg(int side, int hips) {
    float x = side == 0 ? -0.092f : 0.092f;
    float kneeY = ANKLE_Y + LEG_BONE;
    var thigh = new MeshBuilder();
    Limb.add(
        thigh, TROUSERS, x, 0.47f, 0, 0.045f, 0.048f, 0.52f, 0, 0.066f, 0.07f, 0.7f, 0, 0.083f,
        0.09f, 0.88f, 0.004f, 0.09f, 0.102f, 0.98f, 0.004f, 0.062f, 0.075f);
    var shin = new MeshBuilder();
    Limb.add(
        shin, TROUSERS, x, 0.25f, 0.004f, 0.05f, 0.054f, 0.3f, 0.006f, 0.063f, 0.068f, 0.42f,
        0.008f, 0.066f, 0.072f, 0.52f, 0, 0.063f, 0.067f, 0.56f, 0, 0.042f, 0.045f);
    Limb.add(
        shin, BOOTS, x, 0.08f, 0.004f, 0.044f, 0.052f, 0.15f, 0.004f, 0.046f, 0.052f, 0.27f, 0.005f,
        0.056f, 0.062f);
    var foot = new MeshBuilder();
    Limb.add(
        foot, BOOTS, x, 0.012f, -0.055f, 0.052f, 0.138f, 0.045f, -0.055f, 0.053f, 0.136f, 0.075f,
        -0.035f, 0.047f, 0.105f, 0.12f, 0, 0.043f, 0.055f);
    int upper = add("thigh", thigh, 0.9f, hips, pitch(HIP + side, HIP_Y, 0, 1));
    int lower = add("shin", shin, 0.8f, upper, pitch(KNEE + side, kneeY, 0, 1));
    add("foot", foot, 0.5f, lower, pitch(ANKLE + side, ANKLE_Y, 0, 1));
  }

  private void addArm(int side, int chest) {
    float out = side == 0 ? -1 : 1;
    // The arm hangs a little away from the body.
    var hang =
        new Matrix4f()
            .translation(0.212f * out, 1.41f, 0)
            .rotateZ(0.11f * out)
            .translate(0, -1.41f, 0);
    var arm = new MeshBuilder().transform(hang);
    Limb.add(
        arm, coat, 0, 1.09f, 0.004f, 0.036f, 0.04f, 1.13f, 0.004f, 0.054f, 0.057f, 1.3f, 0.004f,
        0.062f, 0.068f, 1.41f, 0.004f, 0.063f, 0.07f, 1.45f, 0.004f, 0.04f, 0.05f);
    var forearm = new MeshBuilder().transform(hang);
    Limb.add(
        forearm, coat, 0, 0.92f, 0, 0.04f, 0.043f, 0.96f, 0, 0.049f, 0.052f, 1.1f, 0.004f, 0.054f,
        0.057f, 1.16f, 0.004f, 0.038f, 0.04f);
    Limb.add(forearm, KNIT, 0, 0.89f, 0, 0.034f, 0.038f, 0.93f, 0, 0.037f, 0.04f);
    Limb.add(
        forearm, SKIN, 0, 0.775f, -0.004f, 0.016f, 0.028f, 0.82f, -0.004f, 0.028f, 0.045f, 0.89f, 0,
        0.024f, 0.03f);
    int upper = add("arm", arm, 0.55f, chest, pitch(SHOULDER + side, 1.41f, 0, 1));
    add("forearm", forearm, 0.55f, upper, pitch(ELBOW + side, 1.13f, 0, 1));
  }

  private static Joint pitch(int channel, float y, float z, float radians) {
    return new Joint.Hinge(channel, new Vector3f(0, y, z), new Vector3f(1, 0, 0), radians);
  }

  private int add(String name, MeshBuilder mesh, float roughness, int parent, Joint joint) {
    parts.add(
        new Part(
            name,
            mesh.build(),
            Material.matte(Color.WHITE).withRoughness(roughness),
            parent,
            joint));
    return parts.size() - 1;
  }
}
