package fulmar.systems.map;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.menu.Widgets;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import java.util.stream.IntStream;

/**
 * The card beside the chart: what is at the cursor, what can be done there, and the nearest fields.
 */
final class MapPanel {
  static final float WIDTH = 420;

  private static final float PADDING = 24;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float BUTTON = 48;
  private static final float ROW = 46;

  private final Directory fields;
  private final Whereabouts player;
  private final Terrain terrain;
  private final Pointer pointer;

  /** The fields' indices, the nearest first. */
  private final int[] order;

  private float left;
  private float bottom;

  MapPanel(Access access, Directory fields, Whereabouts player) {
    this.fields = fields;
    this.player = player;
    terrain = access.resource(Landscape.class).terrain();
    pointer = access.resource(Input.class).pointer();
    order = IntStream.range(0, fields.size()).toArray();
  }

  /** Draws the empty card. */
  void begin(Widgets ui) {
    left = ui.left() + ui.width() - WIDTH + PADDING;
    bottom = ui.top() + ui.height() - PADDING;
    ui.canvas().colour(0xBFDCF014).rectangle(left - PADDING, ui.top(), WIDTH, ui.height(), 12);
  }

  /** Tells of a field, and returns where that ends. */
  float field(Widgets ui, int field, Units units) {
    float y = fields.describe(ui.canvas(), field, units, left, ui.top() + PADDING, INNER);
    return way(ui, fields.x(field), fields.z(field), units, y + 26);
  }

  void advise(Widgets ui, FieldFit fit, String type, Units units, float y) {
    Directory.advise(ui.canvas(), fit, type, units, left, y + 26, INNER, 4);
  }

  /** Tells of any other place, and returns where that ends. */
  float place(Widgets ui, String name, double x, double z, Units units) {
    float y = ui.top() + PADDING;
    double height = terrain.height(x, z);
    Canvas canvas = ui.canvas().box(INNER, 1).bold(true).size(32);
    canvas.text(!name.isEmpty() ? name : height > 0 ? "map.land" : "map.sea", left, y + 16);
    units.height(canvas.bold(false).size(19).colour(Theme.ACCENT), Math.abs(height));
    canvas.text(height > 0 ? "field.elevation" : "map.depth", left, y + 52);
    return way(ui, x, z, units, y + 88);
  }

  private float way(Widgets ui, double x, double z, Units units, float y) {
    if (!player.present || player.distance(x, z) < 1) {
      return y - 18;
    }
    Canvas canvas = ui.canvas().colour(Theme.ACCENT);
    canvas.icon(Icon.ARROW, left + 12, y, 22, (float) player.bearing(x, z));
    canvas.colour(Theme.TEXT).size(20).box(INNER - 38, 1);
    player.way(canvas, units, x, z).text("map.way", left + 38, y);
    return y + 14;
  }

  /**
   * Draws a button above those so far, and returns whether it was clicked or its action pressed.
   */
  boolean button(Widgets ui, Action action, String key, boolean enabled) {
    bottom -= BUTTON;
    boolean over = enabled && pointer.isIn(left, bottom, INNER, BUTTON);
    Canvas canvas = ui.canvas().colour(Theme.TRACK, over ? 1 : enabled ? 0.55f : 0.2f);
    canvas.rectangle(left, bottom, INNER, BUTTON, 10);
    canvas
        .colour(over ? Theme.ACCENT : Theme.TEXT, enabled ? 1 : 0.45f)
        .size(21)
        .box(INNER - 28, 1);
    canvas.text(key, left + 14, bottom + BUTTON / 2);
    boolean asked = ui.pressed(action) || ui.clicked(left, bottom, INNER, BUTTON);
    bottom -= 8;
    return asked;
  }

  /**
   * Lists as many of the nearest fields as fit from {@code top}, and returns one clicked, or -1.
   */
  int nearest(Widgets ui, float top, Units units) {
    int rows = Math.min(order.length, (int) ((bottom - top - 56) / ROW));
    if (rows < 1) {
      return -1;
    }
    ui.canvas()
        .colour(Theme.ACCENT)
        .bold(true)
        .size(Theme.LABEL_SIZE)
        .box(INNER, 1)
        .text("map.nearest", left, top + 34);
    int clicked = -1;
    for (int i = 0; i < rows; i++) {
      int field = order[i];
      float y = top + 52 + i * ROW;
      Canvas canvas = ui.canvas().colour(Theme.TRACK, 0.6f);
      canvas.rectangle(left, y, INNER, 1, 0);
      canvas.colour(pointer.isIn(left, y, INNER, ROW) ? Theme.ACCENT : Theme.TEXT).size(20);
      canvas.box(INNER - 130, 1).text(fields.name(field), left, y + ROW / 2);
      if (player.present) {
        float bearing = (float) player.bearing(fields.x(field), fields.z(field));
        canvas.colour(Theme.LABEL).icon(Icon.ARROW, left + INNER - 10, y + ROW / 2, 18, bearing);
        units.distance(canvas.size(18).align(Align.RIGHT).box(96, 1), distance(field));
        canvas.text(Units.ALONE, left + INNER - 30, y + ROW / 2);
      }
      clicked = ui.clicked(left, y, INNER, ROW) ? field : clicked;
    }
    return clicked;
  }

  /** Puts the fields in order, by an insertion sort, which allocates nothing. */
  void sort() {
    for (int i = 1; i < order.length && player.present; i++) {
      for (int j = i; j > 0 && distance(order[j]) < distance(order[j - 1]); j--) {
        int nearer = order[j];
        order[j] = order[j - 1];
        order[j - 1] = nearer;
      }
    }
  }

  /**
   * Returns the next field further off, or nearer, than one. From none, it is the first or last.
   */
  int after(int field, int step) {
    int place = step > 0 ? -1 : 0;
    for (int i = 0; i < order.length; i++) {
      place = order[i] == field ? i : place;
    }
    return order[Math.floorMod(place + step, order.length)];
  }

  private double distance(int field) {
    return player.distance(fields.x(field), fields.z(field));
  }
}
