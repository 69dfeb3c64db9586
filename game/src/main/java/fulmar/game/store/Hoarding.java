package fulmar.game.store;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.game.publisher.Advert;
import fulmar.game.ui.Stencils;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The model of a billboard: a poster that faces +z, on a steel frame with a catwalk and lamps. */
final class Hoarding {
  /** The poster's width in metres, and that over its height. */
  static final float WIDTH = 24;

  static final float ASPECT = 3;

  private static final float HEIGHT = WIDTH / ASPECT;
  private static final float FOOT = 4.5f;
  private static final float MARGIN = 0.8f;

  /** Metres that the posts reach into the ground, for a slope. */
  private static final float FOOTING = 4;

  /** Models have no textures, so a picture is a grid of so many coloured points a side. */
  private static final int POINTS = 96;

  /** The poster's own glow, which stands for its lamps at night. */
  private static final float LIT = 0.12f;

  private static final Color STEEL = Color.srgb(0x4b5258);

  private Hoarding() {}

  static Model model(Advert advert, String language) {
    float side = HEIGHT - 2 * MARGIN;
    float left = -WIDTH / 2 + MARGIN + (advert.picture().isPresent() ? side + MARGIN : 0);
    float room = WIDTH / 2 - MARGIN - left;
    float middle = left + room / 2;
    Material ink = print(Color.srgb(advert.ink()));
    List<Decal> letters = new ArrayList<>();
    try (var writer = new Stencils()) {
      String headline = advert.headline().in(language);
      String slogan = advert.slogan().in(language);
      letters.addAll(writer.write(headline, middle, FOOT + 0.5f * HEIGHT, 2.8f, room, ink));
      letters.addAll(writer.write(slogan, middle, FOOT + 0.22f * HEIGHT, 1.25f, room, ink));
    }
    Mesh sheet =
        new MeshBuilder()
            .face(
                at(-WIDTH / 2, FOOT, 0),
                at(WIDTH / 2, FOOT, 0),
                at(WIDTH / 2, FOOT + HEIGHT, 0),
                at(-WIDTH / 2, FOOT + HEIGHT, 0))
            .build();
    List<Part> parts = new ArrayList<>();
    parts.add(new Part("poster", sheet, print(Color.srgb(advert.paper()))).withDecals(letters));
    parts.add(new Part("frame", frame(), Material.matte(STEEL).withRoughness(0.55f)));
    advert
        .picture()
        .map(image -> picture(image, advert.paper(), side))
        .ifPresent(mesh -> parts.add(new Part("picture", mesh, print(Color.WHITE))));
    return new Model("billboard", parts, true);
  }

  private static Material print(Color colour) {
    return new Material(colour, 0.8f, 0, 0, LIT, 1);
  }

  private static Mesh picture(Image image, int paper, float side) {
    var mesh = new MeshBuilder();
    for (int row = 0; row < POINTS; row++) {
      for (int column = 0; column < POINTS; column++) {
        float x = -WIDTH / 2 + MARGIN + side * column / (POINTS - 1);
        float y = FOOT + HEIGHT - MARGIN - side * row / (POINTS - 1);
        int here = mesh.color(mean(image, column, row, paper)).vertex(x, y, 0.04f, 0, 0, 1, 0, 0);
        if (row > 0 && column > 0) {
          mesh.quad(here - 1, here, here - POINTS, here - POINTS - 1);
        }
      }
    }
    return mesh.build();
  }

  /** The colour of the pixels under one point, laid over the paper. */
  private static Color mean(Image image, int column, int row, int paper) {
    int fromX = column * image.width() / POINTS;
    int fromY = row * image.height() / POINTS;
    int span = Math.max(1, image.width() / POINTS);
    int rgb = 0;
    for (int component = 0; component < 3; component++) {
      int under = paper >> (16 - 8 * component) & 0xFF;
      int sum = 0;
      for (int i = 0; i < span * span; i++) {
        int x = fromX + i % span;
        int y = fromY + i / span;
        sum += under + (image.get(x, y, component) - under) * image.get(x, y, 3) / 255;
      }
      rgb = rgb << 8 | sum / (span * span);
    }
    return Color.srgb(rgb);
  }

  private static Mesh frame() {
    float half = WIDTH / 2;
    float top = FOOT + HEIGHT;
    var mesh = new MeshBuilder().box(-half, FOOT, -0.35f, half, top, -0.05f);
    mesh.box(-half - 0.25f, top, -0.4f, half + 0.25f, top + 0.25f, 0.12f);
    mesh.box(-half - 0.25f, FOOT - 0.25f, -0.4f, half + 0.25f, FOOT, 0.12f);
    mesh.box(-half - 0.25f, FOOT, -0.4f, -half, top, 0.12f);
    mesh.box(half, FOOT, -0.4f, half + 0.25f, top, 0.12f);
    mesh.box(-half, FOOT - 0.75f, -0.4f, half, FOOT - 0.65f, 0.9f);
    for (int post = 0; post < 4; post++) {
      float x = (post - 1.5f) * WIDTH / 4;
      mesh.box(x - 0.22f, -FOOTING, -0.8f, x + 0.22f, top, -0.35f);
      mesh.cylinder(at(x, top - 1.5f, -0.7f), 0.13f, at(x, -FOOTING, -6.5f), 0.13f, 6);
      mesh.cylinder(at(x, FOOT - 0.7f, 0.8f), 0.04f, at(x, FOOT - 0.4f, 1.9f), 0.04f, 5);
      mesh.box(x - 0.45f, FOOT - 0.5f, 1.8f, x + 0.45f, FOOT - 0.25f, 2.1f);
    }
    return mesh.build();
  }

  private static Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}
