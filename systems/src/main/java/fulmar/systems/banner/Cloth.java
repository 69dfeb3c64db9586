package fulmar.systems.banner;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.text.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * A banner's model: a chain of hinged strips, each turned by the channel of its own number, and on
 * them its words in each language, which the channels after those hide.
 */
final class Cloth {
  static final int STRIPS = 20;

  // Metres: of the bridle before the cloth, of its hems, and by which letters stand proud of it.
  private static final float BRIDLE = 2;
  private static final float HEM = 0.3f;
  private static final float PROUD = 0.03f;
  private static final float HALF = (float) Tow.HEIGHT / 2;
  private static final float STRIP = ((float) Tow.LENGTH - BRIDLE) / STRIPS;

  // The shares of the cloth that the words fill, at most.
  private static final float WORDS_LENGTH = 0.93f;
  private static final float WORDS_HEIGHT = 0.72f;

  /** Long words are this much narrower than they were written, before they are made lower. */
  private static final float CONDENSED = 0.6f;

  private static final Color GROUND = Color.srgb(0xFFF3CE);
  private static final Color TRIM = Color.srgb(0xE8321E);

  /** It glows a little, as thin cloth does with the sun behind it. */
  private static final Material FABRIC = Material.glow(Color.grey(0.8f), 0.3f).withRoughness(0.9f);

  private static final Material INK = Material.matte(Color.srgb(0x10244A));

  private Cloth() {}

  /** Returns the languages that there are channels for, English first. */
  static List<String> languages(Translations texts) {
    return Stream.concat(Stream.of(Translations.ENGLISH), texts.languages().stream())
        .distinct()
        .limit(Model.CHANNELS - STRIPS)
        .toList();
  }

  /** It runs back from the origin, along z. */
  static Model sew(List<Image> words) {
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < STRIPS; i++) {
      float front = BRIDLE + i * STRIP;
      var hinge = new Joint.Hinge(i, new Vector3f(0, 0, front), new Vector3f(0, 1, 0), 1);
      parts.add(new Part("strip-" + i, strip(i, front), FABRIC, i - 1, hinge));
    }
    for (int language = 0; language < words.size(); language++) {
      for (int i = 0; i < STRIPS; i++) {
        var mesh = new MeshBuilder();
        letter(mesh, words.get(language), i, -1);
        letter(mesh, words.get(language), i, 1);
        if (mesh.vertexCount() > 0) {
          var part = new Part("words-" + language + "-" + i, mesh.build(), INK, i, Joint.FIXED);
          parts.add(part.withDial(new Dial.Hidden(STRIPS + language)));
        }
      }
    }
    return new Model("banner", parts, true);
  }

  private static Mesh strip(int index, float front) {
    var mesh = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      float x = side * PROUD / 4;
      patch(mesh.color(GROUND), x, HEM - HALF, HALF - HEM, front, front + STRIP);
      patch(mesh.color(TRIM), x, -HALF, HEM - HALF, front, front + STRIP);
      patch(mesh, x, HALF - HEM, HALF, front, front + STRIP);
      if (index == 0) {
        var end = new Vector3f(0, side * HALF, front);
        mesh.cylinder(new Vector3f(0, 0, front), 0.09f, end, 0.09f, 8);
        mesh.color(GROUND).cylinder(new Vector3f(), 0.035f, end, 0.035f, 6);
      }
    }
    return mesh.build();
  }

  /** Lays each run of inked pixels that falls on a strip. Each side reads from its own left. */
  private static void letter(MeshBuilder mesh, Image words, int strip, int side) {
    float length = STRIPS * STRIP;
    float across =
        Math.min(WORDS_LENGTH * length / words.width(), WORDS_HEIGHT * 2 * HALF / words.height());
    float down = Math.min(across / CONDENSED, WORDS_HEIGHT * 2 * HALF / words.height());
    float middle = BRIDLE + length / 2;
    float front = BRIDLE + strip * STRIP;
    for (int row = 0; row < words.height(); row++) {
      float top = (words.height() / 2f - row) * down;
      for (int from = 0, to = 0; from < words.width(); from = ++to) {
        while (to < words.width() && words.get(to, row, 3) > 127) {
          to++;
        }
        float one = middle - side * (from - words.width() / 2f) * across;
        float other = middle - side * (to - words.width() / 2f) * across;
        float first = Math.max(front, Math.min(one, other));
        float last = Math.min(front + STRIP, Math.max(one, other));
        if (last > first) {
          patch(mesh, side * PROUD, top - down, top, first, last);
        }
      }
    }
  }

  /** Adds an upright rectangle that faces away from the cloth's plane. */
  private static void patch(
      MeshBuilder mesh, float x, float low, float high, float front, float back) {
    float left = x > 0 ? back : front;
    float right = x > 0 ? front : back;
    mesh.quad(
        mesh.vertex(x, low, left, x, 0, 0, 0, 0),
        mesh.vertex(x, low, right, x, 0, 0, 0, 0),
        mesh.vertex(x, high, right, x, 0, 0, 0, 0),
        mesh.vertex(x, high, left, x, 0, 0, 0, 0));
  }
}
