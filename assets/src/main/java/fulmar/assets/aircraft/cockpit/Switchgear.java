package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;
import static fulmar.assets.aircraft.cockpit.Joinery.block;
import static fulmar.assets.aircraft.cockpit.Joinery.knob;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;

/** What fills a panel between its instruments: warning lamps, radios, switches and breakers. */
final class Switchgear {
  private static final float Z = Room.PANEL;

  /** A lamp that is out is this dark, and one that is lit glows enough to make up for it. */
  private static final float UNLIT = 0.09f;

  private static final List<String> RADIOS =
      List.of("COM 118 30", "NAV 113 90", "COM 121 50", "ADF 375", "XPDR 7000");

  private final Joinery shop;

  Switchgear(Joinery shop) {
    this.shop = shop;
  }

  /** Three annunciators about a middle, each a step from the last. */
  void lamps(float x, float y, float right, float up) {
    lamp("STALL", x - right, y - up, 0xff2010, Readouts.STALL);
    lamp("FLAPS", x, y, 0xffa010, Readouts.FLAPS);
    lamp("GEAR", x + right, y + up, 0x20e040, Readouts.GEAR_DOWN);
    if (shop.style.retractable()) {
      var bar = new MeshBuilder();
      block(bar, at(x + right, y + up - 0.0145f, Z + 0.003f), 0.02f, 0.0028f, 0.003f, 0.001f);
      Part part = new Part("gear moving lamp", bar.build(), lens(0xff2010));
      shop.add(part.withDial(new Dial.Brightness(Readouts.GEAR_MOVING)));
    }
  }

  private void lamp(String word, float x, float y, int rgb, int channel) {
    block(shop.satin.color(Joinery.BLACK), at(x, y, Z), 0.024f, 0.0125f, 0.005f, 0.002f);
    var lens = new MeshBuilder();
    block(lens.occlusion(0.6f), at(x, y, Z + 0.004f), 0.021f, 0.0095f, 0.003f, 0.001f);
    Material print = Material.glow(Color.grey(0.3f), 0.3f);
    List<Decal> legend = new Face(shop, x, y, Z, 1).text(print, word, 0, 0, 0.0078f).decals();
    String name = word.toLowerCase(Locale.ROOT) + " lamp";
    shop.add(
        new Part(name, lens.build(), lens(rgb))
            .withDial(new Dial.Brightness(channel))
            .withDecals(legend));
  }

  private static Material lens(int rgb) {
    return Material.glow(Color.srgb(rgb).times(UNLIT), 1.2f / UNLIT);
  }

  /** The registration, engraved. */
  void placard(float x, float y) {
    String text = shop.style.registration();
    if (!text.isEmpty()) {
      new Face(shop, x, y, Z + 0.001f, 1)
          .text(Face.GREY, text, 0, 0, Math.min(0.01f, 0.065f / text.length()))
          .pane("placard", Face.DARK, 0.034f, 0.01f);
    }
  }

  /** A stack, from the middle of its top one downwards. */
  void radios(float x, float y, int count) {
    for (int i = 0; i < count; i++) {
      float middle = y - 0.042f * i;
      block(shop.satin.color(Joinery.BLACK), at(x, middle, Z), 0.078f, 0.0195f, 0.008f, 0.003f);
      new Face(shop, x, middle + 0.005f, Z + 0.0085f, 1)
          .text(i % 2 == 0 ? Face.ORANGE : Face.GREEN, RADIOS.get(i), 0, 0, 0.0088f)
          .pane("radio", Face.DARK, 0.046f, 0.009f);
      shop.satin.color(Joinery.CHARCOAL.times(2.2f));
      knob(shop.satin, at(x - 0.062f, middle, Z + 0.008f), 0.007f, 0.01f);
      knob(shop.satin, at(x + 0.062f, middle, Z + 0.008f), 0.01f, 0.013f);
      for (int key = -2; key <= 2; key++) {
        block(
            shop.satin,
            at(x + 0.018f * key, middle - 0.011f, Z + 0.008f),
            0.006f,
            0.003f,
            0.002f,
            0.001f);
      }
    }
  }

  /** A row of rockers on a plate. The first is the red master switch. */
  void switches(float x, float y, int count) {
    float pitch = 0.019f;
    block(
        shop.cloth.color(Joinery.BLACK),
        at(x, y, Z),
        pitch * count / 2 + 0.005f,
        0.018f,
        0.003f,
        0.002f);
    for (int i = 0; i < count; i++) {
      shop.satin.color(i == 0 ? Joinery.RED : Joinery.IVORY);
      Vector3f middle =
          at(x + pitch * (i - (count - 1) / 2f), y + (i % 3 == 2 ? -0.003f : 0.003f), Z + 0.004f);
      block(shop.satin, middle, 0.0055f, 0.0085f, 0.005f, 0.002f);
    }
  }

  /** Rows of breakers, from the middle of the top row downwards. */
  void breakers(float x, float y, int columns, int rows) {
    shop.satin.color(Joinery.BLACK);
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      float across = i % columns - (columns - 1) / 2f;
      knob(shop.satin, at(x + 0.022f * across, y - 0.024f * row, Z), 0.0055f, 0.008f);
    }
  }

  /** A ball in a socket, that blows fresh air. */
  void vent(float x, float y) {
    Vector3f base = at(x, y, Z);
    Joinery.turned(
        shop.satin.color(Joinery.STEEL), base, 20, 0.024f, 0, 0.022f, 0.005f, 0.018f, 0.004f);
    shop.satin.color(Joinery.CHARCOAL);
    Joinery.turned(shop.satin, base, 20, 0.018f, 0, 0.016f, 0.01f, 0.011f, 0.016f, 0.009f, 0.016f);
    Joinery.turned(shop.cloth.color(Color.grey(0.004f)), base, 12, 0.01f, 0.015f, 0, 0.0151f);
  }

  /** The joint between two of the panel's plates. */
  void seam(float x, float top, float bottom) {
    Vector3f middle = at(x, (top + bottom) / 2, Z);
    block(
        shop.cloth.color(shop.style.panel().times(0.3f)),
        middle,
        0.0012f,
        (top - bottom) / 2,
        0.001f,
        0.001f);
  }

  /** The strip of selectors under a flight deck's glare shield. */
  void autopilot(float y, float half) {
    float z = Z + 0.032f;
    block(
        shop.cloth.color(shop.style.panel().times(0.6f)),
        at(0, y, Z + 0.01f),
        half,
        0.021f,
        0.022f,
        0.005f);
    List<String> names = List.of("SPD", "HDG", "ALT", "VS");
    for (int i = 0; i < names.size(); i++) {
      float x = half * (i - 1.5f) / 2.05f;
      new Face(shop, x - 0.026f, y, z + 0.0005f, 1)
          .text(Face.ORANGE, names.get(i), 0, 0, 0.01f)
          .pane("selector", Face.DARK, 0.019f, 0.01f);
      knob(shop.satin.color(Joinery.IVORY.times(0.7f)), at(x + 0.008f, y, z), 0.0095f, 0.014f);
      block(shop.satin.color(Joinery.BLACK), at(x + 0.035f, y, z), 0.009f, 0.008f, 0.004f, 0.002f);
    }
  }
}
